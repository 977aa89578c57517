package tonewire.bitwig;

import com.bitwig.extension.controller.api.NoteOccurrence;
import com.bitwig.extension.controller.api.NoteStep;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import tonewire.kernel.Refusal;
import tonewire.protocol.ExpressionPoint;
import tonewire.protocol.HostNote;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.NoteAttributes;
import tonewire.protocol.NoteExpression;

/** One note, between the protocol's terms and Bitwig's. */
final class Notes {
    static final double MAX_VELOCITY = 127;
    static final int DEFAULT_RELEASE_VELOCITY = 100;

    private static final int MOST_IN_A_CLIP = 16384;
    private static final double UNITY_GAIN = 0.5;
    private static final NoteAttributes NO_ATTRIBUTES = new NoteAttributes();

    private Notes() {}

    /** The id does not depend on the resolution that the note was read at. */
    static String id(Cell cell, int stepsPerBeat) {
        return cell.step() * (NoteGrid.RESOLUTIONS.get(0) / stepsPerBeat) + ":" + cell.pitch() + ":" + cell.channel();
    }

    static void requireFewEnough(int count) {
        if (count > MOST_IN_A_CLIP) {
            throw new Refusal(Code.LIMIT_EXCEEDED, "The clip has more than " + MOST_IN_A_CLIP + " notes.");
        }
    }

    /** Takes a note from those, by id, that an edit has not named yet. */
    static <T> T take(Map<String, T> untouched, String noteId) {
        T note = untouched.remove(noteId);
        if (note == null) {
            throw new Refusal(Code.NOT_FOUND, "The clip has no note " + noteId + ", or it is named twice.");
        }
        return note;
    }

    static HostNote read(Cell cell, NoteStep note, int stepsPerBeat) {
        NoteAttributes attributes = attributes(note);
        List<NoteExpression> expressions = new ArrayList<>();
        addExpression(expressions, NoteExpression.Kind.TRANSPOSE, note.transpose(), 0);
        // Gain reads as twice what was written. A reading of 0 is taken for a note that has none.
        addExpression(
                expressions, NoteExpression.Kind.GAIN, note.gain() == 0 ? UNITY_GAIN : note.gain() / 2, UNITY_GAIN);
        addExpression(expressions, NoteExpression.Kind.PAN, note.pan(), 0);
        addExpression(expressions, NoteExpression.Kind.TIMBRE, note.timbre(), 0);
        return new HostNote(
                (double) cell.step() / stepsPerBeat, note.duration(), cell.pitch(), midiScale(note.velocity()))
                .withNoteId(id(cell, stepsPerBeat))
                .withChannel(cell.channel())
                .withAttributes(attributes.equals(NO_ATTRIBUTES) ? null : attributes)
                .withExpressions(expressions.isEmpty() ? null : expressions);
    }

    static boolean hasOperators(NoteStep note) {
        return !attributes(note).withMuted(null).withReleaseVelocity(null).equals(NO_ATTRIBUTES);
    }

    /** What setStep() cannot give a new note. Refuses what Bitwig would drop. */
    static List<Consumer<NoteStep>> finishingTouches(HostNote note) {
        List<Consumer<NoteStep>> touches = new ArrayList<>();
        if (note.velocity() != Math.rint(note.velocity())) {
            touches.add(step -> step.setVelocity(note.velocity() / MAX_VELOCITY));
        }
        if (note.attributes() != null) {
            addAttributes(touches, note.attributes());
        }
        if (note.expressions() != null) {
            note.expressions().forEach(expression -> touches.add(setter(expression)));
        }
        return touches;
    }

    private static NoteAttributes attributes(NoteStep note) {
        double releaseVelocity = midiScale(note.releaseVelocity());
        NoteAttributes found = NO_ATTRIBUTES
                .withMuted(note.isMuted() ? true : null)
                .withReleaseVelocity(releaseVelocity == DEFAULT_RELEASE_VELOCITY ? null : releaseVelocity)
                .withVelocitySpread(unlessZero(note.velocitySpread()));
        if (note.isChanceEnabled() && note.chance() < 1) {
            found = found.withChance(Area.normalized(note.chance()));
        }
        if (note.isOccurrenceEnabled() && note.occurrence() != NoteOccurrence.ALWAYS) {
            found = found.withOccurrence(note.occurrence().name().toLowerCase(Locale.ROOT));
        }
        if (note.isRecurrenceEnabled() && note.recurrenceLength() > 1) {
            found = found.withRecurrenceLength(note.recurrenceLength()).withRecurrenceMask(note.recurrenceMask() & 255);
        }
        if (note.isRepeatEnabled() && note.repeatCount() != 0) {
            found = found.withRepeatCount(note.repeatCount())
                    .withRepeatCurve(unlessZero(note.repeatCurve()))
                    .withRepeatVelocityEnd(unlessZero(note.repeatVelocityEnd()))
                    .withRepeatVelocityCurve(unlessZero(note.repeatVelocityCurve()));
        }
        return found;
    }

