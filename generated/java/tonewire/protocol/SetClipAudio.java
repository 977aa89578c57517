// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Sets how an audio clip plays. What is left out stays.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param clipId A host's own id for a track, device, clip, note, point or marker.
 * @param gainDb Its gain.
 * @param pitchSemitones Its transposition.
 * @param warped Whether it follows the tempo.
 * @param sourceBpm The file's own tempo, on a host that tells it.
 */
public record SetClipAudio(
        String trackId,
        String clipId,
        Double gainDb,
        Double pitchSemitones,
        Boolean warped,
        Double sourceBpm) implements HostWrite {
    public static final String KIND = "set_clip_audio";

    /** Leaves out all that is optional. */
    public SetClipAudio(String trackId, String clipId) {
        this(trackId, clipId, null, null, null, null);
    }

    public SetClipAudio withTrackId(String trackId) {
        return new SetClipAudio(trackId, clipId, gainDb, pitchSemitones, warped, sourceBpm);
    }

    public SetClipAudio withClipId(String clipId) {
        return new SetClipAudio(trackId, clipId, gainDb, pitchSemitones, warped, sourceBpm);
    }

    public SetClipAudio withGainDb(Double gainDb) {
        return new SetClipAudio(trackId, clipId, gainDb, pitchSemitones, warped, sourceBpm);
    }

    public SetClipAudio withPitchSemitones(Double pitchSemitones) {
        return new SetClipAudio(trackId, clipId, gainDb, pitchSemitones, warped, sourceBpm);
    }

    public SetClipAudio withWarped(Boolean warped) {
        return new SetClipAudio(trackId, clipId, gainDb, pitchSemitones, warped, sourceBpm);
    }

    public SetClipAudio withSourceBpm(Double sourceBpm) {
        return new SetClipAudio(trackId, clipId, gainDb, pitchSemitones, warped, sourceBpm);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static SetClipAudio fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetClipAudio(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("clip_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.optional("gain_db", Decoder.DOUBLE, null),
                fields.optional("pitch_semitones", Decoder.DOUBLE, null),
                fields.optional("warped", Decoder.BOOLEAN, null),
                fields.optional("source_bpm", Decoder.DOUBLE.above(0), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("clip_id", clipId);
        Fields.putIfPresent(json, "gain_db", gainDb);
        Fields.putIfPresent(json, "pitch_semitones", pitchSemitones);
        Fields.putIfPresent(json, "warped", warped);
        Fields.putIfPresent(json, "source_bpm", sourceBpm);
        return json;
    }
}
