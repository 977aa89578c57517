// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A parameter's automation. Takes what {@code draw_lane} does, with {@code place} as {@code module_id} and the names
 * joined by {@code |} as {@code parameter_id}. With {@code UNIT;FIRST;STEP;COUNT} and any further beats as {@code text}
 * it is sampled, in the Arrangement by moving the playhead there and back.
 *
 * @param automated Whether it has a lane or an envelope.
 * @param limits The least and the most that it can display. Left out if Live lacks the parameter or that unit.
 * @param law What an automated parameter displays at even steps through its range.
 * @param numbers In order of time, as far as the Arrangement reaches. Left out while Live plays, or the Session has the
 *     track.
 */
public record LaneProbe(
        boolean automated,
        List<Double> limits,
        List<Double> law,
        List<Double> numbers) implements HostState {
    public static final String KIND = "lane";

    /** Leaves out all that is optional. */
    public LaneProbe(boolean automated) {
        this(automated, null, null, null);
    }

    public LaneProbe withAutomated(boolean automated) {
        return new LaneProbe(automated, limits, law, numbers);
    }

    public LaneProbe withLimits(List<Double> limits) {
        return new LaneProbe(automated, limits, law, numbers);
    }

    public LaneProbe withLaw(List<Double> law) {
        return new LaneProbe(automated, limits, law, numbers);
    }

    public LaneProbe withNumbers(List<Double> numbers) {
        return new LaneProbe(automated, limits, law, numbers);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static LaneProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new LaneProbe(
                fields.required("automated", Decoder.BOOLEAN),
                fields.optional("limits", Decoder.list(Decoder.DOUBLE), null),
                fields.optional("law", Decoder.list(Decoder.DOUBLE), null),
                fields.optional("numbers", Decoder.list(Decoder.DOUBLE), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("automated", automated);
        Fields.putIfPresent(json, "limits", limits);
        Fields.putIfPresent(json, "law", law);
        Fields.putIfPresent(json, "numbers", numbers);
        return json;
    }
}
