// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Adds a marker, and gives its id.
 *
 * @param name Its name.
 * @param positionBeats Quarter notes, whatever the meter.
 */
public record CreateMarker(String name, double positionBeats) implements HostWrite {
    public static final String KIND = "create_marker";

    @Override
    public String kind() {
        return KIND;
    }

    public static CreateMarker fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new CreateMarker(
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
