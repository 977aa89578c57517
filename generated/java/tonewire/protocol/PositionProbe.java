// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The playhead.
 *
 * @param positionBeats In quarter notes. While stopped, where playback would start.
 */
public record PositionProbe(double positionBeats) implements HostState {
    public static final String KIND = "position";

    @Override
    public String kind() {
        return KIND;
    }

    public static PositionProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new PositionProbe(fields.required("position_beats", Decoder.DOUBLE)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("position_beats", positionBeats);
        return json;
    }
}
