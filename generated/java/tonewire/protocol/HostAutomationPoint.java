// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One point of an automation curve.
 *
 * @param pointId Always read, and ignored in a new point.
 * @param timeBeats Quarter notes, whatever the meter.
 * @param normalized A position in a control's range.
 * @param interpolation How the value gets to the next point.
 */
public record HostAutomationPoint(
        String pointId,
        double timeBeats,
        double normalized,
        Interpolation interpolation) implements Message {
    /** How the value gets to the next point. */
    public enum Interpolation implements Named {
        HOLD("hold"),
        LINEAR("linear");

        private final String wireName;

        Interpolation(String wireName) {
            this.wireName = wireName;
        }

        @Override
        public String wireName() {
            return wireName;
        }
    }

    /** Leaves out all that is optional. */
    public HostAutomationPoint(double timeBeats, double normalized, Interpolation interpolation) {
        this(null, timeBeats, normalized, interpolation);
    }

    public HostAutomationPoint withPointId(String pointId) {
        return new HostAutomationPoint(pointId, timeBeats, normalized, interpolation);
    }

    public HostAutomationPoint withTimeBeats(double timeBeats) {
        return new HostAutomationPoint(pointId, timeBeats, normalized, interpolation);
    }

    public HostAutomationPoint withNormalized(double normalized) {
        return new HostAutomationPoint(pointId, timeBeats, normalized, interpolation);
    }

    public HostAutomationPoint withInterpolation(Interpolation interpolation) {
        return new HostAutomationPoint(pointId, timeBeats, normalized, interpolation);
    }

    public static HostAutomationPoint fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostAutomationPoint(
                fields.optional("point_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.required("time_beats", Decoder.DOUBLE.atLeast(0).atMost(24576)),
                fields.required("normalized", Decoder.DOUBLE.atLeast(0).atMost(1)),
                fields.required("interpolation", Decoder.choice(Interpolation.class))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        Fields.putIfPresent(json, "point_id", pointId);
        json.put("time_beats", timeBeats);
        json.put("normalized", normalized);
        json.put("interpolation", interpolation);
        return json;
    }
}
