// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * New values for a note, which keeps its id and all that is not given.
 *
 * @param noteId A host's own id for a track, device, clip, note, point or marker.
 * @param startBeats When it starts.
 * @param durationBeats How long it lasts.
 * @param pitch A MIDI note number; C3 is 60.
 * @param velocity On MIDI's scale.
 * @param channel The MIDI channel, from 0.
 */
public record NoteUpdate(
        String noteId,
        Double startBeats,
        Double durationBeats,
        Integer pitch,
        Double velocity,
        Integer channel) implements Message {
    /** Leaves out all that is optional. */
    public NoteUpdate(String noteId) {
        this(noteId, null, null, null, null, null);
    }

    public NoteUpdate withNoteId(String noteId) {
        return new NoteUpdate(noteId, startBeats, durationBeats, pitch, velocity, channel);
    }

    public NoteUpdate withStartBeats(Double startBeats) {
        return new NoteUpdate(noteId, startBeats, durationBeats, pitch, velocity, channel);
    }

    public NoteUpdate withDurationBeats(Double durationBeats) {
        return new NoteUpdate(noteId, startBeats, durationBeats, pitch, velocity, channel);
    }

    public NoteUpdate withPitch(Integer pitch) {
        return new NoteUpdate(noteId, startBeats, durationBeats, pitch, velocity, channel);
    }

    public NoteUpdate withVelocity(Double velocity) {
        return new NoteUpdate(noteId, startBeats, durationBeats, pitch, velocity, channel);
    }

    public NoteUpdate withChannel(Integer channel) {
        return new NoteUpdate(noteId, startBeats, durationBeats, pitch, velocity, channel);
    }

    public static NoteUpdate fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new NoteUpdate(
                fields.required("note_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.optional("start_beats", Decoder.DOUBLE.atLeast(-24576).atMost(24576), null),
                fields.optional("duration_beats", Decoder.DOUBLE.above(0).atMost(24576), null),
                fields.optional("pitch", Decoder.INT.atLeast(0).atMost(127), null),
                fields.optional("velocity", Decoder.DOUBLE.atLeast(0).atMost(127), null),
                fields.optional("channel", Decoder.INT.atLeast(0).atMost(15), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("note_id", noteId);
        Fields.putIfPresent(json, "start_beats", startBeats);
        Fields.putIfPresent(json, "duration_beats", durationBeats);
        Fields.putIfPresent(json, "pitch", pitch);
        Fields.putIfPresent(json, "velocity", velocity);
        Fields.putIfPresent(json, "channel", channel);
        return json;
    }
}
