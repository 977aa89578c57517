// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Replaces all of a track's audio clips and controllers.
 *
 * @param sourceBpm The tempo that the files are at.
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param audio For an audio track, in order.
 * @param controllers For an instrument track.
 */
public record SetPerformance(
        double sourceBpm,
        String trackId,
        List<HostAudioClip> audio,
        List<HostController> controllers) implements HostWrite {
    public static final String KIND = "set_performance";

    @Override
    public String kind() {
        return KIND;
    }

    public static SetPerformance fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetPerformance(
                fields.required("source_bpm", Decoder.DOUBLE.above(0)),
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("audio", Decoder.list(HostAudioClip::fromJson)),
                fields.required("controllers", Decoder.list(HostController::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("source_bpm", sourceBpm);
        json.put("track_id", trackId);
        json.put("audio", audio);
        json.put("controllers", controllers);
        return json;
    }
}
