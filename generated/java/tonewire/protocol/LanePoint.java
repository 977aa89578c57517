// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A point on a lane of straight lines. Two at one time make a step.
 *
 * @param timeBeats In quarter notes.
 * @param value An amplitude for gain and sends, -1 to 1 for pan, or a Grid's native value.
 */
public record LanePoint(double timeBeats, double value) implements Message {
    public static LanePoint fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new LanePoint(
                fields.required("time_beats", Decoder.DOUBLE),
                fields.required("value", Decoder.DOUBLE)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("time_beats", timeBeats);
        json.put("value", value);
        return json;
    }
}
