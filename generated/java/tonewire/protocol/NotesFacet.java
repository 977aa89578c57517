// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Every note of one clip. Takes a track, and {@code clip_id} or {@code scene_index}. A clip with more than 16,384 notes
 * is a {@code limit_exceeded} problem, never a short list.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param clip One clip.
 * @param notes The notes, by start, then pitch, then channel.
 * @param complete False if the host rounds or hides anything about them.
 * @param limitations What it rounds or hides.
 * @param exact True if, though not {@code complete}, it has every note with its own id, time, pitch and velocity.
 * @param gridBeats If the host rounds starts down to a grid, its step.
 */
public record NotesFacet(
        String trackId,
        HostClip clip,
        List<HostNote> notes,
        boolean complete,
        List<String> limitations,
        Boolean exact,
        Double gridBeats) implements HostState {
    public static final String KIND = "notes";

    /** Leaves out all that is optional. */
    public NotesFacet(String trackId, HostClip clip, List<HostNote> notes, boolean complete, List<String> limitations) {
        this(trackId, clip, notes, complete, limitations, null, null);
    }

    public NotesFacet withTrackId(String trackId) {
        return new NotesFacet(trackId, clip, notes, complete, limitations, exact, gridBeats);
    }

    public NotesFacet withClip(HostClip clip) {
        return new NotesFacet(trackId, clip, notes, complete, limitations, exact, gridBeats);
    }

    public NotesFacet withNotes(List<HostNote> notes) {
        return new NotesFacet(trackId, clip, notes, complete, limitations, exact, gridBeats);
    }

    public NotesFacet withComplete(boolean complete) {
        return new NotesFacet(trackId, clip, notes, complete, limitations, exact, gridBeats);
    }

    public NotesFacet withLimitations(List<String> limitations) {
        return new NotesFacet(trackId, clip, notes, complete, limitations, exact, gridBeats);
    }

    public NotesFacet withExact(Boolean exact) {
        return new NotesFacet(trackId, clip, notes, complete, limitations, exact, gridBeats);
    }

    public NotesFacet withGridBeats(Double gridBeats) {
        return new NotesFacet(trackId, clip, notes, complete, limitations, exact, gridBeats);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static NotesFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new NotesFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("clip", HostClip::fromJson),
                fields.required("notes", Decoder.list(HostNote::fromJson)),
                fields.required("complete", Decoder.BOOLEAN),
                fields.required("limitations", Decoder.list(Decoder.STRING)),
                fields.optional("exact", Decoder.BOOLEAN, null),
                fields.optional("grid_beats", Decoder.DOUBLE, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("clip", clip);
        json.put("notes", notes);
        json.put("complete", complete);
        json.put("limitations", limitations);
        Fields.putIfPresent(json, "exact", exact);
        Fields.putIfPresent(json, "grid_beats", gridBeats);
        return json;
    }
}
