// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A named place in the arranger.
 *
 * @param markerId A host's own id for a track, device, clip, note, point or marker.
 * @param name Its name.
 * @param positionBeats In quarter notes.
 */
public record HostMarker(String markerId, String name, double positionBeats) implements Message {
    public static HostMarker fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostMarker(
                fields.required("marker_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("name", Decoder.STRING),
                fields.required("position_beats", Decoder.DOUBLE)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("marker_id", markerId);
        json.put("name", name);
        json.put("position_beats", positionBeats);
        return json;
    }
}
