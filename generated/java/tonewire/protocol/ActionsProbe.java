// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Every action.
 *
 * @param actions The actions.
 */
public record ActionsProbe(List<HostAction> actions) implements HostState {
    public static final String KIND = "actions";

    @Override
    public String kind() {
        return KIND;
    }

    public static ActionsProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new ActionsProbe(fields.required("actions", Decoder.list(HostAction::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("actions", actions);
        return json;
    }
}
