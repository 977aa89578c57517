// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Runs one of the DAW's own commands.
 *
 * @param actionId The action.
 */
public record InvokeAction(String actionId) implements HostWrite {
    public static final String KIND = "invoke_action";

    @Override
    public String kind() {
        return KIND;
    }

    public static InvokeAction fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new InvokeAction(fields.required("action_id", Decoder.STRING.maxSize(500))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("action_id", actionId);
        return json;
    }
}
