// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How an audio clip plays its file, on a host that tells.
 *
 * @param warped Whether it follows the tempo.
 * @param gainDb Its gain.
 * @param pitchSemitones Its transposition.
 * @param isWhole Whether it plays all of its file. Left out while it is warped, or the file is not yet read.
 * @param isFaded True if it fades in or out, which only Bitwig tells.
 * @param sourceBpm The tempo at which, warped, it plays at its own speed. Live does not tell.
 * @param fileSeconds How long a file that the offline project imported lasts.
 * @param digest Names the offline project's copy of the file among the home's assets.
 */
public record ClipAudio(
        boolean warped,
        double gainDb,
        double pitchSemitones,
        Boolean isWhole,
        Boolean isFaded,
        Double sourceBpm,
        Double fileSeconds,
        String digest) implements Message {
    /** Leaves out all that is optional. */
    public ClipAudio(boolean warped, double gainDb, double pitchSemitones) {
        this(warped, gainDb, pitchSemitones, null, null, null, null, null);
    }

    public ClipAudio withWarped(boolean warped) {
        return new ClipAudio(warped, gainDb, pitchSemitones, isWhole, isFaded, sourceBpm, fileSeconds, digest);
    }

    public ClipAudio withGainDb(double gainDb) {
        return new ClipAudio(warped, gainDb, pitchSemitones, isWhole, isFaded, sourceBpm, fileSeconds, digest);
    }

    public ClipAudio withPitchSemitones(double pitchSemitones) {
        return new ClipAudio(warped, gainDb, pitchSemitones, isWhole, isFaded, sourceBpm, fileSeconds, digest);
    }

    public ClipAudio withIsWhole(Boolean isWhole) {
        return new ClipAudio(warped, gainDb, pitchSemitones, isWhole, isFaded, sourceBpm, fileSeconds, digest);
    }

    public ClipAudio withIsFaded(Boolean isFaded) {
        return new ClipAudio(warped, gainDb, pitchSemitones, isWhole, isFaded, sourceBpm, fileSeconds, digest);
    }

    public ClipAudio withSourceBpm(Double sourceBpm) {
        return new ClipAudio(warped, gainDb, pitchSemitones, isWhole, isFaded, sourceBpm, fileSeconds, digest);
    }

    public ClipAudio withFileSeconds(Double fileSeconds) {
        return new ClipAudio(warped, gainDb, pitchSemitones, isWhole, isFaded, sourceBpm, fileSeconds, digest);
    }

    public ClipAudio withDigest(String digest) {
        return new ClipAudio(warped, gainDb, pitchSemitones, isWhole, isFaded, sourceBpm, fileSeconds, digest);
    }

    public static ClipAudio fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new ClipAudio(
                fields.required("warped", Decoder.BOOLEAN),
                fields.required("gain_db", Decoder.DOUBLE),
                fields.required("pitch_semitones", Decoder.DOUBLE),
                fields.optional("is_whole", Decoder.BOOLEAN, null),
                fields.optional("is_faded", Decoder.BOOLEAN, null),
                fields.optional("source_bpm", Decoder.DOUBLE, null),
                fields.optional("file_seconds", Decoder.DOUBLE, null),
                fields.optional("digest", Decoder.STRING, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("warped", warped);
        json.put("gain_db", gainDb);
        json.put("pitch_semitones", pitchSemitones);
        Fields.putIfPresent(json, "is_whole", isWhole);
        Fields.putIfPresent(json, "is_faded", isFaded);
        Fields.putIfPresent(json, "source_bpm", sourceBpm);
        Fields.putIfPresent(json, "file_seconds", fileSeconds);
        Fields.putIfPresent(json, "digest", digest);
        return json;
    }
}
