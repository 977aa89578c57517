// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Puts a copy of a scene and its clips after it.
 *
 * @param sceneIndex The scene.
 */
public record DuplicateScene(int sceneIndex) implements HostWrite {
    public static final String KIND = "duplicate_scene";

    @Override
    public String kind() {
        return KIND;
    }

    public static DuplicateScene fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new DuplicateScene(fields.required("scene_index", Decoder.INT.atLeast(0))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("scene_index", sceneIndex);
        return json;
    }
}
