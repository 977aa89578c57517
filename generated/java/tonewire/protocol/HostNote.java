// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One note, in its clip's own time.
 *
 * @param noteId Always read, and ignored in a new note. Where the DAW has no ids, the host makes one from the note's
 *     place.
 * @param startBeats When it starts; this may be before 0 or outside the loop.
 * @param durationBeats How long it lasts.
 * @param pitch A MIDI note number; C3 is 60.
 * @param velocity On MIDI's scale.
 * @param channel The MIDI channel, from 0.
 * @param attributes A note's settings besides its time, pitch and velocity.
 * @param expressions Those that are not at their defaults.
 */
public record HostNote(
        String noteId,
        double startBeats,
        double durationBeats,
        int pitch,
        double velocity,
        int channel,
        NoteAttributes attributes,
        List<NoteExpression> expressions) implements Message {
    /** Leaves out all that is optional. */
    public HostNote(double startBeats, double durationBeats, int pitch, double velocity) {
        this(null, startBeats, durationBeats, pitch, velocity, 0, null, null);
    }

    public HostNote withNoteId(String noteId) {
        return new HostNote(noteId, startBeats, durationBeats, pitch, velocity, channel, attributes, expressions);
    }

    public HostNote withStartBeats(double startBeats) {
        return new HostNote(noteId, startBeats, durationBeats, pitch, velocity, channel, attributes, expressions);
    }

    public HostNote withDurationBeats(double durationBeats) {
        return new HostNote(noteId, startBeats, durationBeats, pitch, velocity, channel, attributes, expressions);
    }

    public HostNote withPitch(int pitch) {
        return new HostNote(noteId, startBeats, durationBeats, pitch, velocity, channel, attributes, expressions);
    }

    public HostNote withVelocity(double velocity) {
        return new HostNote(noteId, startBeats, durationBeats, pitch, velocity, channel, attributes, expressions);
    }

    public HostNote withChannel(int channel) {
        return new HostNote(noteId, startBeats, durationBeats, pitch, velocity, channel, attributes, expressions);
    }

    public HostNote withAttributes(NoteAttributes attributes) {
        return new HostNote(noteId, startBeats, durationBeats, pitch, velocity, channel, attributes, expressions);
    }

    public HostNote withExpressions(List<NoteExpression> expressions) {
        return new HostNote(noteId, startBeats, durationBeats, pitch, velocity, channel, attributes, expressions);
    }

    public static HostNote fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostNote(
                fields.optional("note_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.required("start_beats", Decoder.DOUBLE.atLeast(-24576).atMost(24576)),
                fields.required("duration_beats", Decoder.DOUBLE.above(0).atMost(24576)),
                fields.required("pitch", Decoder.INT.atLeast(0).atMost(127)),
                fields.required("velocity", Decoder.DOUBLE.atLeast(0).atMost(127)),
                fields.optional("channel", Decoder.INT.atLeast(0).atMost(15), 0),
                fields.optional("attributes", NoteAttributes::fromJson, null),
                fields.optional("expressions", Decoder.list(NoteExpression::fromJson).maxSize(5), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        Fields.putIfPresent(json, "note_id", noteId);
        json.put("start_beats", startBeats);
        json.put("duration_beats", durationBeats);
        json.put("pitch", pitch);
        json.put("velocity", velocity);
        Fields.putIfPresent(json, "channel", channel);
        Fields.putIfPresent(json, "attributes", attributes);
        Fields.putIfPresent(json, "expressions", expressions);
        return json;
    }
}
