// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How the latest {@code record_scenes} stands.
 *
 * @param active Whether it still records, or puts things back.
 * @param reachedBeats How far it got.
 * @param failure Why it ended early.
 */
public record SceneRecordingProbe(boolean active, double reachedBeats, String failure) implements HostState {
    public static final String KIND = "scene_recording";

    /** Leaves out all that is optional. */
    public SceneRecordingProbe(boolean active, double reachedBeats) {
        this(active, reachedBeats, null);
    }

    public SceneRecordingProbe withActive(boolean active) {
        return new SceneRecordingProbe(active, reachedBeats, failure);
    }

    public SceneRecordingProbe withReachedBeats(double reachedBeats) {
        return new SceneRecordingProbe(active, reachedBeats, failure);
    }

    public SceneRecordingProbe withFailure(String failure) {
        return new SceneRecordingProbe(active, reachedBeats, failure);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static SceneRecordingProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SceneRecordingProbe(
                fields.required("active", Decoder.BOOLEAN),
                fields.required("reached_beats", Decoder.DOUBLE),
                fields.optional("failure", Decoder.STRING, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("active", active);
        json.put("reached_beats", reachedBeats);
        Fields.putIfPresent(json, "failure", failure);
        return json;
    }
}
