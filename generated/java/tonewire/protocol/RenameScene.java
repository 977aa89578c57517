// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Names a scene.
 *
 * @param sceneIndex The scene.
 * @param name Its name.
 */
public record RenameScene(int sceneIndex, String name) implements HostWrite {
    public static final String KIND = "rename_scene";

    @Override
    public String kind() {
        return KIND;
    }

    public static RenameScene fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new RenameScene(
                fields.required("scene_index", Decoder.INT.atLeast(0)),
                fields.required("name", Decoder.STRING.maxSize(200))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("scene_index", sceneIndex);
        json.put("name", name);
        return json;
    }
}
