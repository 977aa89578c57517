// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A track's clips on the arranger's main lane. Takes a track.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param trackName The track's name.
 * @param clips The clips, earliest first.
 * @param complete False if there are more than are listed.
 */
public record ArrangerClipsFacet(
        String trackId,
        String trackName,
        List<HostClip> clips,
        boolean complete) implements HostState {
    public static final String KIND = "arranger_clips";

    @Override
    public String kind() {
        return KIND;
    }

    public static ArrangerClipsFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new ArrangerClipsFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("track_name", Decoder.STRING),
                fields.required("clips", Decoder.list(HostClip::fromJson)),
                fields.required("complete", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("track_name", trackName);
        json.put("clips", clips);
        json.put("complete", complete);
        return json;
    }
}
