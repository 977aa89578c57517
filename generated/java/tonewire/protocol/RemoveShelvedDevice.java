// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Removes a device that is off. It goes by place, so it reaches one that an earlier removal has brought into view.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param index Its place at the track's top level.
 */
public record RemoveShelvedDevice(String trackId, int index) implements HostWrite {
    public static final String KIND = "remove_shelved_device";

    @Override
    public String kind() {
        return KIND;
    }

    public static RemoveShelvedDevice fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new RemoveShelvedDevice(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("index", Decoder.INT.atLeast(0))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("index", index);
        return json;
    }
}
