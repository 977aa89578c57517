// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A value that holds until the next step.
 *
 * @param timeBeats In the clip's own time.
 * @param normalized A position in a control's range.
 */
public record EnvelopeStep(double timeBeats, double normalized) implements Message {
    public static EnvelopeStep fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new EnvelopeStep(
                fields.required("time_beats", Decoder.DOUBLE),
                fields.required("normalized", Decoder.DOUBLE.atLeast(0).atMost(1))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("time_beats", timeBeats);
        json.put("normalized", normalized);
        return json;
    }
}
