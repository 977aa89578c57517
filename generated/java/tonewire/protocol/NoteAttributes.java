// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A note's settings besides its time, pitch and velocity. Each is left out at its default.
 *
 * @param muted Whether it is muted.
 * @param releaseVelocity How fast the key rose.
 * @param velocitySpread How far its velocity varies at random, as a fraction of the range.
 * @param chance How likely it is to play.
 * @param occurrence The condition under which it plays, by the host's name for it.
 * @param recurrenceLength How many passes of the loop make a cycle.
 * @param recurrenceMask The passes on which it plays, as bits.
 * @param repeatCount How it is divided into repeats, as the host counts them.
 * @param repeatCurve How the repeats crowd towards one end.
 * @param repeatVelocityEnd How the repeats' velocity changes by the last.
 * @param repeatVelocityCurve The shape of that change.
 */
public record NoteAttributes(
        Boolean muted,
        Double releaseVelocity,
        Double velocitySpread,
        Double chance,
        String occurrence,
        Integer recurrenceLength,
        Integer recurrenceMask,
        Integer repeatCount,
        Double repeatCurve,
        Double repeatVelocityEnd,
        Double repeatVelocityCurve) implements Message {
    /** Leaves out all that is optional. */
    public NoteAttributes() {
        this(null, null, null, null, null, null, null, null, null, null, null);
    }

    public NoteAttributes withMuted(Boolean muted) {
        return new NoteAttributes(
                muted,
                releaseVelocity,
                velocitySpread,
                chance,
                occurrence,
                recurrenceLength,
                recurrenceMask,
                repeatCount,
                repeatCurve,
                repeatVelocityEnd,
                repeatVelocityCurve);
    }

    public NoteAttributes withReleaseVelocity(Double releaseVelocity) {
        return new NoteAttributes(
                muted,
                releaseVelocity,
                velocitySpread,
                chance,
                occurrence,
                recurrenceLength,
                recurrenceMask,
                repeatCount,
                repeatCurve,
                repeatVelocityEnd,
                repeatVelocityCurve);
    }

    public NoteAttributes withVelocitySpread(Double velocitySpread) {
        return new NoteAttributes(
                muted,
                releaseVelocity,
                velocitySpread,
                chance,
                occurrence,
                recurrenceLength,
                recurrenceMask,
                repeatCount,
                repeatCurve,
                repeatVelocityEnd,
                repeatVelocityCurve);
    }

    public NoteAttributes withChance(Double chance) {
        return new NoteAttributes(
                muted,
                releaseVelocity,
                velocitySpread,
                chance,
                occurrence,
                recurrenceLength,
                recurrenceMask,
                repeatCount,
                repeatCurve,
                repeatVelocityEnd,
                repeatVelocityCurve);
    }

    public NoteAttributes withOccurrence(String occurrence) {
        return new NoteAttributes(
                muted,
                releaseVelocity,
                velocitySpread,
                chance,
                occurrence,
                recurrenceLength,
                recurrenceMask,
                repeatCount,
                repeatCurve,
                repeatVelocityEnd,
                repeatVelocityCurve);
    }

    public NoteAttributes withRecurrenceLength(Integer recurrenceLength) {
        return new NoteAttributes(
                muted,
                releaseVelocity,
                velocitySpread,
                chance,
                occurrence,
                recurrenceLength,
                recurrenceMask,
                repeatCount,
                repeatCurve,
                repeatVelocityEnd,
                repeatVelocityCurve);
    }

    public NoteAttributes withRecurrenceMask(Integer recurrenceMask) {
        return new NoteAttributes(
                muted,
                releaseVelocity,
                velocitySpread,
                chance,
                occurrence,
                recurrenceLength,
                recurrenceMask,
                repeatCount,
                repeatCurve,
                repeatVelocityEnd,
                repeatVelocityCurve);
    }

    public NoteAttributes withRepeatCount(Integer repeatCount) {
        return new NoteAttributes(
                muted,
                releaseVelocity,
                velocitySpread,
                chance,
                occurrence,
                recurrenceLength,
                recurrenceMask,
                repeatCount,
                repeatCurve,
                repeatVelocityEnd,
                repeatVelocityCurve);
    }

    public NoteAttributes withRepeatCurve(Double repeatCurve) {
        return new NoteAttributes(
                muted,
                releaseVelocity,
                velocitySpread,
                chance,
                occurrence,
                recurrenceLength,
                recurrenceMask,
                repeatCount,
                repeatCurve,
                repeatVelocityEnd,
                repeatVelocityCurve);
    }

    public NoteAttributes withRepeatVelocityEnd(Double repeatVelocityEnd) {
        return new NoteAttributes(
                muted,
                releaseVelocity,
                velocitySpread,
                chance,
                occurrence,
                recurrenceLength,
                recurrenceMask,
                repeatCount,
                repeatCurve,
                repeatVelocityEnd,
                repeatVelocityCurve);
    }

    public NoteAttributes withRepeatVelocityCurve(Double repeatVelocityCurve) {
        return new NoteAttributes(
                muted,
                releaseVelocity,
                velocitySpread,
                chance,
                occurrence,
                recurrenceLength,
                recurrenceMask,
                repeatCount,
                repeatCurve,
                repeatVelocityEnd,
                repeatVelocityCurve);
    }

    public static NoteAttributes fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new NoteAttributes(
                fields.optional("muted", Decoder.BOOLEAN, null),
                fields.optional("release_velocity", Decoder.DOUBLE.atLeast(0).atMost(127), null),
                fields.optional("velocity_spread", Decoder.DOUBLE.atLeast(-1).atMost(1), null),
                fields.optional("chance", Decoder.DOUBLE.atLeast(0).atMost(1), null),
                fields.optional("occurrence", Decoder.STRING.maxSize(64), null),
                fields.optional("recurrence_length", Decoder.INT.atLeast(1).atMost(8), null),
                fields.optional("recurrence_mask", Decoder.INT.atLeast(0).atMost(255), null),
                fields.optional("repeat_count", Decoder.INT.atLeast(-127).atMost(127), null),
                fields.optional("repeat_curve", Decoder.DOUBLE.atLeast(-1).atMost(1), null),
                fields.optional("repeat_velocity_end", Decoder.DOUBLE.atLeast(-1).atMost(1), null),
                fields.optional("repeat_velocity_curve", Decoder.DOUBLE.atLeast(-1).atMost(1), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        Fields.putIfPresent(json, "muted", muted);
        Fields.putIfPresent(json, "release_velocity", releaseVelocity);
        Fields.putIfPresent(json, "velocity_spread", velocitySpread);
        Fields.putIfPresent(json, "chance", chance);
        Fields.putIfPresent(json, "occurrence", occurrence);
        Fields.putIfPresent(json, "recurrence_length", recurrenceLength);
        Fields.putIfPresent(json, "recurrence_mask", recurrenceMask);
        Fields.putIfPresent(json, "repeat_count", repeatCount);
        Fields.putIfPresent(json, "repeat_curve", repeatCurve);
        Fields.putIfPresent(json, "repeat_velocity_end", repeatVelocityEnd);
        Fields.putIfPresent(json, "repeat_velocity_curve", repeatVelocityCurve);
        return json;
    }
}
