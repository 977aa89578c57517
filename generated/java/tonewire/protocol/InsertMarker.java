// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * As {@code create_marker}, but without moving the playhead, and many in one step.
 *
 * @param name Its name.
 * @param positionBeats Quarter notes, whatever the meter.
 */
public record InsertMarker(String name, double positionBeats) implements HostWrite {
    public static final String KIND = "insert_marker";

    @Override
    public String kind() {
        return KIND;
    }

    public static InsertMarker fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new InsertMarker(
                fields.required("name", Decoder.STRING.maxSize(200)),
                fields.required("position_beats", Decoder.DOUBLE.atLeast(0).atMost(24576))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("name", name);
        json.put("position_beats", positionBeats);
        return json;
    }
}
