package tonewire.bitwig;

import com.bitwig.extension.controller.api.NoteStep;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.EditNotes;
import tonewire.protocol.HostNote;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.NoteUpdate;

/**
 * One batch of edits to an open clip. All of it is checked before any of it is written.
 *
 * <p>Notes are changed in place, so that they keep the curves that the API hides. Bitwig trims a
 * note that another lands on, so notes shrink before they move and grow afterwards.
 */
final class NoteEdit {
    /** Holds every tick of a MIDI file with 480 or 960 to the beat. */
    static final int FINE_STEPS_PER_BEAT = 960;

    private static final double ROUNDING_STEPS = 1e-4;

    private record Update(Cell from, Cell to, double oldBeats, double newBeats, Double velocity) {}

    private record Insertion(HostNote note, Cell cell, boolean onGrid, List<Consumer<NoteStep>> touches) {}

    private final ClipView view;
    private final ClipAddress address;
    private final int resolution;
    private final SortedSet<Cell> expected;
    private final List<Cell> removals = new ArrayList<>();
    private final List<Update> updates = new ArrayList<>();
    private final List<MoveOrder.Move> moves;
    private final List<Insertion> insertions;

    NoteEdit(ClipView view, ClipAddress address, EditNotes edit) {
        this.view = view;
        this.address = address;
        resolution = view.reader.stepsPerBeat();
        expected = view.reader.cells();
        Map<String, Cell> untouched = new HashMap<>();
        expected.forEach(cell -> untouched.put(Notes.id(cell, resolution), cell));
        edit.remove().forEach(id -> removals.add(Notes.take(untouched, id)));
        edit.update().forEach(update -> updates.add(plan(Notes.take(untouched, update.noteId()), update)));
        Set<Cell> taken = new HashSet<>(untouched.values());
        updates.forEach(update -> claim(taken, update.to()));
        insertions = plan(edit.insert(), resolution, taken);
        Stream<Cell> used = Stream.concat(expected.stream(), updates.stream().map(Update::to));
        moves = new MoveOrder(used.map(Cell::pitch).collect(Collectors.toSet())).of(updates.stream()
                .filter(update -> !update.from().equals(update.to()))
                .map(update -> new MoveOrder.Move(update.from(), update.to(), shrunkSteps(update)))
                .toList());
    }

    /** Refuses notes that a new clip could not take, and tells whether all lie on its cursors' steps. */
    static boolean check(List<HostNote> notes, double lengthBeats) {
        return plan(notes, NoteGrid.resolutionFor(lengthBeats), new HashSet<>()).stream().allMatch(Insertion::onGrid);
    }

    /** Where notes would show in a window that is long enough. */
    static Set<Cell> cellsOf(List<HostNote> notes, int resolution) {
        return notes.stream()
                .map(note -> new Cell(
                        (int) Math.floor(note.startBeats() * resolution + ROUNDING_STEPS),
                        note.pitch(),
                        note.channel()))
                .collect(Collectors.toSet());
    }

    /** Checks that a clip holds just the notes of a MIDI file, and gives them what such a file cannot. */
    static Steps finish(ClipView view, ClipAddress address, List<HostNote> notes) {
        NoteEdit edit = new NoteEdit(
                view, address, new EditNotes(address.trackId(), address.clipId(), List.of(), List.of(), List.of()));
        List<Insertion> loaded = plan(notes, edit.resolution, new HashSet<>());
        if (!edit.expected.equals(loaded.stream().map(Insertion::cell).collect(Collectors.toSet()))) {
            throw new Refusal(Code.CONFLICT, "The new clip does not hold the notes that were sent.");
        }
        return edit.touchUp(loaded);
    }

    Steps steps() {
        Steps steps = new Steps();
        if (!removals.isEmpty() || !updates.isEmpty()) {
            steps.then(batch(this::clearAndMove));
        }
        steps.then(batch(this::resizeAndInsert));
        Map<Integer, List<Insertion>> pages = new TreeMap<>();
        for (Insertion insertion : insertions) {
            if (!insertion.onGrid()) {
                pages.computeIfAbsent(fineStep(insertion.note()) / NoteGrid.STEPS, page -> new ArrayList<>())
                        .add(insertion);
            }
        }
        pages.forEach((page, notes) -> steps.then(showWriter(FINE_STEPS_PER_BEAT, page * NoteGrid.STEPS))
                .then(batch(() -> notes.forEach(each -> insert(each, fineStep(each.note()) % NoteGrid.STEPS)))));
        if (!pages.isEmpty()) {
            steps.then(showWriter(resolution, 0));
        }
        return steps.then(touchUp(insertions));
    }

    /** Setters work only on a note that the writing cursor has seen, so they come last. */
    private Steps touchUp(List<Insertion> inserted) {
        if (inserted.stream().allMatch(insertion -> insertion.touches().isEmpty())) {
            return view.settle();
        }
        return view.settle()
                .then(batch(() -> inserted.forEach(insertion ->
                        insertion.touches().forEach(touch -> touch.accept(view.writer.at(insertion.cell()))))))
                .then(view.settle());
    }

