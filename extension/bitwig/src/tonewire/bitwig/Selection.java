package tonewire.bitwig;

import com.bitwig.extension.controller.api.ControllerHost;
import com.bitwig.extension.controller.api.CursorDevice;
import com.bitwig.extension.controller.api.CursorDeviceFollowMode;
import com.bitwig.extension.controller.api.CursorTrack;
import com.bitwig.extension.controller.api.DeviceChain;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.HostDevice;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.HostQuery;
import tonewire.protocol.SelectionFacet;
import tonewire.protocol.TrackType;

/**
 * The user's selected track, device and launcher slot.
 *
 * <p>Aiming any cursor moves what the user sees as selected. So the selection is borrowed for
 * that and given back before the exchange ends, and meanwhile it reads as the user left it.
 */
final class Selection {
    /** A plug-in answers from another process, and nothing says when its values have arrived. */
    private static final int PLUG_IN_MS = 1000;

    final CursorDevice device;
    final Quiet quiet;
    final Quiet plugInQuiet;
    final DeviceIds deviceIds = new DeviceIds();
    final Watch watch;

    private final Rows rows;
    private final BooleanSupplier recording;
    private final CursorTrack track;
    private final DeviceChain parentChain;
    private final Chain siblings;
    private final Set<String> borrowedFor = new HashSet<>();
    private SelectionFacet borrowed;
    private ClipAddress borrowedSlot;

    Selection(ControllerHost host, Rows rows, Watch watch, BooleanSupplier recording) {
        this.watch = watch;
        watch.excuse(id -> borrowed != null && (borrowedFor.contains(id) || borrowedFor.contains(null)));
        this.rows = rows;
        this.recording = recording;
        quiet = new Quiet(host);
        plugInQuiet = new Quiet(host);
        track = host.createCursorTrack("tonewire-selection", "Tonewire", 0, 0, true);
        device = track.createCursorDevice("tonewire-device", "Tonewire", 0, CursorDeviceFollowMode.FOLLOW_SELECTION);
        parentChain = device.deviceChain();
        siblings = new Chain(device::createSiblingsDeviceBank, rows.matchers);
        Area.watch(track.exists(), track.name(), parentChain.name());
        device.isPlugin().addValueObserver(plugIn -> noteMove());
        track.channelId().addValueObserver(id -> {
            noteMove();
            watch.noteSelected(id);
            // The bank may learn of a new track later in this turn.
            host.scheduleTask(() -> rows.noteSelected(id), 0);
        });
        device.exists().addValueObserver(exists -> noteMove());
        device.isNested().addValueObserver(nested -> noteMove());
        device.name().addValueObserver(name -> noteMove());
        device.position().addValueObserver(position -> noteMove(), -1);
    }

    /** What the user has selected. */
    SelectionFacet describe() {
        return borrowed != null ? borrowed : shown();
    }

    /** The track that a query names. */
    Row row(HostQuery query) {
        if (query.trackId() != null) {
            return rows.get(query.trackId());
        }
        if (query.trackIndex() != null) {
            return rows.at(query.trackIndex());
        }
        return rows.get(requireSelected(describe().trackId()));
    }

    /** What the cursors are on, borrowed or not. */
    SelectionFacet shown() {
        String trackId = shownTrackId();
        if (trackId == null) {
            return new SelectionFacet();
        }
        Row row = rows.find(trackId);
        return new SelectionFacet()
                .withTrackId(trackId)
                .withTrackIndex(row == null ? null : row.index)
                .withTrackName(row == null ? track.name().get() : row.name())
                .withDevice(row == null ? null : shownDevice());
    }

    boolean shows(String instanceId) {
        HostDevice current = shown().device();
        return current != null && current.instanceId().equals(instanceId);
    }

    Level topLevel(String trackId) {
        return level(trackId, trackId, rows.get(trackId).chain, false);
    }

    /** The level that the device cursor is on, or else the top level of the cursor's track. */
    Level shownLevel() {
        String trackId = requireSelected(shownTrackId());
        if (device.exists().get() && device.isNested().get()) {
            return level(trackId, trackId + "/" + parentChain.name().get(), siblings, true);
        }
        return topLevel(trackId);
    }

    /** The level that holds a device. */
    Level levelOf(String trackId, String instanceId) {
        Level top = topLevel(trackId);
        if (top.ids().contains(instanceId)) {
            return top;
        }
        if (trackId.equals(shownTrackId()) && shownLevel().ids().contains(instanceId)) {
            return shownLevel();
        }
        throw new Refusal(
                Code.NOT_FOUND,
                "Device " + instanceId + " is not on that track, or its chain has changed.",
                "List the devices again.");
    }

    /** The steps after which the cursors show the user's selection, at rest; none if they do. */
    Steps asTheUserLeftIt() {
        return borrowed == null && quiet.isQuiet() ? new Steps() : giveBack().then(settle());
    }

    Steps settle() {
        return quiet.await("Bitwig's selection keeps changing.");
    }

    /** Remembers the user's selection, before a cursor is aimed at a track. A new one has no id yet. */
    Steps borrow(String trackId) {
        return new Steps().plan(() -> borrowed == null ? settle() : new Steps()).then(() -> {
            if (!Objects.equals(trackId, shownTrackId()) && recording.getAsBoolean()) {
                throw new Refusal(
                        Code.CONFLICT,
                        "Reaching another track would move the selection, which can disarm the one that records.",
                        "Try again when Bitwig has stopped recording.");
            }
            rows.holdArming(true);
            borrowedSlot = borrowed == null ? selectedSlot() : borrowedSlot;
            borrowed = describe();
            borrowedFor.add(trackId);
        });
    }

