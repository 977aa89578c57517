// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A facet as the client last saw it.
 *
 * @param query Names one facet or probe, and the object to read it from.
 * @param digest 64 lower-case hexadecimal digits.
 */
public record HostExpectation(HostQuery query, String digest) implements Message {
    public static HostExpectation fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostExpectation(
                fields.required("query", HostQuery::fromJson),
                fields.required("digest", Decoder.STRING.matching("^[0-9a-f]{64}$"))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("query", query);
        json.put("digest", digest);
        return json;
    }
}
