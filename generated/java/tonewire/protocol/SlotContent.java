// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a filled Session slot holds.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param sceneId Its scene, wherever that moves.
 * @param clip One clip.
 * @param notesDigest Of a MIDI clip's notes, without their ids.
 */
public record SlotContent(String trackId, String sceneId, HostClip clip, String notesDigest) implements Message {
    /** Leaves out all that is optional. */
    public SlotContent(String trackId, String sceneId, HostClip clip) {
        this(trackId, sceneId, clip, null);
    }

    public SlotContent withTrackId(String trackId) {
        return new SlotContent(trackId, sceneId, clip, notesDigest);
    }

    public SlotContent withSceneId(String sceneId) {
        return new SlotContent(trackId, sceneId, clip, notesDigest);
    }

    public SlotContent withClip(HostClip clip) {
        return new SlotContent(trackId, sceneId, clip, notesDigest);
    }

    public SlotContent withNotesDigest(String notesDigest) {
        return new SlotContent(trackId, sceneId, clip, notesDigest);
    }

    public static SlotContent fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new SlotContent(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("scene_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("clip", HostClip::fromJson),
                fields.optional("notes_digest", Decoder.STRING.matching("^[0-9a-f]{64}$"), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("track_id", trackId);
        json.put("scene_id", sceneId);
        json.put("clip", clip);
        Fields.putIfPresent(json, "notes_digest", notesDigest);
        return json;
    }
}
