// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The shape drawn in a module or modulator.
 *
 * @param points Each is a place, a height from 0 to 1, and the bend from -1 to 1 of the line that leaves it.
 * @param bipolar True when the heights stand for -1 to 1.
 * @param reflect True when a shaper mirrors it for negative signals.
 * @param playback What an envelope does while its note is held.
 * @param holdIndex The point at which it holds.
 * @param loopStartIndex The point at which its loop starts.
 * @param loopEndIndex The point at which its loop ends.
 */
public record DrawnCurve(
        List<List<Double>> points,
        boolean bipolar,
        boolean reflect,
        Playback playback,
        Integer holdIndex,
        Integer loopStartIndex,
        Integer loopEndIndex) implements Message {
    /** What an envelope does while its note is held. */
    public enum Playback implements Named {
        ONE_SHOT("one_shot"),
        HOLD("hold"),
        LOOP("loop"),
        PING_PONG("ping_pong");

        private final String wireName;

        Playback(String wireName) {
            this.wireName = wireName;
        }

        @Override
        public String wireName() {
            return wireName;
        }
    }

    /** Leaves out all that is optional. */
    public DrawnCurve(List<List<Double>> points) {
        this(points, false, false, Playback.ONE_SHOT, null, null, null);
    }

    public DrawnCurve withPoints(List<List<Double>> points) {
        return new DrawnCurve(points, bipolar, reflect, playback, holdIndex, loopStartIndex, loopEndIndex);
    }

    public DrawnCurve withBipolar(boolean bipolar) {
        return new DrawnCurve(points, bipolar, reflect, playback, holdIndex, loopStartIndex, loopEndIndex);
    }

    public DrawnCurve withReflect(boolean reflect) {
        return new DrawnCurve(points, bipolar, reflect, playback, holdIndex, loopStartIndex, loopEndIndex);
    }

    public DrawnCurve withPlayback(Playback playback) {
        return new DrawnCurve(points, bipolar, reflect, playback, holdIndex, loopStartIndex, loopEndIndex);
    }

    public DrawnCurve withHoldIndex(Integer holdIndex) {
        return new DrawnCurve(points, bipolar, reflect, playback, holdIndex, loopStartIndex, loopEndIndex);
    }

    public DrawnCurve withLoopStartIndex(Integer loopStartIndex) {
        return new DrawnCurve(points, bipolar, reflect, playback, holdIndex, loopStartIndex, loopEndIndex);
    }

    public DrawnCurve withLoopEndIndex(Integer loopEndIndex) {
        return new DrawnCurve(points, bipolar, reflect, playback, holdIndex, loopStartIndex, loopEndIndex);
    }

    public static DrawnCurve fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new DrawnCurve(
                fields.required("points", Decoder.list(Decoder.list(Decoder.DOUBLE).minSize(3).maxSize(3)).maxSize(16384)),
                fields.optional("bipolar", Decoder.BOOLEAN, false),
                fields.optional("reflect", Decoder.BOOLEAN, false),
                fields.optional("playback", Decoder.choice(Playback.class), Playback.ONE_SHOT),
                fields.optional("hold_index", Decoder.INT, null),
                fields.optional("loop_start_index", Decoder.INT, null),
                fields.optional("loop_end_index", Decoder.INT, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("points", points);
        Fields.putIfPresent(json, "bipolar", bipolar);
        Fields.putIfPresent(json, "reflect", reflect);
        Fields.putIfPresent(json, "playback", playback);
        Fields.putIfPresent(json, "hold_index", holdIndex);
        Fields.putIfPresent(json, "loop_start_index", loopStartIndex);
        Fields.putIfPresent(json, "loop_end_index", loopEndIndex);
        return json;
    }
}
