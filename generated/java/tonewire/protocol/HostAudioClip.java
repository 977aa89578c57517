// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Some of a kept file that is already at the project's tempo.
 *
 * @param digest Names the file among the home's assets.
 * @param name The clip's name.
 * @param startBeats Its place in the arranger.
 * @param lengthBeats How long it plays for.
 * @param offsetBeats How far into the file it starts.
 * @param gainDb Its own level.
 */
public record HostAudioClip(
        String digest,
        String name,
        double startBeats,
        double lengthBeats,
        double offsetBeats,
        double gainDb) implements Message {
    public static HostAudioClip fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostAudioClip(
                fields.required("digest", Decoder.STRING.maxSize(64)),
                fields.required("name", Decoder.STRING.maxSize(256)),
                fields.required("start_beats", Decoder.DOUBLE.atLeast(0)),
                fields.required("length_beats", Decoder.DOUBLE.atLeast(0)),
                fields.required("offset_beats", Decoder.DOUBLE.atLeast(0)),
                fields.required("gain_db", Decoder.DOUBLE)));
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
        return json;
    }
}
