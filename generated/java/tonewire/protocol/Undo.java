// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/** Takes back the project's latest step, whoever made it. */
public record Undo() implements HostWrite {
    public static final String KIND = "undo";

    @Override
    public String kind() {
        return KIND;
    }

    public static Undo fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new Undo());
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        return json;
    }
}
