package tonewire.bitwig;

import com.bitwig.extension.controller.api.CursorDevice;
import com.bitwig.extension.controller.api.Device;
import com.bitwig.extension.controller.api.InsertionPoint;
import com.bitwig.extension.controller.api.Track;
import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.DevicePosition;
import tonewire.protocol.DevicesFacet;
import tonewire.protocol.HostDevice;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.HostQuery;
import tonewire.protocol.InsertDevice;
import tonewire.protocol.LoadPreset;
import tonewire.protocol.NavigateDevice;
import tonewire.protocol.RemoveDevice;
import tonewire.protocol.RemoveShelvedDevice;
import tonewire.protocol.SelectDevice;
import tonewire.protocol.SelectionFacet;
import tonewire.protocol.SetDeviceEnabled;
import tonewire.protocol.ShelveDevice;
import tonewire.protocol.UnvisitedFacet;

/** Device chains: listing, selecting, inserting and removing. */
final class Devices implements Area {
    /** A plug-in was measured to take 1.7 s, and a preset may hold several. */
    private static final int INSERTION_LIMIT_MS = 8000;

    private static final int REMOVAL_MS = 200;

    private static final Pattern NATIVE_ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final Rows rows;
    private final Selection selection;
    private final Set<String> loadingTrackIds = new HashSet<>();

    Devices(Rows rows, Selection selection) {
        this.rows = rows;
        this.selection = selection;
    }

    @Override
    public Steps reach(HostQuery query) {
        boolean namesTrack = query.trackId() != null || query.trackIndex() != null;
        boolean needsCursor = !Set.of(DevicesFacet.KIND, UnvisitedFacet.KIND).contains(query.kind());
        return !needsCursor && namesTrack ? new Steps() : selection.asTheUserLeftIt();
    }

    @Override
    public SelectionFacet readSelection(HostQuery query) {
        return selection.describe();
    }

    @Override
    public DevicesFacet readDevices(HostQuery query) {
        if (query.trackId() == null && query.trackIndex() == null) {
            return selection.shownLevel().describe();
        }
        return selection.topLevel(selection.row(query).id()).describe();
    }

    @Override
    public UnvisitedFacet readUnvisited(HostQuery query) {
        return selection.watch.describe(selection.row(query).id());
    }

    @Override
    public Steps selectDevice(SelectDevice write) {
        selection.levelOf(write.trackId(), write.instanceId());
        return new Steps().change(selection::keep).then(selection.toDevice(write.trackId(), write.instanceId()));
    }

    @Override
    public Steps navigateDevice(NavigateDevice write) {
        CursorDevice cursor = selection.device;
        Runnable move = switch (write.direction()) {
            case FIRST -> cursor::selectFirst;
            case NEXT -> cursor::selectNext;
            case PREVIOUS -> cursor::selectPrevious;
            case PARENT -> cursor::selectParent;
        };
        return selection.asTheUserLeftIt().change(move).then(selection.quiet::stir).then(selection.settle());
    }

    @Override
    public Steps insertDevice(InsertDevice write) {
        if (!NATIVE_ID.matcher(write.packageId()).matches()) {
            throw new Refusal(Code.NOT_FOUND, "`" + write.packageId() + "` is not the id of a Bitwig device.");
        }
        Consumer<InsertionPoint> insert = point -> point.insertBitwigDevice(UUID.fromString(write.packageId()));
        if (write.position() == DevicePosition.REPLACE) {
            return new Steps().catchUp().plan(() -> replace(write.trackId(), write.anchorId(), insert));
        }
        return add(write.trackId(), write.position(), write.anchorId(), insert);
    }

    /**
     * One Grid in place of another would read as no change at all. So the preset goes in beside
     * the old device, which is removed only once the new one shows.
     */
    @Override
    public Steps loadPreset(LoadPreset write) {
        String path = write.path();
        // Only the name is judged: looking at a disk could block Bitwig's thread.
        if (!new File(path).isAbsolute() || !path.endsWith(".bwpreset")) {
            throw new Refusal(
                    Code.UNREADABLE_FILE, "Bitwig needs an absolute path that ends in .bwpreset, not " + path);
        }
        Consumer<InsertionPoint> insert = point -> point.insertFile(path);
        if (write.position() != DevicePosition.REPLACE) {
            return add(write.trackId(), write.position(), write.anchorId(), insert);
        }
        return add(write.trackId(), DevicePosition.AFTER, write.anchorId(), insert)
                .catchUp()
                .plan(() -> removeDevice(new RemoveDevice(write.trackId(), write.anchorId())));
    }

