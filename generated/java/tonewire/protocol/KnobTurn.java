// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A remote control's way from one position to another, each from 0 to 1.
 *
 * @param slot Its place on the page.
 * @param held Where it should stand now.
 * @param value Where it is to stand.
 */
public record KnobTurn(int slot, double held, double value) implements Message {
    public static KnobTurn fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new KnobTurn(
                fields.required("slot", Decoder.INT.atLeast(0).atMost(7)),
                fields.required("held", Decoder.DOUBLE),
                fields.required("value", Decoder.DOUBLE.atLeast(0).atMost(1))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("slot", slot);
        json.put("held", held);
        json.put("value", value);
        return json;
    }
}
