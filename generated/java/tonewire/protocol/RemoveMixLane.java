// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Removes a mixer control's lane. A device's cannot be removed.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param parameterId The control.
 */
public record RemoveMixLane(String trackId, String parameterId) implements HostWrite {
    public static final String KIND = "remove_mix_lane";

    @Override
    public String kind() {
        return KIND;
    }

    public static RemoveMixLane fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new RemoveMixLane(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("parameter_id", Decoder.STRING.maxSize(500))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("parameter_id", parameterId);
        return json;
    }
}
