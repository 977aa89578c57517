// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Decodes the fields of one closed object. */
final class Fields {
    private final Map<?, ?> json;
    private final Set<String> known = new HashSet<>();

    Fields(Object json) {
        this.json = Decoder.as(Map.class, json, "an object");
    }

    static void putIfPresent(Map<String, Object> json, String key, Object value) {
        if (value != null) {
            json.put(key, value);
        }
    }

    <T> T required(String key, Decoder<T> decoder) {
        known.add(key);
        if (!json.containsKey(key)) {
            throw new JsonException("is missing").within(key);
        }
        return decoder.decodeAt(key, json.get(key));
    }

    /** Null means the same as a field that is left out. */
    <T> T optional(String key, Decoder<T> decoder, T otherwise) {
        known.add(key);
        return json.get(key) == null ? otherwise : decoder.decodeAt(key, json.get(key));
    }

    void tag(String key, String value) {
        required(key, Decoder.STRING.where(value::equals, "must be " + value));
    }

    /** Refuses any field that was not asked for. */
    <T> T end(T decoded) {
        for (Object key : json.keySet()) {
            if (!known.contains(key)) {
                throw new JsonException("is not a known field").within(key);
            }
        }
        return decoded;
    }
}
