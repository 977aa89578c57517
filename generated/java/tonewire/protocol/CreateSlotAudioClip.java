// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Puts a whole audio file in an empty slot, unwarped, and gives the clip's id.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param sceneIndex The slot.
 * @param name Its name.
 * @param path The file, as an absolute path.
 */
public record CreateSlotAudioClip(String trackId, int sceneIndex, String name, String path) implements HostWrite {
    public static final String KIND = "create_slot_audio_clip";

    @Override
    public String kind() {
        return KIND;
    }

    public static CreateSlotAudioClip fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new CreateSlotAudioClip(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("scene_index", Decoder.INT.atLeast(0)),
                fields.required("name", Decoder.STRING.maxSize(200)),
                fields.required("path", Decoder.STRING.maxSize(4096))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("scene_index", sceneIndex);
        json.put("name", name);
        json.put("path", path);
        return json;
    }
}
