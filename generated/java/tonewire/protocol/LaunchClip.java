// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Launches a clip.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param sceneIndex Its slot.
 */
public record LaunchClip(String trackId, int sceneIndex) implements HostWrite {
    public static final String KIND = "launch_clip";

    @Override
    public String kind() {
        return KIND;
    }

    public static LaunchClip fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new LaunchClip(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("scene_index", Decoder.INT.atLeast(0))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("scene_index", sceneIndex);
        return json;
    }
}
