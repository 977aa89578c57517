// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes a looping clip in an empty slot, and gives its id.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param sceneIndex The slot.
 * @param name Its name.
 * @param lengthBeats Quarter notes, whatever the meter.
 * @param notes Its notes.
 * @param controllers Lanes in the clip, earliest first. Only Bitwig takes them, and it cannot show them again.
 */
public record CreateLauncherClip(
        String trackId,
        int sceneIndex,
        String name,
        double lengthBeats,
        List<HostNote> notes,
        List<ControllerStep> controllers) implements HostWrite {
    public static final String KIND = "create_launcher_clip";

    /** Leaves out all that is optional. */
    public CreateLauncherClip(String trackId, int sceneIndex, String name, double lengthBeats, List<HostNote> notes) {
        this(trackId, sceneIndex, name, lengthBeats, notes, null);
    }

    public CreateLauncherClip withTrackId(String trackId) {
        return new CreateLauncherClip(trackId, sceneIndex, name, lengthBeats, notes, controllers);
    }

    public CreateLauncherClip withSceneIndex(int sceneIndex) {
        return new CreateLauncherClip(trackId, sceneIndex, name, lengthBeats, notes, controllers);
    }

    public CreateLauncherClip withName(String name) {
        return new CreateLauncherClip(trackId, sceneIndex, name, lengthBeats, notes, controllers);
    }

    public CreateLauncherClip withLengthBeats(double lengthBeats) {
        return new CreateLauncherClip(trackId, sceneIndex, name, lengthBeats, notes, controllers);
    }

    public CreateLauncherClip withNotes(List<HostNote> notes) {
        return new CreateLauncherClip(trackId, sceneIndex, name, lengthBeats, notes, controllers);
    }

    public CreateLauncherClip withControllers(List<ControllerStep> controllers) {
        return new CreateLauncherClip(trackId, sceneIndex, name, lengthBeats, notes, controllers);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static CreateLauncherClip fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new CreateLauncherClip(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("scene_index", Decoder.INT.atLeast(0)),
                fields.required("name", Decoder.STRING.maxSize(200)),
                fields.required("length_beats", Decoder.DOUBLE.atLeast(0).atMost(24576)),
                fields.required("notes", Decoder.list(HostNote::fromJson).maxSize(16384)),
                fields.optional("controllers", Decoder.list(ControllerStep::fromJson).maxSize(262144), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("scene_index", sceneIndex);
        json.put("name", name);
        json.put("length_beats", lengthBeats);
        json.put("notes", notes);
        Fields.putIfPresent(json, "controllers", controllers);
        return json;
    }
}
