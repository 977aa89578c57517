// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/** Asks the DAW to save over the project's own file. */
public record SaveInPlace() implements HostWrite {
    public static final String KIND = "save_in_place";

    @Override
    public String kind() {
        return KIND;
    }

    public static SaveInPlace fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SaveInPlace());
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        return json;
    }
}
