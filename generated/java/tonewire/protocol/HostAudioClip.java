// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Some of a kept file that is already at its song's tempo.
 *
 * @param digest Names the file among the home's assets.
 * @param name The clip's name.
 * @param startBeats Its place in the arranger.
 * @param lengthBeats How long it plays for.
 * @param offsetBeats How far into the file it starts.
 * @param gainDb Its own level.
 * @param isAltered Read as true if it is muted, looped, transposed or unwarped, as no clip of a song is.
 */
public record HostAudioClip(
        String digest,
        String name,
        double startBeats,
        double lengthBeats,
        double offsetBeats,
        double gainDb,
        Boolean isAltered) implements Message {
    /** Leaves out all that is optional. */
    public HostAudioClip(
            String digest,
            String name,
            double startBeats,
            double lengthBeats,
            double offsetBeats,
            double gainDb) {
        this(digest, name, startBeats, lengthBeats, offsetBeats, gainDb, null);
    }

    public HostAudioClip withDigest(String digest) {
        return new HostAudioClip(digest, name, startBeats, lengthBeats, offsetBeats, gainDb, isAltered);
    }

    public HostAudioClip withName(String name) {
        return new HostAudioClip(digest, name, startBeats, lengthBeats, offsetBeats, gainDb, isAltered);
    }

    public HostAudioClip withStartBeats(double startBeats) {
        return new HostAudioClip(digest, name, startBeats, lengthBeats, offsetBeats, gainDb, isAltered);
    }

    public HostAudioClip withLengthBeats(double lengthBeats) {
        return new HostAudioClip(digest, name, startBeats, lengthBeats, offsetBeats, gainDb, isAltered);
    }

    public HostAudioClip withOffsetBeats(double offsetBeats) {
        return new HostAudioClip(digest, name, startBeats, lengthBeats, offsetBeats, gainDb, isAltered);
    }

    public HostAudioClip withGainDb(double gainDb) {
        return new HostAudioClip(digest, name, startBeats, lengthBeats, offsetBeats, gainDb, isAltered);
    }

    public HostAudioClip withIsAltered(Boolean isAltered) {
        return new HostAudioClip(digest, name, startBeats, lengthBeats, offsetBeats, gainDb, isAltered);
    }

    public static HostAudioClip fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostAudioClip(
                fields.required("digest", Decoder.STRING.maxSize(64)),
                fields.required("name", Decoder.STRING.maxSize(256)),
                fields.required("start_beats", Decoder.DOUBLE.atLeast(0)),
                fields.required("length_beats", Decoder.DOUBLE.atLeast(0)),
                fields.required("offset_beats", Decoder.DOUBLE.atLeast(0)),
                fields.required("gain_db", Decoder.DOUBLE),
                fields.optional("is_altered", Decoder.BOOLEAN, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("digest", digest);
        json.put("name", name);
        json.put("start_beats", startBeats);
        json.put("length_beats", lengthBeats);
        json.put("offset_beats", offsetBeats);
        json.put("gain_db", gainDb);
        Fields.putIfPresent(json, "is_altered", isAltered);
        return json;
    }
}
