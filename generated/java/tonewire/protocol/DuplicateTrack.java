// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Puts an unarmed copy of an instrument or audio track after it, and gives the copy's id.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 */
public record DuplicateTrack(String trackId) implements HostWrite {
    public static final String KIND = "duplicate_track";

    @Override
    public String kind() {
        return KIND;
    }

    public static DuplicateTrack fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new DuplicateTrack(fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        return json;
    }
}