    /** Writes in one turn, then waits until the other cursor sees exactly the notes that should be there. */
    private Steps batch(Runnable writes) {
        return new Steps()
                .then(() -> {
                    if (!view.reader.cells().equals(expected)) {
                        throw new Refusal(Code.CONFLICT, "The clip's notes were changed meanwhile.");
                    }
                })
                .then(view.change(address, writes))
                .pause(1)
                .require(() -> view.reader.cells().equals(expected), Area.STRUCTURE_LIMIT_MS,
                        "The clip did not take the notes.")
                .then(view.quiet::hear);
    }

    private void clearAndMove() {
        for (Cell cell : removals) {
            view.writer.clip.clearStep(cell.channel(), cell.step(), cell.pitch());
            expected.remove(cell);
        }
        for (Update update : updates) {
            if (update.newBeats() < update.oldBeats()) {
                view.writer.at(update.from()).setDuration(update.newBeats());
            }
            if (update.velocity() != null) {
                view.writer.at(update.from()).setVelocity(update.velocity() / Notes.MAX_VELOCITY);
            }
        }
        for (MoveOrder.Move move : moves) {
            Cell from = move.from();
            int steps = move.to().step() - from.step();
            int keys = move.to().pitch() - from.pitch();
            view.writer.clip.moveStep(from.channel(), from.step(), from.pitch(), steps, keys);
            expected.remove(from);
            expected.add(move.to());
        }
    }

    private void resizeAndInsert() {
        for (Update update : updates) {
            if (update.newBeats() > update.oldBeats()) {
                view.writer.at(update.to()).setDuration(update.newBeats());
            }
        }
        insertions.stream().filter(Insertion::onGrid).forEach(insertion -> insert(insertion, insertion.cell().step()));
    }

    private void insert(Insertion insertion, int step) {
        HostNote note = insertion.note();
        view.writer.clip.setStep(
                note.channel(), step, note.pitch(), (int) Math.round(note.velocity()), note.durationBeats());
        expected.add(insertion.cell());
    }

    private Steps showWriter(int stepsPerBeat, int firstStep) {
        return new Steps().then(() -> view.writer.show(stepsPerBeat, firstStep)).then(view.quiet::stir)
                .then(view.settle());
    }

    private Update plan(Cell from, NoteUpdate update) {
        if (update.channel() != null && update.channel() != from.channel()) {
            throw new Refusal(
                    Code.UNSUPPORTED, "Bitwig cannot change a note's channel.", "Remove the note and insert another.");
        }
        int step = update.startBeats() == null ? from.step() : stepOf(update.startBeats(), resolution);
        if (update.startBeats() != null && !isOnGrid(update.startBeats(), resolution)) {
            throw new Refusal(
                    Code.UNSUPPORTED,
                    "Bitwig moves a note only by steps of 1/" + resolution + " beat.",
                    "Remove the note and insert another.");
        }
        double oldBeats = view.reader.at(from).duration();
        return new Update(
                from,
                new Cell(step, update.pitch() == null ? from.pitch() : update.pitch(), from.channel()),
                oldBeats,
                update.durationBeats() == null ? oldBeats : update.durationBeats(),
                update.velocity());
    }

    private static List<Insertion> plan(List<HostNote> notes, int resolution, Set<Cell> taken) {
        List<Insertion> planned = new ArrayList<>();
        for (HostNote note : notes) {
            Cell cell = new Cell(stepOf(note.startBeats(), resolution), note.pitch(), note.channel());
            claim(taken, cell);
            if (!isOnGrid(note.startBeats(), FINE_STEPS_PER_BEAT)) {
                throw new Refusal(
                        Code.UNSUPPORTED,
                        "A note at beat " + note.startBeats() + " would be moved: starts must lie on 1/"
                                + FINE_STEPS_PER_BEAT + " of a beat.",
                        "Round the start.");
            }
            planned.add(
                    new Insertion(note, cell, isOnGrid(note.startBeats(), resolution), Notes.finishingTouches(note)));
        }
        return planned;
    }

    private int shrunkSteps(Update update) {
        double beats = Math.min(update.oldBeats(), update.newBeats());
        return Math.max(1, (int) Math.ceil(beats * resolution - ROUNDING_STEPS));
    }

    private static void claim(Set<Cell> taken, Cell cell) {
        if (!taken.add(cell)) {
            throw new Refusal(Code.CONFLICT, "Two notes of key " + cell.pitch() + " would start on the same step.");
        }
    }

    private static int stepOf(double beats, int resolution) {
        int step = (int) Math.floor(beats * resolution + ROUNDING_STEPS);
        if (step < 0 || step >= NoteGrid.STEPS) {
            throw new Refusal(
                    Code.LIMIT_EXCEEDED,
                    "Bitwig would lose a note at beat " + beats + ": this clip is open from beat 0 to "
                            + NoteGrid.STEPS / resolution + ".");
        }
        return step;
    }

    static boolean isOnGrid(double beats, int stepsPerBeat) {
        return Math.abs(beats - Math.rint(beats * stepsPerBeat) / stepsPerBeat) < 1e-6;
    }

    private static int fineStep(HostNote note) {
        return (int) Math.round(note.startBeats() * FINE_STEPS_PER_BEAT);
    }
}