    @Override
    public Steps removeDevice(RemoveDevice write) {
        Level before = selection.levelOf(write.trackId(), write.instanceId());
        int index = before.ids().indexOf(write.instanceId());
        int total = before.chain().total();
        Supplier<Chain> chain = chainOf(before);
        Steps steps = new Steps().change(before.chain().device(index)::deleteObject);
        if (before.nested()) {
            // The siblings' bank follows the cursor, which leaves with the last device of a level.
            steps.pause(REMOVAL_MS).allow(() -> !chain.get().names().equals(before.names()), STRUCTURE_LIMIT_MS);
        } else {
            steps.require(() -> chain.get().total() < total, STRUCTURE_LIMIT_MS, "Bitwig still shows the device.");
        }
        return steps.then(() -> {
                    if (agree(chain.get().names(), without(before.names(), index))) {
                        selection.deviceIds.assign(before.key(), chain.get().names(), without(before.ids(), index));
                    }
                    selection.quiet.stir();
                })
                .then(selection.settle());
    }

    @Override
    public Steps setDeviceEnabled(SetDeviceEnabled write) {
        Supplier<Device> device = () -> {
            Level level = selection.levelOf(write.trackId(), write.instanceId());
            return level.chain().device(level.ids().indexOf(write.instanceId()));
        };
        device.get();
        return new Steps()
                .change(() -> device.get().isEnabled().set(write.enabled()))
                .eventually(() -> device.get().isEnabled().get() == write.enabled());
    }

    @Override
    public Steps shelveDevice(ShelveDevice write) {
        String trackId = write.trackId();
        Level before = selection.levelOf(trackId, write.instanceId());
        int index = before.ids().indexOf(write.instanceId());
        Supplier<Chain> chain = chainOf(before);
        Steps steps = new Steps()
                .change(() -> chain.get().device(index).isEnabled().set(false))
                .require(() -> !chain.get().device(index).isEnabled().get(), STRUCTURE_LIMIT_MS,
                        "Bitwig did not switch the device off.");
        int lastOn = before.endOfEnabled() - 1;
        if (lastOn <= index || before.nested()) {
            return steps;
        }
        List<String> ids = without(before.ids(), index);
        ids.add(lastOn, write.instanceId());
        // Grids may all have one name, so the move shows only in which place is off.
        BooleanSupplier moved = () -> !chain.get().device(lastOn).isEnabled().get();
        return steps.change(() -> chain.get().device(lastOn).afterDeviceInsertionPoint()
                        .moveDevices(chain.get().device(index)))
                .allow(moved, STRUCTURE_LIMIT_MS)
                .then(() -> {
                    if (moved.getAsBoolean()) {
                        selection.deviceIds.assign(before.key(), chain.get().names(), ids);
                    }
                    selection.quiet.stir();
                });
    }

    @Override
    public Steps removeShelvedDevice(RemoveShelvedDevice write) {
        Level level = selection.topLevel(write.trackId());
        if (write.index() >= level.ids().size() || level.isEnabled(write.index())) {
            throw new Refusal(Code.STALE, "There is no switched-off device at place " + write.index() + ".");
        }
        return removeDevice(new RemoveDevice(write.trackId(), level.ids().get(write.index())));
    }

    private Steps add(String trackId, DevicePosition position, String anchorId, Consumer<InsertionPoint> insert) {
        return (loadingTrackIds.contains(trackId) ? new Steps().catchUp() : new Steps())
                .plan(() -> begin(trackId, position, anchorId, insert));
    }

