// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Adds a scene after the last.
 *
 * @param name Its name.
 */
public record CreateScene(String name) implements HostWrite {
    public static final String KIND = "create_scene";

    @Override
    public String kind() {
        return KIND;
    }

    public static CreateScene fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new CreateScene(fields.required("name", Decoder.STRING.maxSize(200))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("name", name);
        return json;
    }
}
