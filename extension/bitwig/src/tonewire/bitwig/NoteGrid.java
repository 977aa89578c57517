package tonewire.bitwig;

import com.bitwig.extension.controller.api.Clip;
import com.bitwig.extension.controller.api.NoteStep;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * One clip cursor's window of steps and keys.
 *
 * <p>Asking all its cells would take seconds, so observers say where to look, and getStep() says
 * what is there. The step observer replays a clip but merges its channels; the note observer tells
 * channels apart but does not replay.
 */
final class NoteGrid {
    static final int STEPS = 16384;
    static final int KEYS = 128;
    /** Steps in a beat, finest first. Each was measured to keep its notes' places exactly. */
    static final List<Integer> RESOLUTIONS = List.of(96, 48, 24, 12, 4, 1);

    private static final int CHANNELS = 16;
    private static final int STEP_STARTS_NOTE = 2;

    final Clip clip;

    private final Set<Cell> startsOnSomeChannel = new HashSet<>();
    private final Set<Cell> announced = new HashSet<>();
    private int stepsPerBeat;
    private Runnable onChange = () -> {};

    NoteGrid(Clip clip, Quiet quiet) {
        this.clip = clip;
        Area.watch(clip.exists(), clip.getPlayStart(), clip.getPlayStop());
        Area.watch(clip.isLoopEnabled(), clip.getLoopStart(), clip.getLoopLength());
        clip.addStepDataObserver((step, pitch, state) -> {
            mark(startsOnSomeChannel, new Cell(step, pitch, 0), state == STEP_STARTS_NOTE);
            quiet.hear();
            onChange.run();
        });
        clip.addNoteStepObserver(note -> {
            mark(announced, new Cell(note.x(), note.y(), note.channel()), note.state() == NoteStep.State.NoteOn);
            onChange.run();
        });
        show(RESOLUTIONS.get(0), 0);
    }

    /** The finest resolution whose window holds a length. */
    static int resolutionFor(double lengthBeats) {
        return RESOLUTIONS.stream().filter(each -> lengthBeats * each <= STEPS).findFirst().orElse(1);
    }

    void onChange(Runnable listener) {
        onChange = listener;
    }

    int stepsPerBeat() {
        return stepsPerBeat;
    }

    /** Moves the window. Nothing may be read or written through it until its cursor is quiet. */
    void show(int newStepsPerBeat, int firstStep) {
        stepsPerBeat = newStepsPerBeat;
        clip.setStepSize(1.0 / stepsPerBeat);
        clip.scrollToStep(firstStep);
        clip.scrollToKey(0);
    }

    double endBeats() {
        return Math.max(clip.getPlayStop().get(), clip.getLoopStart().get() + clip.getLoopLength().get());
    }

    NoteStep at(Cell cell) {
        return clip.getStep(cell.channel(), cell.step(), cell.pitch());
    }

    boolean starts(Cell cell) {
        NoteStep note = at(cell);
        return note != null && note.state() == NoteStep.State.NoteOn;
    }

    /** Where notes start. */
    SortedSet<Cell> cells() {
        SortedSet<Cell> found = new TreeSet<>();
        for (Cell start : startsOnSomeChannel) {
            for (int channel = 0; channel < CHANNELS; channel++) {
                Cell cell = new Cell(start.step(), start.pitch(), channel);
                if (starts(cell)) {
                    found.add(cell);
                }
            }
        }
        announced.stream().filter(this::starts).forEach(found::add);
        return found;
    }

    private static void mark(Set<Cell> cells, Cell cell, boolean present) {
        if (present) {
            cells.add(cell);
        } else {
            cells.remove(cell);
        }
    }
}
