// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A MIDI controller's value from some time on.
 *
 * @param timeBeats Quarter notes, whatever the meter.
 * @param controller Its number.
 * @param value Its value.
 */
public record ControllerStep(double timeBeats, int controller, int value) implements Message {
    public static ControllerStep fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new ControllerStep(
                fields.required("time_beats", Decoder.DOUBLE.atLeast(0).atMost(24576)),
                fields.required("controller", Decoder.INT.atLeast(0).atMost(119)),
                fields.required("value", Decoder.INT.atLeast(0).atMost(127))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("time_beats", timeBeats);
        json.put("controller", controller);
        json.put("value", value);
        return json;
    }
}
