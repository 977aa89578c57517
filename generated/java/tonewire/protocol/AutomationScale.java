// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How a destination's native value follows from a normalized one. It is {@code minimum + (maximum - minimum) *
 * normalized ** exponent}.
 *
 * @param minimum The native value at 0.
 * @param maximum The native value at 1.
 * @param exponent The curve between them.
 * @param unit {@code amplitude} for gain and sends, {@code pan} for -1 to 1, or {@code native} for a Grid parameter.
 */
public record AutomationScale(double minimum, double maximum, double exponent, String unit) implements Message {
    public static AutomationScale fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new AutomationScale(
                fields.required("minimum", Decoder.DOUBLE),
                fields.required("maximum", Decoder.DOUBLE),
                fields.required("exponent", Decoder.DOUBLE),
                fields.required("unit", Decoder.STRING)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("minimum", minimum);
        json.put("maximum", maximum);
        json.put("exponent", exponent);
        json.put("unit", unit);
        return json;
    }
}
