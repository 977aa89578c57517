// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The playhead.
 *
 * @param positionBeats In quarter notes. While stopped, where playback would start.
 * @param limitBeats How far the playhead and the loop can go, in a DAW that has such an end.
 * @param shortestLoopBeats The least length of the loop, in a DAW that has one.
 */
public record PositionProbe(double positionBeats, Double limitBeats, Double shortestLoopBeats) implements HostState {
    public static final String KIND = "position";

    /** Leaves out all that is optional. */
    public PositionProbe(double positionBeats) {
        this(positionBeats, null, null);
    }

    public PositionProbe withPositionBeats(double positionBeats) {
        return new PositionProbe(positionBeats, limitBeats, shortestLoopBeats);
    }

    public PositionProbe withLimitBeats(Double limitBeats) {
        return new PositionProbe(positionBeats, limitBeats, shortestLoopBeats);
    }

    public PositionProbe withShortestLoopBeats(Double shortestLoopBeats) {
        return new PositionProbe(positionBeats, limitBeats, shortestLoopBeats);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static PositionProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new PositionProbe(
                fields.required("position_beats", Decoder.DOUBLE),
                fields.optional("limit_beats", Decoder.DOUBLE, null),
                fields.optional("shortest_loop_beats", Decoder.DOUBLE, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("position_beats", positionBeats);
        Fields.putIfPresent(json, "limit_beats", limitBeats);
        Fields.putIfPresent(json, "shortest_loop_beats", shortestLoopBeats);
        return json;
    }
}
