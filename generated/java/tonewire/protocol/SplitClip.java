// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Cuts an arranger clip in two, and gives the later part's id. The earlier keeps the clip's.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param clipId A host's own id for a track, device, clip, note, point or marker.
 * @param atBeats In the arranger's time.
 */
public record SplitClip(String trackId, String clipId, double atBeats) implements HostWrite {
    public static final String KIND = "split_clip";

    @Override
    public String kind() {
        return KIND;
    }

    public static SplitClip fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SplitClip(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("clip_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("at_beats", Decoder.DOUBLE.atLeast(0).atMost(24576))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("clip_id", clipId);
        json.put("at_beats", atBeats);
        return json;
    }
}
