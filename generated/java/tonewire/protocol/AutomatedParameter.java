// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A module's parameter that has an automation lane.
 *
 * @param moduleId The module.
 * @param parameterId The parameter.
 */
public record AutomatedParameter(String moduleId, String parameterId) implements Message {
    public static AutomatedParameter fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new AutomatedParameter(
                fields.required("module_id", Decoder.STRING),
                fields.required("parameter_id", Decoder.STRING)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("module_id", moduleId);
        json.put("parameter_id", parameterId);
        return json;
    }
}
