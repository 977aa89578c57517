// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Sets one of a device's parameters.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param instanceId A host's own id for a track, device, clip, note, point or marker.
 * @param parameterId The parameter.
 * @param value A position in a control's range.
 */
public record SetDeviceParameter(
        String trackId,
        String instanceId,
        String parameterId,
        double value) implements HostWrite {
    public static final String KIND = "set_device_parameter";

    @Override
    public String kind() {
        return KIND;
    }

    public static SetDeviceParameter fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetDeviceParameter(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("instance_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("parameter_id", Decoder.STRING.maxSize(500)),
                fields.required("value", Decoder.DOUBLE.atLeast(0).atMost(1))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("instance_id", instanceId);
        json.put("parameter_id", parameterId);
        json.put("value", value);
        return json;
    }
}
