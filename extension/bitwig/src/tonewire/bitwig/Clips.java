package tonewire.bitwig;

import com.bitwig.extension.controller.api.Clip;
import com.bitwig.extension.controller.api.ClipLauncherSlot;
import com.bitwig.extension.controller.api.ControllerHost;
import com.bitwig.extension.controller.api.SettableDoubleValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.ControllerStep;
import tonewire.protocol.CreateLauncherClip;
import tonewire.protocol.DeleteClip;
import tonewire.protocol.EditNotes;
import tonewire.protocol.FilledSlot;
import tonewire.protocol.HostClip;
import tonewire.protocol.HostNote;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.HostQuery;
import tonewire.protocol.LaunchClip;
import tonewire.protocol.LauncherClipsFacet;
import tonewire.protocol.LauncherPlaybackProbe;
import tonewire.protocol.LauncherSlotsFacet;
import tonewire.protocol.NotesFacet;
import tonewire.protocol.SelectedClipFacet;
import tonewire.protocol.StopClips;
import tonewire.protocol.UpdateClip;

/** Launcher clips, the selected arranger clip, and their notes. */
final class Clips implements Area {
    /** Each note that is set by itself is an undo step, and many would push out the user's own. */
    private static final int MOST_NOTES_STEP_BY_STEP = 16;

    private final Rows rows;
    private final Selection selection;
    private final LauncherView launcher;
    private final ArrangerView arranger;
    private final List<ClipAddress> loading = new ArrayList<>();

    Clips(ControllerHost host, Rows rows, Selection selection) {
        this.rows = rows;
        this.selection = selection;
        launcher = new LauncherView(host, rows, selection);
        arranger = new ArrangerView(host, selection.watch.operators);
    }

    static boolean isLaunched(ClipLauncherSlot slot) {
        return slot.isPlaying().get() || slot.isPlaybackQueued().get();
    }

    @Override
    public Steps reach(HostQuery query) {
        return switch (query.kind()) {
            case NotesFacet.KIND -> open(address(query));
            case SelectedClipFacet.KIND -> arranger.quiet.isQuiet() ? new Steps() : arranger.settle();
            default -> new Steps();
        };
    }

    @Override
    public LauncherClipsFacet readLauncherClips(HostQuery query) {
        Row row = selection.row(query);
        List<HostClip> clips = new ArrayList<>();
        for (int scene = 0; scene < rows.sceneCount(); scene++) {
            if (row.slots.get(scene).hasContent().get()) {
                clips.add(describe(new ClipAddress(row.id(), scene)));
            }
        }
        return new LauncherClipsFacet(row.id(), clips, rows.sceneTotal() <= Row.SCENES);
    }

    @Override
    public LauncherSlotsFacet readLauncherSlots(HostQuery query) {
        List<FilledSlot> filled = new ArrayList<>();
        for (Row row : rows.present()) {
            for (int scene = 0; scene < rows.sceneCount(); scene++) {
                if (row.slots.get(scene).hasContent().get()) {
                    filled.add(new FilledSlot(row.index, scene, row.slots.get(scene).name().get()));
                }
            }
        }
        return new LauncherSlotsFacet(filled);
    }

    @Override
    public LauncherPlaybackProbe readLauncherPlayback(HostQuery query) {
        Row row = selection.row(query);
        LauncherPlaybackProbe playback = new LauncherPlaybackProbe(row.id());
        for (int scene = 0; scene < rows.sceneCount(); scene++) {
            if (row.slots.get(scene).isPlaying().get()) {
                playback = playback.withPlayingSceneIndex(scene);
            }
            if (row.slots.get(scene).isPlaybackQueued().get()) {
                playback = playback.withQueuedSceneIndex(scene);
            }
        }
        return playback;
    }

    @Override
    public NotesFacet readNotes(HostQuery query) {
        ClipAddress address = address(query);
        return view(address).readNotes(address, describe(address));
    }

    @Override
    public SelectedClipFacet readSelectedClip(HostQuery query) {
        ClipAddress address = arranger.selected();
        return new SelectedClipFacet(address.trackId(), arranger.describe(describe(address)));
    }

