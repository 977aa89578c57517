package standin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** One object of a Bitwig file. A reference is simply the same object held twice. */
final class Stored {
    /** A value with its type byte. Types that the stand-in never looks into keep their bytes. */
    record Field(int type, Object value) {}

    record Keyed(String key, Stored object) {}

    final int kind;
    final Map<Integer, Field> fields = new LinkedHashMap<>();

    Stored(int kind) {
        this.kind = kind;
    }

    static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint);
        }
    }

    Object get(int id) {
        return fields.containsKey(id) ? fields.get(id).value() : null;
    }

    String text(int id) {
        return get(id) instanceof String text ? text : "";
    }

    String key() {
        return text(0x2b9);
    }

    double number(int id) {
        return get(id) instanceof Number number ? number.doubleValue() : 0;
    }

    /** The object at the end of a chain of fields, or an empty one. */
    Stored at(int... ids) {
        Stored found = this;
        for (int id : ids) {
            found = found.get(id) instanceof Stored next ? next : new Stored(0);
        }
        return found;
    }

    @SuppressWarnings("unchecked")
    List<Stored> list(int id) {
        return get(id) instanceof List<?> items ? (List<Stored>) items : List.of();
    }

    static Stored named(List<Stored> items, String key) {
        return items.stream().filter(item -> item.key().equals(key)).findFirst().orElse(new Stored(0));
    }

    void put(int id, int type, Object value) {
        fields.put(id, new Field(type, value));
    }

    /** Drops every reference to what is gone, as Bitwig does when it deletes something. */
    void forget(Predicate<Object> gone, Set<Stored> visited) {
        if (!visited.add(this)) {
            return;
        }
        Predicate<Object> points = value -> gone.test(value instanceof Keyed keyed ? keyed.object() : value);
        fields.replaceAll((id, field) -> field.value() instanceof List<?> items
                ? new Field(field.type(), new ArrayList<>(items.stream().filter(points.negate()).toList()))
                : points.test(field.value()) ? new Field(0x0a, null) : field);
        for (Field field : fields.values()) {
            for (Object value : field.value() instanceof List<?> items ? items : Collections.singleton(field.value())) {
                if ((value instanceof Keyed keyed ? keyed.object() : value) instanceof Stored inner) {
                    inner.forget(gone, visited);
                }
            }
        }
    }

    /** A deep copy, but for the objects that belong to others. */
    Stored copy(Predicate<Stored> shared) {
        Map<Stored, Stored> copies = new IdentityHashMap<>();
        return (Stored) copy(this, each -> each != this && shared.test(each), copies);
    }

    private static Object copy(Object value, Predicate<Stored> shared, Map<Stored, Stored> copies) {
        if (value instanceof Keyed keyed) {
            return new Keyed(keyed.key(), (Stored) copy(keyed.object(), shared, copies));
        }
        if (value instanceof List<?> items) {
            List<Object> copied = new ArrayList<>();
            items.forEach(item -> copied.add(copy(item, shared, copies)));
            return copied;
        }
        if (!(value instanceof Stored original) || shared.test(original)) {
            return value;
        }
        if (!copies.containsKey(original)) {
            Stored copied = new Stored(original.kind);
            copies.put(original, copied);
            original.fields.forEach((id, field) -> copied.put(id, field.type(), copy(field.value(), shared, copies)));
        }
        return copies.get(original);
    }
}
