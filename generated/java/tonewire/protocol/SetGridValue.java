// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Sets a continuous parameter of a device, if it reads as {@code held}.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param instanceId A host's own id for a track, device, clip, note, point or marker.
 * @param parameterId Its path, such as {@code MODULES/0/CONTENTS/PITCH}.
 * @param held The native value that it should have now, which proves both the path and the scale.
 * @param value The new native value.
 */
public record SetGridValue(
        String trackId,
        String instanceId,
        String parameterId,
        double held,
        double value) implements HostWrite {
    public static final String KIND = "set_grid_value";

    @Override
    public String kind() {
        return KIND;
    }

    public static SetGridValue fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetGridValue(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("instance_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("parameter_id", Decoder.STRING.maxSize(500)),
                fields.required("held", Decoder.DOUBLE),
                fields.required("value", Decoder.DOUBLE)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("instance_id", instanceId);
        json.put("parameter_id", parameterId);
        json.put("held", held);
        json.put("value", value);
        return json;
    }
}