    /** Notes that Bitwig has selected a track for us, as it does a new one. */
    void lent(String trackId) {
        borrowedFor.remove(null);
        borrowedFor.add(trackId);
    }

    /** Makes whatever is selected next the user's selection. */
    void keep() {
        borrowed = null;
        borrowedFor.clear();
        rows.holdArming(false);
    }

    Steps giveBack() {
        return new Steps().plan(() -> {
            SelectionFacet original = borrowed;
            if (original == null) {
                return new Steps();
            }
            Set<String> armed = rows.armedIds();
            Steps back = settle().attempt(new Steps().plan(this::backToSlot), gone -> {}).plan(() -> {
                // A click of the user's since then outranks what they had selected before.
                if (original.trackId() == null || !borrowedFor.contains(shownTrackId())) {
                    return new Steps();
                }
                Steps steps = toTrack(original.trackId())
                        .then(() -> rows.arm(armed))
                        .allow(() -> rows.showsArmed(armed), Area.STRUCTURE_LIMIT_MS);
                if (original.device() != null) {
                    steps.plan(() -> toDevice(original.trackId(), original.device().instanceId()));
                }
                return steps;
            });
            // What was selected may be gone, or nested where no cursor can be sent.
            return new Steps().attempt(back, gone -> {}).attempt(settle(), restless -> {}).then(() -> {
                keep();
                watch.noteSelected(shownTrackId());
                rows.noteSelected(shownTrackId());
            });
        });
    }

    Steps toTrack(String trackId) {
        return new Steps().plan(() -> {
            if (trackId.equals(shownTrackId())) {
                return new Steps();
            }
            track.selectChannel(rows.get(trackId).track);
            quiet.stir();
            return new Steps()
                    .require(() -> trackId.equals(shownTrackId()), Area.STRUCTURE_LIMIT_MS,
                            "Bitwig did not select the track.")
                    .then(settle());
        });
    }

    /** The steps that borrow the cursor for a device; none if it rests there. */
    Steps reach(String trackId, String instanceId) {
        levelOf(trackId, instanceId);
        return shows(instanceId) && quiet.isQuiet()
                ? new Steps() : settle().then(borrow(trackId)).then(toDevice(trackId, instanceId));
    }

    Steps toDevice(String trackId, String instanceId) {
        return toTrack(trackId).plan(() -> {
            if (shows(instanceId)) {
                return settle();
            }
            Level level = levelOf(trackId, instanceId);
            device.selectDevice(level.chain().device(level.ids().indexOf(instanceId)));
            quiet.stir();
            return new Steps()
                    .require(() -> shows(instanceId), Area.STRUCTURE_LIMIT_MS, "Bitwig did not select the device.")
                    .then(settle());
        });
    }

    private void noteMove() {
        quiet.stir();
        if (device.isPlugin().get()) {
            plugInQuiet.stir(PLUG_IN_MS);
        }
    }

    /** Or else the user's next key press would act on a clip that we opened, and its editor would show it. */
    private Steps backToSlot() {
        ClipAddress now = selectedSlot();
        if (now == null || now.equals(borrowedSlot) || !borrowedFor.contains(now.trackId())) {
            return new Steps();
        }
        ClipAddress back = borrowedSlot == null ? emptySlot() : borrowedSlot;
        if (back == null) {
            return new Steps();
        }
        rows.get(back.trackId()).track.selectSlot(back.sceneIndex());
        borrowedFor.add(back.trackId());
        quiet.stir();
        return settle();
    }

    /** No call selects nothing. The last slots are the least likely to be filled. */
    private ClipAddress emptySlot() {
        ClipAddress last = null;
        for (Row row : rows.present()) {
            boolean hasSlots = row.type() != TrackType.MASTER && row.type() != TrackType.GROUP;
            for (int scene = 0; hasSlots && scene < rows.sceneCount(); scene++) {
                last = row.slots.get(scene).hasContent().get() ? last : new ClipAddress(row.id(), scene);
            }
        }
        return last;
    }

    private ClipAddress selectedSlot() {
        for (Row row : rows.present()) {
            for (int scene = 0; scene < rows.sceneCount(); scene++) {
                if (row.slots.get(scene).isSelected().get()) {
                    return new ClipAddress(row.id(), scene);
                }
            }
        }
        return null;
    }

    private static String requireSelected(String trackId) {
        if (trackId == null) {
            throw new Refusal(Code.NOT_FOUND, "No track is selected.", "Select a track.");
        }
        return trackId;
    }

    private String shownTrackId() {
        String trackId = track.channelId().get();
        return track.exists().get() && !trackId.isEmpty() ? trackId : null;
    }

    private HostDevice shownDevice() {
        if (!device.exists().get()) {
            return null;
        }
        Level level = shownLevel();
        int position = device.position().get();
        boolean agrees = position >= 0
                && position < level.names().size()
                && level.names().get(position).equals(device.name().get());
        return agrees ? level.describe(position) : null;
    }

    private Level level(String trackId, String key, Chain chain, boolean nested) {
        List<String> names = chain.names();
        return new Level(trackId, key, chain, nested, names, deviceIds.of(key, names));
    }
}
