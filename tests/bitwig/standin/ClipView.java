package standin;

import com.bitwig.extension.callback.NoteStepChangedCallback;
import com.bitwig.extension.callback.StepDataChangedCallback;
import com.bitwig.extension.controller.api.NoteStep;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import standin.Clip.Note;
import standin.Clip.Place;
import standin.Project.Track;

/** A clip cursor: a window of steps, in which starts are rounded down and outside which writes are lost. */
final class ClipView extends View<ClipView.Placed> {
    record Placed(Track track, Clip clip) {}

    private record Cell(int channel, int x, int y) {}

    private record Window(double stepSize, int firstStep) {}

    private final int width;
    private final Lag<Placed> content;
    private final Lag<Placed> wholeContent;
    private final Map<Cell, Note> echoes = new HashMap<>();
    private final Object emptyStep = step(null, null);
    private Supplier<Node> pin;
    private Window requested = new Window(0.25, 0);
    private Window window = requested;
    private Map<Cell, Note> shown = Map.of();
    private List<Object> shownFor = List.of();
    private StepDataChangedCallback onStep;
    private NoteStepChangedCallback onNote;

    private ClipView(Supplier<Placed> target, int width) {
        super(new Aim<>(target, new Lag<>(Studio.CURSOR_TICKS, target)));
        this.width = width;
        content = new Lag<>(Studio.FIRST_NOTES_TICKS, target);
        wholeContent = new Lag<>(placed -> placed != null && placed.clip().notes.size() > Studio.NOTES_IN_FIRST_BATCH
                ? Studio.LAST_NOTES_TICKS : 1, target);
    }

    static ClipView inArranger(int width) {
        return new ClipView(
                () -> map(studio.project.arrangerClip, clip -> new Placed(studio.project.arrangerTrack, clip)), width);
    }

    /** Rule 12: its pin holds only while its track's cursor stays. Off a deleted clip it slides to another. */
    static ClipView inLauncher(Supplier<Track> cursorTrack, int width) {
        Clip[] held = {null};
        boolean[] pinned = {false};
        Supplier<Placed> target = () -> map(cursorTrack.get(), track -> {
            Project project = studio.project;
            Clip clip = pinned[0] && project.sceneOf(track, held[0]) >= 0 ? held[0] : track.selectedClip;
            for (int scene = 0; project.sceneOf(track, clip) < 0 && scene < project.scenes.size(); scene++) {
                clip = project.clip(track, scene);
            }
            return project.sceneOf(track, clip) < 0 ? null : new Placed(track, clip);
        });
        ClipView view = new ClipView(target, width);
        view.pin = () -> TrackCursor.pin(view, () -> pinned[0], on -> {
            held[0] = map(target.get(), Placed::clip);
            pinned[0] = on;
        });
        return view;
    }

    @Override
    boolean hasCursors() {
        return true;
    }

    @Override
    Object call(String name, Object[] arguments) {
        return switch (name) {
            case "exists" -> exists();
            case "isPinned" -> pin.get();
            case "getTrack" -> child(new TrackView(via(Placed::track), 0, 0));
            case "clipLauncherSlot" -> part((member, given) -> member.equals("sceneIndex")
                    ? value(-1, placed -> studio.project.sceneOf(placed.track(), placed.clip()))
                    : missing(member));
            case "setName" -> edit(placed -> placed.clip().name.set((String) arguments[0]));
            case "isLoopEnabled" -> settable(false, placed -> placed.clip().looping);
            case "getLoopLength" -> settable(0.0, placed -> placed.clip().loopLength);
            case "getPlayStart" -> settable(0.0, placed -> placed.clip().playStart);
            case "getPlayStop" -> value(0.0, placed -> placed.clip().playStop).onSet(ignored -> {});
            case "getLoopStart" -> value(0.0, placed -> placed.clip().loopStart.get()).onSet(beats -> edit(placed -> {
                placed.clip().loopStart.set((Double) beats);
                placed.clip().playStart.set((Double) beats);
            }));
            case "setStepSize" -> move(new Window((Double) arguments[0], requested.firstStep()));
            case "scrollToStep" -> move(new Window(requested.stepSize(), (Integer) arguments[0]));
            case "scrollToKey" -> null;
            case "addStepDataObserver" -> observe(name, () -> onStep = (StepDataChangedCallback) arguments[0]);
            case "addNoteStepObserver" -> observe(name, () -> onNote = (NoteStepChangedCallback) arguments[0]);
            case "getStep" -> shown.containsKey(cell(arguments)) ? step(cell(arguments), shown.get(cell(arguments)))
                    : emptyStep;
            case "setStep" -> setStep(cell(arguments),
                    new Note((Double) arguments[4], (Integer) arguments[3] / 127.0, Clip.DEFAULT_TRAITS));
            case "clearStep" -> editNote(cell(arguments), 0, 0, note -> null);
            case "moveStep" -> editNote(cell(arguments), (Integer) arguments[3], (Integer) arguments[4], note -> note);
            default -> missing(name);
        };
    }

