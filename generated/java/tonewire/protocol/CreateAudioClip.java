// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Puts a whole audio file in the arranger, unwarped, and gives the clip's id. No other clip may end after its start.
 * The project refers to the file and does not copy it.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param startBeats Quarter notes, whatever the meter.
 * @param name Its name.
 * @param path The file, as an absolute path.
 */
public record CreateAudioClip(String trackId, double startBeats, String name, String path) implements HostWrite {
    public static final String KIND = "create_audio_clip";

    @Override
    public String kind() {
        return KIND;
    }

    public static CreateAudioClip fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new CreateAudioClip(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("start_beats", Decoder.DOUBLE.atLeast(0).atMost(24576)),
                fields.required("name", Decoder.STRING.maxSize(200)),
                fields.required("path", Decoder.STRING.maxSize(4096))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("start_beats", startBeats);
        json.put("name", name);
        json.put("path", path);
        return json;
    }
}
