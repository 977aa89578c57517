// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Deletes a device from one of a rack's chains.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param instanceId A host's own id for a track, device, clip, note, point or marker.
 * @param place A chain in one of a track's racks: {@code NOTE} for a drum pad's, {@code /RACK/CHAIN} for one in a rack
 *     of that name, or {@code NOTE/RACK/CHAIN}.
 */
public record RemovePlacedDevice(String trackId, String instanceId, String place) implements HostWrite {
    public static final String KIND = "remove_placed_device";

    @Override
    public String kind() {
        return KIND;
    }

    public static RemovePlacedDevice fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new RemovePlacedDevice(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("instance_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("place", Decoder.STRING.maxSize(200))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("instance_id", instanceId);
        json.put("place", place);
        return json;
    }
}
