// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Moves or resizes an arranger clip, to where no other lies.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param clipId A host's own id for a track, device, clip, note, point or marker.
 * @param startBeats Quarter notes, whatever the meter.
 * @param lengthBeats Quarter notes, whatever the meter.
 */
public record PlaceClip(String trackId, String clipId, double startBeats, double lengthBeats) implements HostWrite {
    public static final String KIND = "place_clip";

    @Override
    public String kind() {
        return KIND;
    }

    public static PlaceClip fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new PlaceClip(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("clip_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("start_beats", Decoder.DOUBLE.atLeast(0).atMost(24576)),
                fields.required("length_beats", Decoder.DOUBLE.atLeast(0).atMost(24576))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("clip_id", clipId);
        json.put("start_beats", startBeats);
        json.put("length_beats", lengthBeats);
        return json;
    }
}