    @Override
    public Steps createLauncherClip(CreateLauncherClip write) {
        ClipAddress address = emptySlot(write.trackId(), write.sceneIndex());
        int wholeBeats = (int) Math.ceil(requireLength(write.lengthBeats()));
        List<HostNote> notes = write.notes();
        boolean onGrid = NoteEdit.check(notes, wholeBeats);
        UpdateClip shape = new UpdateClip(address.trackId(), address.clipId())
                .withName(write.name())
                .withLoopEnabled(true)
                .withLoopStartBeats(0.0)
                .withLoopLengthBeats(write.lengthBeats());
        rows.requireUnfolded(address.trackId());
        List<ControllerStep> controllers = Objects.requireNonNullElse(write.controllers(), List.of());
        if (!controllers.isEmpty() && !MidiFile.holds(notes)) {
            throw new Refusal(Code.UNSUPPORTED, "Controller lanes come only with notes that one MIDI channel holds.");
        }
        boolean isSmall = onGrid && notes.size() <= MOST_NOTES_STEP_BY_STEP && controllers.isEmpty();
        if (isSmall || !MidiFile.holds(notes)) {
            EditNotes insertion = new EditNotes(address.trackId(), address.clipId(), List.of(), List.of(), notes);
            return fill(address, row -> row.track.createNewLauncherClip(write.sceneIndex(), wholeBeats))
                    .afterwards(enter(address, List.of())
                            .plan(() -> editNotes(insertion))
                            .plan(() -> updateClip(shape)));
        }
        // A file is the one measured way to place notes between a cursor's steps, and it is one undo step.
        MidiFile file = new MidiFile(notes, controllers, wholeBeats);
        Consumer<Row> load = row -> row.slots.get(write.sceneIndex()).replaceInsertionPoint().insertFile(file.path());
        return file.written().then(fill(address, load)).afterwards(enter(address, notes).plan(() -> updateClip(shape)));
    }

    @Override
    public Steps updateClip(UpdateClip write) {
        ClipAddress address = address(write.trackId(), write.clipId());
        if (write.muted() != null) {
            throw new Refusal(Code.UNSUPPORTED, "Bitwig lets no extension mute a clip.");
        }
        if (address.isInArranger() && (write.name() != null || write.colour() != null)) {
            throw new Refusal(
                    Code.UNSUPPORTED, "An arranger clip's name and colour cannot be read back, so they are not set.");
        }
        if (write.loopLengthBeats() != null) {
            requireLength(write.loopLengthBeats());
        }
        return open(address).plan(() -> update(view(address), address, write));
    }

    @Override
    public Steps editNotes(EditNotes write) {
        ClipAddress address = address(write.trackId(), write.clipId());
        requireNoteTrack(address.trackId());
        return open(address).plan(() -> new NoteEdit(view(address), address, write).steps());
    }

    @Override
    public Steps deleteClip(DeleteClip write) {
        ClipAddress address = address(write.trackId(), write.clipId());
        if (address.isInArranger()) {
            throw new Refusal(Code.UNSUPPORTED, "Bitwig lets no extension delete an arranger clip.");
        }
        return new Steps()
                .change(slot(address)::deleteObject)
                .require(() -> !slot(address).hasContent().get(), STRUCTURE_LIMIT_MS, "Bitwig still shows the clip.");
    }

    @Override
    public Steps launchClip(LaunchClip write) {
        ClipAddress address = ClipAddress.filled(rows, write.trackId(), write.sceneIndex());
        return new Steps().change(slot(address)::launch).eventually(() -> isLaunched(slot(address)));
    }

    @Override
    public Steps stopClips(StopClips write) {
        Row row = rows.get(write.trackId());
        return new Steps()
                .change(() -> {
                    row.track.stop();
                    row.track.returnToArrangement();
                })
                .eventually(() -> rows.get(write.trackId()).slots.stream()
                        .allMatch(slot -> !isLaunched(slot) || slot.isStopQueued().get()));
    }

    private Steps fill(ClipAddress address, Consumer<Row> create) {
        return selection.borrow(address.trackId())
                .then(() -> emptySlot(address.trackId(), address.sceneIndex()))
                .change(() -> create.accept(rows.get(address.trackId())))
                .then(() -> loading.add(address))
                .then(() -> selection.watch.clips.noteMade(address.trackId(), rows.sceneName(address.sceneIndex())))
                .atTheEnd(loading::clear)
                .gives(address::clipId);
    }

    /**
     * Waits for a new clip, and only then aims at it, afresh: the cursors may be on one that was here
     * before. It is known by its notes, since the user may have moved another into its place.
     */
    private Steps enter(ClipAddress address, List<HostNote> loaded) {
        return new Steps()
                // Bitwig selects each clip as it arrives, which would draw the cursors away.
                .allow(() -> loading.stream().allMatch(each -> slot(each).hasContent().get()), STRUCTURE_LIMIT_MS)
                .then(loading::clear)
                .require(() -> slot(address).hasContent().get(), STRUCTURE_LIMIT_MS, "Bitwig showed no new clip.")
                .plan(() -> {
                    Set<Cell> shownBefore = launcher.reader.cells();
                    Set<Cell> cells = NoteEdit.cellsOf(loaded, launcher.reader.stepsPerBeat());
                    return launcher.aim(address).then(launcher.expect(cells, shownBefore));
                })
                .plan(() -> open(address))
                .plan(() -> NoteEdit.finish(launcher, address, loaded));
    }

