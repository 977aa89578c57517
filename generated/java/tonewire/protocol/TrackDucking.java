// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How a track dips at each note of another.
 *
 * @param sourceTrackId A host's own id for a track, device, clip, note, point or marker.
 * @param depthDb How far the level dips.
 * @param releaseBeats How long it takes to recover.
 */
public record TrackDucking(String sourceTrackId, double depthDb, double releaseBeats) implements Message {
    public static TrackDucking fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new TrackDucking(
                fields.required("source_track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("depth_db", Decoder.DOUBLE.atLeast(0).atMost(96)),
                fields.required("release_beats", Decoder.DOUBLE.above(0).atMost(64))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("source_track_id", sourceTrackId);
        json.put("depth_db", depthDb);
        json.put("release_beats", releaseBeats);
        return json;
    }
}
