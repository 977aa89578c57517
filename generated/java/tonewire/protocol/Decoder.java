// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Turns parsed JSON into a typed value, or throws a {@link JsonException}. Nothing is coerced. */
interface Decoder<T> {
    Decoder<Object> ANY = json -> json;
    Decoder<String> STRING = json -> as(String.class, json, "a string");
    Decoder<Boolean> BOOLEAN = json -> as(Boolean.class, json, "true or false");
    Decoder<Double> DOUBLE = json -> as(Number.class, json, "a number").doubleValue();
    Decoder<Long> LONG = json -> as(Long.class, json, "a whole number");
    Decoder<Integer> INT = json -> LONG.atLeast(Integer.MIN_VALUE).atMost(Integer.MAX_VALUE).decode(json).intValue();

    T decode(Object json);

    static <E extends Enum<E> & Named> Decoder<E> choice(Class<E> type) {
        return json -> {
            for (E constant : type.getEnumConstants()) {
                if (constant.wireName().equals(json)) {
                    return constant;
                }
            }
            throw new JsonException("is not one of its choices");
        };
    }

    static <E> Decoder<List<E>> list(Decoder<E> element) {
        return json -> {
            List<E> decoded = new ArrayList<>();
            for (Object item : as(List.class, json, "a list")) {
                decoded.add(element.decodeAt(decoded.size(), item));
            }
            return Collections.unmodifiableList(decoded);
        };
    }

    static <E> Decoder<Map<String, E>> map(Decoder<E> element) {
        return json -> {
            Map<?, ?> entries = as(Map.class, json, "an object");
            Map<String, E> decoded = new LinkedHashMap<>();
            entries.forEach((key, item) -> decoded.put((String) key, element.decodeAt(key, item)));
            return Collections.unmodifiableMap(decoded);
        };
    }

    static <J> J as(Class<J> type, Object json, String description) {
        if (!type.isInstance(json)) {
            throw new JsonException("must be " + description);
        }
        return type.cast(json);
    }

    default T decodeAt(Object place, Object json) {
        try {
            return decode(json);
        } catch (JsonException fault) {
            throw fault.within(place);
        }
    }

    default Decoder<T> orNull() {
        return json -> json == null ? null : decode(json);
    }

    default Decoder<T> atLeast(double bound) {
        return bounded(value -> ((Number) value).doubleValue() >= bound, "must be at least ", bound);
    }

    default Decoder<T> above(double bound) {
        return bounded(value -> ((Number) value).doubleValue() > bound, "must be above ", bound);
    }

    default Decoder<T> atMost(double bound) {
        return bounded(value -> ((Number) value).doubleValue() <= bound, "must be at most ", bound);
    }

    default Decoder<T> below(double bound) {
        return bounded(value -> ((Number) value).doubleValue() < bound, "must be below ", bound);
    }

    default Decoder<T> minSize(int bound) {
        return bounded(value -> size(value) >= bound, "must have a length of at least ", bound);
    }

    default Decoder<T> maxSize(int bound) {
        return bounded(value -> size(value) <= bound, "must have a length of at most ", bound);
    }

    default Decoder<T> matching(String pattern) {
        return bounded(value -> Pattern.compile(pattern).matcher((String) value).find(), "must match ", pattern);
    }

    default Decoder<T> where(Predicate<T> valid, String complaint) {
        return bounded(valid, complaint, "");
    }

    private Decoder<T> bounded(Predicate<T> valid, String complaint, Object bound) {
        return json -> {
            T value = decode(json);
            if (!valid.test(value)) {
                throw new JsonException(complaint + bound);
            }
            return value;
        };
    }

    private static int size(Object value) {
        return value instanceof String text ? text.codePointCount(0, text.length()) : ((List<?>) value).size();
    }
}
