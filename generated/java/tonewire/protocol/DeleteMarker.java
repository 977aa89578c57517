// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Deletes a marker.
 *
 * @param markerId A host's own id for a track, device, clip, note, point or marker.
 */
public record DeleteMarker(String markerId) implements HostWrite {
    public static final String KIND = "delete_marker";

    @Override
    public String kind() {
        return KIND;
    }

    public static DeleteMarker fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new DeleteMarker(fields.required("marker_id", Decoder.STRING.minSize(1).maxSize(200))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("marker_id", markerId);
        return json;
    }
}
