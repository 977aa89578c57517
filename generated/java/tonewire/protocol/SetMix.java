// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Sets a mixer control by exactly one of {@code value} and {@code db}.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param parameterId The control.
 * @param value A position in a control's range.
 * @param db The level of a gain or send.
 */
public record SetMix(String trackId, String parameterId, Double value, Double db) implements HostWrite {
    public static final String KIND = "set_mix";

    /** Leaves out all that is optional. */
    public SetMix(String trackId, String parameterId) {
        this(trackId, parameterId, null, null);
    }

    public SetMix withTrackId(String trackId) {
        return new SetMix(trackId, parameterId, value, db);
    }

    public SetMix withParameterId(String parameterId) {
        return new SetMix(trackId, parameterId, value, db);
    }

    public SetMix withValue(Double value) {
        return new SetMix(trackId, parameterId, value, db);
    }

    public SetMix withDb(Double db) {
        return new SetMix(trackId, parameterId, value, db);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static SetMix fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetMix(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("parameter_id", Decoder.STRING.maxSize(500)),
                fields.optional("value", Decoder.DOUBLE.atLeast(0).atMost(1), null),
                fields.optional("db", Decoder.DOUBLE, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("parameter_id", parameterId);
        Fields.putIfPresent(json, "value", value);
        Fields.putIfPresent(json, "db", db);
        return json;
    }
}
