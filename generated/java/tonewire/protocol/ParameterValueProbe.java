// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Resolves a value such as {@code 120 ms} without writing it. Takes a track, a device, {@code parameter_id} and {@code
 * text}.
 *
 * @param value A position in a control's range.
 */
public record ParameterValueProbe(double value) implements HostState {
    public static final String KIND = "parameter_value";

    @Override
    public String kind() {
        return KIND;
    }

    public static ParameterValueProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new ParameterValueProbe(fields.required("value", Decoder.DOUBLE.atLeast(0).atMost(1))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("value", value);
        return json;
    }
}
