// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The launcher's rows.
 *
 * @param scenes The scenes.
 * @param complete False if there are scenes that the host cannot address.
 */
public record ScenesFacet(List<HostScene> scenes, boolean complete) implements HostState {
    public static final String KIND = "scenes";

    @Override
    public String kind() {
        return KIND;
    }

    public static ScenesFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new ScenesFacet(
                fields.required("scenes", Decoder.list(HostScene::fromJson)),
                fields.required("complete", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("scenes", scenes);
        json.put("complete", complete);
        return json;
    }
}
