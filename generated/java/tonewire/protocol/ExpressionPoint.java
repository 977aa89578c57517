// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One point of a note's expression.
 *
 * @param timeBeats From the start of the note.
 * @param value Semitones for {@code transpose}, 0 to 1 for {@code gain} (0.5 is unity) and {@code pressure}, -1 to 1
 *     for {@code pan} and {@code timbre}.
 * @param curvature The bend of the line to the next point.
 */
public record ExpressionPoint(double timeBeats, double value, Double curvature) implements Message {
    /** Leaves out all that is optional. */
    public ExpressionPoint(double timeBeats, double value) {
        this(timeBeats, value, null);
    }

    public ExpressionPoint withTimeBeats(double timeBeats) {
        return new ExpressionPoint(timeBeats, value, curvature);
    }

    public ExpressionPoint withValue(double value) {
        return new ExpressionPoint(timeBeats, value, curvature);
    }

    public ExpressionPoint withCurvature(Double curvature) {
        return new ExpressionPoint(timeBeats, value, curvature);
    }

    public static ExpressionPoint fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new ExpressionPoint(
                fields.required("time_beats", Decoder.DOUBLE),
                fields.required("value", Decoder.DOUBLE),
                fields.optional("curvature", Decoder.DOUBLE.atLeast(-1).atMost(1), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("time_beats", timeBeats);
        json.put("value", value);
        Fields.putIfPresent(json, "curvature", curvature);
        return json;
    }
}