    private static void addAttributes(List<Consumer<NoteStep>> touches, NoteAttributes wanted) {
        if (wanted.muted() != null) {
            touches.add(step -> step.setIsMuted(wanted.muted()));
        }
        if (wanted.releaseVelocity() != null) {
            touches.add(step -> step.setReleaseVelocity(wanted.releaseVelocity() / MAX_VELOCITY));
        }
        if (wanted.velocitySpread() != null) {
            if (wanted.velocitySpread() < 0) {
                throw new Refusal(Code.INVALID, "Bitwig's velocity spread runs from 0 to 1.");
            }
            touches.add(step -> step.setVelocitySpread(wanted.velocitySpread()));
        }
        if (wanted.chance() != null) {
            touches.add(step -> step.setIsChanceEnabled(true));
            touches.add(step -> step.setChance(wanted.chance()));
        }
        if (wanted.occurrence() != null) {
            NoteOccurrence occurrence = occurrence(wanted.occurrence());
            touches.add(step -> step.setIsOccurrenceEnabled(true));
            touches.add(step -> step.setOccurrence(occurrence));
        }
        if (wanted.recurrenceLength() != null) {
            int mask = wanted.recurrenceMask() == null ? 1 : wanted.recurrenceMask();
            touches.add(step -> step.setIsRecurrenceEnabled(true));
            touches.add(step -> step.setRecurrence(wanted.recurrenceLength(), mask));
        }
        if (wanted.repeatCount() != null) {
            touches.add(step -> step.setIsRepeatEnabled(true));
            touches.add(step -> step.setRepeatCount(wanted.repeatCount()));
        }
        if (wanted.repeatCurve() != null) {
            touches.add(step -> step.setRepeatCurve(wanted.repeatCurve()));
        }
        if (wanted.repeatVelocityEnd() != null) {
            touches.add(step -> step.setRepeatVelocityEnd(wanted.repeatVelocityEnd()));
        }
        if (wanted.repeatVelocityCurve() != null) {
            touches.add(step -> step.setRepeatVelocityCurve(wanted.repeatVelocityCurve()));
        }
    }

    private static Consumer<NoteStep> setter(NoteExpression expression) {
        if (expression.points().size() > 1) {
            throw new Refusal(Code.UNSUPPORTED, "Bitwig takes one value for a note's expression, not a curve.");
        }
        double value = expression.points().get(0).value();
        return switch (expression.kind()) {
            case TRANSPOSE -> step -> step.setTranspose(value);
            case GAIN -> step -> step.setGain(value);
            case PAN -> step -> step.setPan(value);
            case TIMBRE -> step -> step.setTimbre(value);
            case PRESSURE ->
                    throw new Refusal(Code.UNSUPPORTED, "Bitwig drops a note's pressure when an extension sets it.");
        };
    }

    private static NoteOccurrence occurrence(String name) {
        try {
            return NoteOccurrence.valueOf(name.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException unknown) {
            throw new Refusal(Code.INVALID, "Bitwig has no note occurrence `" + name + "`.");
        }
    }

    private static void addExpression(
            List<NoteExpression> found, NoteExpression.Kind kind, double value, double neutral) {
        if (Double.isFinite(value) && !Area.near(value, neutral)) {
            found.add(new NoteExpression(kind, List.of(new ExpressionPoint(0, value))));
        }
    }

    private static Double unlessZero(double value) {
        return value == 0 ? null : value;
    }

    /** Rounded, so that a whole velocity reads as whole again. */
    static double midiScale(double fraction) {
        return Math.round(Area.normalized(fraction) * MAX_VELOCITY * 1e3) / 1e3;
    }
}
