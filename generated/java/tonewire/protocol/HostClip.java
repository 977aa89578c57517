// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One clip.
 *
 * @param clipId A signed 32-bit number in decimal, unique on its track.
 * @param name Its name.
 * @param content What it holds.
 * @param sceneIndex Its slot, in the launcher.
 * @param startBeats Its place, in the arranger.
 * @param lengthBeats How long it plays for; for a looping launcher clip, one pass. Left out if the host would have to
 *     open the clip.
 * @param offsetBeats The time in its content at which it starts to play.
 * @param loopEnabled Whether it loops.
 * @param loopStartBeats Where its loop starts, in its content.
 * @param loopLengthBeats How long its loop is.
 * @param muted Whether it is muted.
 * @param colour A colour as {@code #rrggbb}.
 * @param noteCount How many notes it holds, heard or not.
 * @param notesStartBeats Where its first note starts, in its content.
 * @param notesEndBeats Where its last note ends, in its content.
 * @param audio How an audio clip plays its file, on a host that tells.
 */
public record HostClip(
        String clipId,
        String name,
        Content content,
        Integer sceneIndex,
        Double startBeats,
        Double lengthBeats,
        Double offsetBeats,
        Boolean loopEnabled,
        Double loopStartBeats,
        Double loopLengthBeats,
        Boolean muted,
        String colour,
        Integer noteCount,
        Double notesStartBeats,
        Double notesEndBeats,
        ClipAudio audio) implements Message {
    /** What it holds. */
    public enum Content implements Named {
        NOTES("notes"),
        AUDIO("audio"),
        UNKNOWN("unknown");

        private final String wireName;

        Content(String wireName) {
            this.wireName = wireName;
        }

        @Override
        public String wireName() {
            return wireName;
        }
    }

    /** Leaves out all that is optional. */
    public HostClip(String clipId, String name, Content content) {
        this(clipId, name, content, null, null, null, null, null, null, null, null, null, null, null, null, null);
    }

    public HostClip withClipId(String clipId) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withName(String name) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withContent(Content content) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withSceneIndex(Integer sceneIndex) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withStartBeats(Double startBeats) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withLengthBeats(Double lengthBeats) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withOffsetBeats(Double offsetBeats) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withLoopEnabled(Boolean loopEnabled) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withLoopStartBeats(Double loopStartBeats) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withLoopLengthBeats(Double loopLengthBeats) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withMuted(Boolean muted) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withColour(String colour) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withNoteCount(Integer noteCount) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withNotesStartBeats(Double notesStartBeats) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withNotesEndBeats(Double notesEndBeats) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public HostClip withAudio(ClipAudio audio) {
        return new HostClip(
                clipId,
                name,
                content,
                sceneIndex,
                startBeats,
                lengthBeats,
                offsetBeats,
                loopEnabled,
                loopStartBeats,
                loopLengthBeats,
                muted,
                colour,
                noteCount,
                notesStartBeats,
                notesEndBeats,
                audio);
    }

    public static HostClip fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostClip(
                fields.required("clip_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("name", Decoder.STRING),
                fields.required("content", Decoder.choice(Content.class)),
                fields.optional("scene_index", Decoder.INT, null),
                fields.optional("start_beats", Decoder.DOUBLE, null),
                fields.optional("length_beats", Decoder.DOUBLE, null),
                fields.optional("offset_beats", Decoder.DOUBLE, null),
                fields.optional("loop_enabled", Decoder.BOOLEAN, null),
                fields.optional("loop_start_beats", Decoder.DOUBLE, null),
                fields.optional("loop_length_beats", Decoder.DOUBLE, null),
                fields.optional("muted", Decoder.BOOLEAN, null),
                fields.optional("colour", Decoder.STRING.maxSize(7).matching("^#[0-9a-fA-F]{6}$"), null),
                fields.optional("note_count", Decoder.INT, null),
                fields.optional("notes_start_beats", Decoder.DOUBLE, null),
                fields.optional("notes_end_beats", Decoder.DOUBLE, null),
                fields.optional("audio", ClipAudio::fromJson, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("clip_id", clipId);
        json.put("name", name);
        json.put("content", content);
        Fields.putIfPresent(json, "scene_index", sceneIndex);
        Fields.putIfPresent(json, "start_beats", startBeats);
        Fields.putIfPresent(json, "length_beats", lengthBeats);
        Fields.putIfPresent(json, "offset_beats", offsetBeats);
        Fields.putIfPresent(json, "loop_enabled", loopEnabled);
        Fields.putIfPresent(json, "loop_start_beats", loopStartBeats);
        Fields.putIfPresent(json, "loop_length_beats", loopLengthBeats);
        Fields.putIfPresent(json, "muted", muted);
        Fields.putIfPresent(json, "colour", colour);
        Fields.putIfPresent(json, "note_count", noteCount);
        Fields.putIfPresent(json, "notes_start_beats", notesStartBeats);
        Fields.putIfPresent(json, "notes_end_beats", notesEndBeats);
        Fields.putIfPresent(json, "audio", audio);
        return json;
    }
}
