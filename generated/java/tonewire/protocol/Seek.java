// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Moves the playhead and the place where playback starts.
 *
 * @param positionBeats Quarter notes, whatever the meter.
 */
public record Seek(double positionBeats) implements HostWrite {
    public static final String KIND = "seek";

    @Override
    public String kind() {
        return KIND;
    }

    public static Seek fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new Seek(fields.required("position_beats", Decoder.DOUBLE.atLeast(0).atMost(24576))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("position_beats", positionBeats);
        return json;
    }
}
