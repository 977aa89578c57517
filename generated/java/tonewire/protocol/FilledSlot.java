// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A launcher slot that holds a clip.
 *
 * @param trackIndex The track.
 * @param sceneIndex The scene.
 * @param name The clip's name.
 */
public record FilledSlot(int trackIndex, int sceneIndex, String name) implements Message {
    public static FilledSlot fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new FilledSlot(
                fields.required("track_index", Decoder.INT),
                fields.required("scene_index", Decoder.INT),
                fields.required("name", Decoder.STRING)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("track_index", trackIndex);
        json.put("scene_index", sceneIndex);
        json.put("name", name);
        return json;
    }
}
