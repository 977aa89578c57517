// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All of a device's parameters. Takes a track and a device.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param instanceId A host's own id for a track, device, clip, note, point or marker.
 * @param parameters The parameters.
 * @param complete False if the device has, or may have, parameters that the host cannot address.
 */
public record DeviceParametersFacet(
        String trackId,
        String instanceId,
        List<HostParameter> parameters,
        boolean complete) implements HostState {
    public static final String KIND = "device_parameters";

    @Override
    public String kind() {
        return KIND;
    }

    public static DeviceParametersFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new DeviceParametersFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("instance_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("parameters", Decoder.list(HostParameter::fromJson)),
                fields.required("complete", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("instance_id", instanceId);
        json.put("parameters", parameters);
        json.put("complete", complete);
        return json;
    }
}