    /** The step observer replays a clip but merges its channels. The note observer tells only of edits. */
    @Override
    void publishMore() {
        Clip clip = map(content.get(), Placed::clip);
        boolean isWhole = clip == map(wholeContent.get(), Placed::clip);
        List<Object> now = clip == null ? List.of() : List.of(clip, window, isWhole, clip.version, echoes.size());
        if (now.equals(shownFor)) {
            return;
        }
        boolean edited = !now.isEmpty() && !shownFor.isEmpty() && now.subList(0, 3).equals(shownFor.subList(0, 3));
        if (!edited) {
            echoes.clear();
        }
        Map<Cell, Note> before = shown;
        shownFor = now;
        shown = new HashMap<>(echoes);
        if (clip != null) {
            clip.notes.forEach((place, note) -> {
                int x = (int) Math.floor(place.start() / window.stepSize() + 1e-7) - window.firstStep();
                if (x >= 0 && x < width && (isWhole || shown.size() < Studio.NOTES_IN_FIRST_BATCH)) {
                    shown.putIfAbsent(new Cell(place.channel(), x, place.key()), note);
                }
            });
        }
        Set<Cell> cells = new HashSet<>(before.keySet());
        cells.addAll(shown.keySet());
        Set<Cell> occupied = merged(shown);
        Set<Cell> wasOccupied = merged(before);
        for (Cell cell : cells) {
            Cell merged = new Cell(0, cell.x(), cell.y());
            if (onStep != null && occupied.contains(merged) != wasOccupied.contains(merged)) {
                onStep.stepStateChanged(cell.x(), cell.y(), occupied.contains(merged) ? 2 : 0);
            }
            if (onNote != null && edited && !Objects.equals(before.get(cell), shown.get(cell))) {
                onNote.noteStepChanged((NoteStep) step(cell, shown.get(cell)));
            }
        }
    }

    private static Set<Cell> merged(Map<Cell, Note> notes) {
        Set<Cell> cells = new HashSet<>();
        notes.keySet().forEach(cell -> cells.add(new Cell(0, cell.x(), cell.y())));
        return cells;
    }

    private Object observe(String name, Runnable attach) {
        studio.requireInit(2, name);
        return run(attach);
    }

    /** Rule 19: until a new step size has settled, writes land by the old one. */
    private Object move(Window next) {
        requested = next;
        return run(() -> studio.later(Studio.STEP_SIZE_TICKS, () -> window = next));
    }

    private Object setStep(Cell cell, Note note) {
        if (cell.x() < 0 || cell.x() >= width) {
            return null;
        }
        if (studio.quirks.contains("echoes_notes")) {
            // Rule 21: this cursor shows the note, and the clip never has it.
            return run(() -> studio.later(1, () -> echoes.put(cell, note)));
        }
        Place place = new Place(cell.channel(), cell.y(), (window.firstStep() + cell.x()) * window.stepSize());
        return edit(placed -> placed.clip().put(place, note));
    }

    private Object editNote(Cell cell, int steps, int keys, UnaryOperator<Note> change) {
        Window used = window;
        return edit(placed -> {
            Clip clip = placed.clip();
            Place place = clip.within(
                    cell.channel(), cell.y(), (used.firstStep() + cell.x()) * used.stepSize(), used.stepSize());
            if (place != null) {
                Note changed = change.apply(clip.notes.get(place));
                clip.remove(place);
                if (changed != null) {
                    clip.put(new Place(place.channel(), place.key() + keys, place.start() + steps * used.stepSize()),
                            changed);
                }
            }
        });
    }

    /** Setters work only on a note that the cursor shows. Gain reads back doubled, and pressure not at all. */
    private Object step(Cell cell, Note note) {
        return part((name, arguments) -> {
            if (name.startsWith("set")) {
                String trait = Character.toLowerCase(name.charAt(3)) + name.substring(4);
                if (note == null || trait.equals("pressure")) {
                    return null;
                }
                return editNote(cell, 0, 0, old -> trait.equals("recurrence")
                        ? old.with("recurrenceLength", arguments[0]).with("recurrenceMask", arguments[1])
                        : old.with(trait, arguments[0]));
            }
            return switch (name) {
                case "state" -> note == null ? NoteStep.State.Empty : NoteStep.State.NoteOn;
                case "channel" -> cell.channel();
                case "x" -> cell.x();
                case "y" -> cell.y();
                case "duration" -> note.duration();
                case "velocity" -> (double) (float) note.velocity();
                case "gain" -> (Double) note.traits().get(name) * 2;
                case "pressure" -> 0.0;
                default -> note.traits().get(name);
            };
        }).proxy(NoteStep.class);
    }

    private static Cell cell(Object[] arguments) {
        return new Cell((Integer) arguments[0], (Integer) arguments[1], (Integer) arguments[2]);
    }
}
