// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Values that each hold from their beat on.
 *
 * @param number A MIDI controller, 128 for the bend or 129 for pressure.
 * @param timesBeats In order.
 * @param values From 0 to 1, or for the bend in semitones.
 */
public record HostController(int number, List<Double> timesBeats, List<Double> values) implements Message {
    public static HostController fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostController(
                fields.required("number", Decoder.INT.atLeast(0).atMost(129)),
                fields.required("times_beats", Decoder.list(Decoder.DOUBLE)),
                fields.required("values", Decoder.list(Decoder.DOUBLE))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("number", number);
        json.put("times_beats", timesBeats);
        json.put("values", values);
        return json;
    }
}
