// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Sets the time signature.
 *
 * @param numerator Beats in a bar.
 * @param denominator The beat unit, a power of two.
 */
public record SetMeter(int numerator, int denominator) implements HostWrite {
    public static final String KIND = "set_meter";

    @Override
    public String kind() {
        return KIND;
    }

    public static SetMeter fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetMeter(
                fields.required("numerator", Decoder.INT.atLeast(1).atMost(99)),
                fields.required("denominator", Decoder.INT.atLeast(1).atMost(32))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("numerator", numerator);
        json.put("denominator", denominator);
        return json;
    }
}
