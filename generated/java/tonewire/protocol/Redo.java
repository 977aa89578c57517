// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/** Does the latest undone step again. */
public record Redo() implements HostWrite {
    public static final String KIND = "redo";

    @Override
    public String kind() {
        return KIND;
    }

    public static Redo fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new Redo());
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        return json;
    }
}
