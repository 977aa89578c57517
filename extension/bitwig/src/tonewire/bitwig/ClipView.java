package tonewire.bitwig;

import com.bitwig.extension.controller.api.Clip;
import com.bitwig.extension.controller.api.ControllerHost;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.BooleanSupplier;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.HostClip;
import tonewire.protocol.HostNote;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.NotesFacet;

/**
 * Two cursors on one clip. A cursor can echo a write that its clip never took, so one only writes,
 * and all that is reported comes from the other.
 */
abstract class ClipView {
    /** A clip's notes were measured to be complete this long after a cursor reached it. Nothing marks the last. */
    static final int NOTES_MS = 700;

    /** Only the notes of huge clips were measured to take longer. */
    private static final int SMALL_CLIP_MS = 180;
    private static final int SMALL_CLIP_NOTES = 1000;

    final NoteGrid writer;
    final NoteGrid reader;
    final Quiet quiet;

    ClipView(ControllerHost host, Clip writerClip, Clip readerClip) {
        quiet = new Quiet(host);
        writer = new NoteGrid(writerClip, quiet);
        reader = new NoteGrid(readerClip, quiet);
    }

    /** Whether both cursors are on a clip. */
    abstract boolean isOn(ClipAddress address);

    /** The steps that put both cursors on a clip. */
    abstract Steps aim(ClipAddress address);

    /** The steps after which a clip can be read and written; none if it can be now. */
    Steps open(ClipAddress address) {
        if (isOn(address) && quiet.isQuiet() && fits()) {
            return new Steps();
        }
        return new Steps()
                .plan(() -> isOn(address) ? new Steps() : aim(address))
                .then(settle())
                .then(() -> {
                    if (!fits()) {
                        int resolution = NoteGrid.resolutionFor(reader.endBeats());
                        writer.show(resolution, 0);
                        reader.show(resolution, 0);
                        quiet.stir();
                    }
                })
                .then(settle())
                .then(() -> confirm(address));
    }

    /** Waits for a new clip's notes. They cut the wait short, at once if they differ from the last clip's. */
    Steps expect(Set<Cell> cells, Set<Cell> shownBefore) {
        BooleanSupplier arrived = () -> reader.cells().equals(cells) && writer.cells().equals(cells);
        boolean givesSign = !cells.isEmpty() && !cells.equals(shownBefore);
        return new Steps()
                .pause(givesSign ? 0 : cells.size() <= SMALL_CLIP_NOTES ? SMALL_CLIP_MS : NOTES_MS)
                .allow(() -> quiet.isQuiet() || arrived.getAsBoolean(), NOTES_MS)
                .then(() -> {
                    if (arrived.getAsBoolean()) {
                        quiet.rest();
                    }
                });
    }

    Steps settle() {
        return quiet.await("The clip keeps changing.");
    }

    /** A cursor slides to another clip without a sign, so this goes before every write. */
    void confirm(ClipAddress address) {
        if (!isOn(address)) {
            throw new Refusal(Code.CONFLICT, "The clip was moved, deleted or deselected meanwhile.");
        }
    }

    /** Changes the clip that the cursors are still on. */
    Steps change(ClipAddress address, Runnable action) {
        return new Steps().then(() -> confirm(address)).change(action);
    }

    /** Adds what only a cursor knows to what a clip's slot says. */
    HostClip describe(HostClip clip) {
        Clip shown = reader.clip;
        boolean loops = shown.isLoopEnabled().get();
        double playedBeats = shown.getPlayStop().get() - shown.getPlayStart().get();
        return clip.withLengthBeats(loops ? shown.getLoopLength().get() : playedBeats)
                .withOffsetBeats(shown.getPlayStart().get())
                .withLoopEnabled(loops)
                .withLoopStartBeats(shown.getLoopStart().get())
                .withLoopLengthBeats(shown.getLoopLength().get());
    }

    NotesFacet readNotes(ClipAddress address, HostClip clip) {
        SortedSet<Cell> cells = reader.cells();
        Notes.requireFewEnough(cells.size());
        int resolution = reader.stepsPerBeat();
        List<HostNote> notes = cells.stream().map(cell -> Notes.read(cell, reader.at(cell), resolution)).toList();
        List<String> limitations = List.of(
                "Starts are rounded down to 1/" + resolution
                        + " beat, and two notes of one key within that read as one.",
                "Notes before beat 0 or after beat " + NoteGrid.STEPS / resolution + " are not seen.",
                "Pressure is hidden, and every other expression reads as one value, not as its curve.");
        return new NotesFacet(address.trackId(), describe(clip).withNoteCount(notes.size()), notes, false, limitations)
                .withGridBeats(1.0 / resolution);
    }

    private boolean fits() {
        int resolution = NoteGrid.resolutionFor(reader.endBeats());
        return reader.stepsPerBeat() == resolution && writer.stepsPerBeat() == resolution;
    }
}