    /** Devices for different tracks load side by side. */
    private Steps begin(String trackId, DevicePosition position, String anchorId, Consumer<InsertionPoint> insert) {
        boolean anchored = position == DevicePosition.BEFORE || position == DevicePosition.AFTER;
        Level before = anchored ? anchorLevel(trackId, anchorId) : selection.topLevel(trackId);
        int total = before.chain().total();
        boolean isFull = total >= Chain.CAPACITY;
        // Only what is switched off may be pushed out of the window.
        int last = Chain.CAPACITY - 1;
        if (isFull && (before.isEnabled(last) || before.ids().get(last).equals(anchorId))) {
            throw Area.full(Chain.CAPACITY, "devices in a chain");
        }
        int anchor = anchored ? before.ids().indexOf(anchorId) : 0;
        int index = switch (position) {
            case START, BEFORE -> anchor;
            case END -> isFull ? before.endOfEnabled() : before.ids().size();
            case AFTER, REPLACE -> anchor + 1;
        };
        Track track = rows.get(trackId).track;
        InsertionPoint point = switch (position) {
            case START -> track.startOfDeviceChainInsertionPoint();
            case END -> isFull
                    ? before.chain().device(index).beforeDeviceInsertionPoint() : track.endOfDeviceChainInsertionPoint();
            case BEFORE -> before.chain().device(anchor).beforeDeviceInsertionPoint();
            case AFTER, REPLACE -> before.chain().device(anchor).afterDeviceInsertionPoint();
        };
        Supplier<Chain> chain = chainOf(before);
        List<String> ids = new ArrayList<>(before.ids());
        ids.add(index, DeviceIds.fresh());
        Steps arrival = new Steps()
                .require(
                        () -> chain.get().total() > total && !chain.get().names().contains("")
                                && (isFull || chain.get().names().size() > before.names().size()),
                        INSERTION_LIMIT_MS,
                        "Bitwig showed no new device. It silently drops an unknown id or an unreadable preset.")
                .then(() -> {
                    if (!agree(without(chain.get().names(), index), before.names())) {
                        throw new Refusal(Code.CONFLICT, "The chain changed in another way than was asked.");
                    }
                    selection.deviceIds.assign(before.key(), chain.get().names(), ids);
                    selection.watch.devices.noteLoaded(trackId, ids.get(index));
                    selection.quiet.stir();
                    loadingTrackIds.remove(trackId);
                });
        return new Steps()
                .change(() -> insert.accept(point))
                .then(() -> loadingTrackIds.add(trackId))
                .atTheEnd(loadingTrackIds::clear)
                .overlapping(arrival)
                .gives(() -> ids.get(index));
    }

    /** Bitwig's own replacement, which is one undo step. It gives no id if the device reads as before. */
    private Steps replace(String trackId, String anchorId, Consumer<InsertionPoint> insert) {
        Level before = anchorLevel(trackId, anchorId);
        int index = before.ids().indexOf(anchorId);
        HostDevice old = before.chain().describe(index, anchorId);
        Supplier<Chain> chain = chainOf(before);
        Supplier<Boolean> replaced = () -> chain.get().names().size() == before.names().size()
                && !chain.get().describe(index, anchorId).equals(old);
        List<String> ids = new ArrayList<>(before.ids());
        ids.set(index, DeviceIds.fresh());
        return new Steps()
                .change(() -> insert.accept(before.chain().device(index).replaceDeviceInsertionPoint()))
                .allow(replaced::get, STRUCTURE_LIMIT_MS)
                .plan(() -> {
                    if (!replaced.get()
                            || !without(chain.get().names(), index).equals(without(before.names(), index))) {
                        return new Steps();
                    }
                    selection.deviceIds.assign(before.key(), chain.get().names(), ids);
                    selection.quiet.stir();
                    return selection.settle().gives(() -> ids.get(index));
                });
    }

    private Level anchorLevel(String trackId, String anchorId) {
        if (anchorId == null) {
            throw new Refusal(Code.INVALID, "That position needs `anchor_id`.");
        }
        return selection.levelOf(trackId, anchorId);
    }

    /** Finds a level's chain again in a later turn, when its track may be in another row. */
    private Supplier<Chain> chainOf(Level level) {
        return () -> level.nested() ? level.chain() : rows.get(level.trackId()).chain;
    }

    /** Whether two readings of a chain are the same, but for a device at the window's edge. */
    private static boolean agree(List<String> some, List<String> others) {
        int shared = Math.min(some.size(), others.size());
        return some.equals(others)
                || (shared == Chain.CAPACITY - 1 && some.subList(0, shared).equals(others.subList(0, shared)));
    }

    private static List<String> without(List<String> items, int index) {
        List<String> rest = new ArrayList<>(items);
        rest.remove(index);
        return rest;
    }
}
