// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A continuous parameter of a device. Takes a track, a device, and the parameter's path as {@code parameter_id}.
 *
 * @param value Its native value.
 */
public record GridValueProbe(double value) implements HostState {
    public static final String KIND = "module_value";

    @Override
    public String kind() {
        return KIND;
    }

    public static GridValueProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new GridValueProbe(fields.required("value", Decoder.DOUBLE)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("value", value);
        return json;
    }
}
