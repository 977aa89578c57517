// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Switches the arranger's loop, and moves it if a range is given.
 *
 * @param enabled Whether it loops.
 * @param startBeats Quarter notes, whatever the meter.
 * @param durationBeats Quarter notes, whatever the meter.
 */
public record SetLoop(boolean enabled, Double startBeats, Double durationBeats) implements HostWrite {
    public static final String KIND = "set_loop";

    /** Leaves out all that is optional. */
    public SetLoop(boolean enabled) {
        this(enabled, null, null);
    }

    public SetLoop withEnabled(boolean enabled) {
        return new SetLoop(enabled, startBeats, durationBeats);
    }

    public SetLoop withStartBeats(Double startBeats) {
        return new SetLoop(enabled, startBeats, durationBeats);
    }

    public SetLoop withDurationBeats(Double durationBeats) {
        return new SetLoop(enabled, startBeats, durationBeats);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static SetLoop fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetLoop(
                fields.required("enabled", Decoder.BOOLEAN),
                fields.optional("start_beats", Decoder.DOUBLE.atLeast(0).atMost(24576), null),
                fields.optional("duration_beats", Decoder.DOUBLE.atLeast(0).atMost(24576), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("enabled", enabled);
        Fields.putIfPresent(json, "start_beats", startBeats);
        Fields.putIfPresent(json, "duration_beats", durationBeats);
        return json;
    }
}
