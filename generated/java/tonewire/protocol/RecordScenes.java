// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Starts to record scenes into the arranger, at a high tempo. The host goes on by itself, and puts the transport's
 * settings and the arming back however the recording ends.
 *
 * @param trackIds The tracks whose clips are recorded.
 * @param cues The scenes, earliest first.
 * @param endBeats Quarter notes, whatever the meter.
 */
public record RecordScenes(List<String> trackIds, List<SceneCue> cues, double endBeats) implements HostWrite {
    public static final String KIND = "record_scenes";

    @Override
    public String kind() {
        return KIND;
    }

    public static RecordScenes fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new RecordScenes(
                fields.required("track_ids", Decoder.list(Decoder.STRING.minSize(1).maxSize(200)).minSize(1).maxSize(128)),
                fields.required("cues", Decoder.list(SceneCue::fromJson).minSize(1).maxSize(2048)),
                fields.required("end_beats", Decoder.DOUBLE.atLeast(0).atMost(24576))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_ids", trackIds);
        json.put("cues", cues);
        json.put("end_beats", endBeats);
        return json;
    }
}
