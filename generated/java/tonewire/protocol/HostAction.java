// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A command of the DAW's own.
 *
 * @param actionId The exact id to invoke.
 * @param name Its name.
 * @param category The group that it is listed under.
 */
public record HostAction(String actionId, String name, String category) implements Message {
    public static HostAction fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostAction(
                fields.required("action_id", Decoder.STRING),
                fields.required("name", Decoder.STRING),
                fields.required("category", Decoder.STRING)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("action_id", actionId);
        json.put("name", name);
        json.put("category", category);
        return json;
    }
}
