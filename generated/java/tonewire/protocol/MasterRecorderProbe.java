// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The recorder on the master output.
 *
 * @param active Whether it records.
 * @param durationMs How much it has recorded.
 */
public record MasterRecorderProbe(boolean active, long durationMs) implements HostState {
    public static final String KIND = "master_recorder";

    @Override
    public String kind() {
        return KIND;
    }

    public static MasterRecorderProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new MasterRecorderProbe(
                fields.required("active", Decoder.BOOLEAN),
                fields.required("duration_ms", Decoder.LONG)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("active", active);
        json.put("duration_ms", durationMs);
        return json;
    }
}
