// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Removes, then updates, then inserts notes of one clip.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param clipId A host's own id for a track, device, clip, note, point or marker.
 * @param remove The notes to remove.
 * @param update The notes to change.
 * @param insert The notes to add.
 */
public record EditNotes(
        String trackId,
        String clipId,
        List<String> remove,
        List<NoteUpdate> update,
        List<HostNote> insert) implements HostWrite {
    public static final String KIND = "edit_notes";

    @Override
    public String kind() {
        return KIND;
    }

    public static EditNotes fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new EditNotes(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("clip_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("remove", Decoder.list(Decoder.STRING.minSize(1).maxSize(200)).maxSize(16384)),
                fields.required("update", Decoder.list(NoteUpdate::fromJson).maxSize(16384)),
                fields.required("insert", Decoder.list(HostNote::fromJson).maxSize(16384))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("clip_id", clipId);
        json.put("remove", remove);
        json.put("update", update);
        json.put("insert", insert);
        return json;
    }
}