    private Steps update(ClipView view, ClipAddress address, UpdateClip write) {
        Clip written = view.writer.clip;
        Clip read = view.reader.clip;
        Steps steps = new Steps();
        if (write.loopStartBeats() != null && !Area.near(read.getLoopStart().get(), write.loopStartBeats())) {
            // Moving the loop drags the play start along, so that is put back.
            double playStart = read.getPlayStart().get();
            steps.then(set(view, address, Clip::getLoopStart, write.loopStartBeats()))
                    .allow(() -> Area.near(read.getLoopStart().get(), write.loopStartBeats()), STRUCTURE_LIMIT_MS)
                    .plan(() -> set(view, address, Clip::getPlayStart, playStart));
        }
        if (write.loopLengthBeats() != null) {
            steps.plan(() -> set(view, address, Clip::getLoopLength, write.loopLengthBeats()));
        }
        if (write.loopEnabled() != null && read.isLoopEnabled().get() != write.loopEnabled()) {
            steps.then(view.change(address, () -> written.isLoopEnabled().set(write.loopEnabled())))
                    .allow(() -> read.isLoopEnabled().get() == write.loopEnabled(), STRUCTURE_LIMIT_MS);
        }
        if (write.name() != null) {
            steps.then(view.change(address, () -> written.setName(write.name())))
                    .allow(() -> slot(address).name().get().equals(write.name()), STRUCTURE_LIMIT_MS);
        }
        if (write.colour() != null) {
            steps.then(view.change(address, () -> Colours.write(slot(address).color(), write.colour())))
                    .eventually(() -> Colours.shows(slot(address).color(), write.colour()));
        }
        return steps;
    }

    private static Steps set(
            ClipView view, ClipAddress address, Function<Clip, SettableDoubleValue> time, double beats) {
        if (Area.near(time.apply(view.reader.clip).get(), beats)) {
            return new Steps();
        }
        return view.change(address, () -> time.apply(view.writer.clip).set(beats))
                .allow(() -> Area.near(time.apply(view.reader.clip).get(), beats), STRUCTURE_LIMIT_MS);
    }

    private HostClip describe(ClipAddress address) {
        HostClip.Content content = switch (rows.get(address.trackId()).type()) {
            case INSTRUMENT -> HostClip.Content.NOTES;
            case AUDIO -> HostClip.Content.AUDIO;
            default -> HostClip.Content.UNKNOWN;
        };
        if (address.isInArranger()) {
            return new HostClip(address.clipId(), "", content);
        }
        return new HostClip(address.clipId(), slot(address).name().get(), content)
                .withSceneIndex(address.sceneIndex())
                .withColour(Colours.read(slot(address).color()));
    }

    private Steps open(ClipAddress address) {
        return view(address).open(address);
    }

    private ClipView view(ClipAddress address) {
        return address.isInArranger() ? arranger : launcher;
    }

    private ClipLauncherSlot slot(ClipAddress address) {
        return address.slot(rows);
    }

    private ClipAddress address(HostQuery query) {
        String trackId = selection.row(query).id();
        if (query.clipId() != null) {
            return address(trackId, query.clipId());
        }
        if (query.sceneIndex() == null) {
            throw new Refusal(Code.INVALID, "Name the clip by `clip_id` or `scene_index`.");
        }
        return ClipAddress.filled(rows, trackId, query.sceneIndex());
    }

    private ClipAddress address(String trackId, String clipId) {
        ClipAddress selected = new ClipAddress(rows.get(trackId).id(), ClipAddress.SELECTED_IN_ARRANGER);
        return clipId.equals(selected.clipId()) ? selected : ClipAddress.filled(rows, trackId, clipId);
    }

    private ClipAddress emptySlot(String trackId, int sceneIndex) {
        requireNoteTrack(trackId);
        ClipAddress address = ClipAddress.empty(rows, trackId, sceneIndex);
        if (loading.contains(address)) {
            throw address.taken();
        }
        return address;
    }

    private void requireNoteTrack(String trackId) {
        Row row = rows.get(trackId);
        if (!row.holdsNotes()) {
            throw new Refusal(Code.INVALID, row.name() + " cannot hold notes.");
        }
    }

    private static double requireLength(double lengthBeats) {
        if (lengthBeats <= 0) {
            throw new Refusal(Code.INVALID, "A clip or loop needs a length above 0.");
        }
        return lengthBeats;
    }
}
