// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Starts or stops the recorder on the master output.
 *
 * @param active Whether it should record.
 * @param limitMs When starting, the host itself stops it after this long.
 */
public record SetMasterRecording(boolean active, Integer limitMs) implements HostWrite {
    public static final String KIND = "set_master_recording";

    /** Leaves out all that is optional. */
    public SetMasterRecording(boolean active) {
        this(active, null);
    }

    public SetMasterRecording withActive(boolean active) {
        return new SetMasterRecording(active, limitMs);
    }

    public SetMasterRecording withLimitMs(Integer limitMs) {
        return new SetMasterRecording(active, limitMs);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static SetMasterRecording fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetMasterRecording(
                fields.required("active", Decoder.BOOLEAN),
                fields.optional("limit_ms", Decoder.INT.atLeast(1), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("active", active);
        Fields.putIfPresent(json, "limit_ms", limitMs);
        return json;
    }
}
