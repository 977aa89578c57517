package tonewire.bitwig;

import com.bitwig.extension.controller.api.ClipLauncherSlot;
import com.bitwig.extension.controller.api.ControllerHost;
import com.bitwig.extension.controller.api.CursorTrack;
import com.bitwig.extension.controller.api.PinnableCursorClip;
import com.bitwig.extension.controller.api.Track;
import java.util.List;
import tonewire.kernel.Steps;

/** Cursors of our own for launcher clips, pinned so that the user's clicks leave them alone. */
final class LauncherView extends ClipView {
    private record Cursor(CursorTrack track, PinnableCursorClip clip, Track clipTrack, ClipLauncherSlot slot) {
        static Cursor create(ControllerHost host, String id) {
            CursorTrack track = host.createCursorTrack(id, "Tonewire clips", 0, Row.SCENES, false);
            PinnableCursorClip clip = track.createLauncherCursorClip(NoteGrid.STEPS, NoteGrid.KEYS);
            Cursor cursor = new Cursor(track, clip, clip.getTrack(), clip.clipLauncherSlot());
            Area.watch(track.channelId(), track.isPinned(), clip.isPinned());
            Area.watch(cursor.clipTrack.position(), cursor.slot.sceneIndex());
            return cursor;
        }

        boolean isOn(Row row, int sceneIndex) {
            return track.channelId().get().equals(row.id())
                    && clip.exists().get()
                    && clipTrack.position().get() == row.track.position().get()
                    && slot.sceneIndex().get() == sceneIndex;
        }
    }

    private final List<Cursor> cursors;
    private final Rows rows;
    private final Selection selection;

    LauncherView(ControllerHost host, Rows rows, Selection selection) {
        this(host, Cursor.create(host, "tonewire-clip-writer"), Cursor.create(host, "tonewire-clip-reader"), rows,
                selection);
    }

    private LauncherView(ControllerHost host, Cursor writing, Cursor reading, Rows rows, Selection selection) {
        super(host, writing.clip(), reading.clip());
        cursors = List.of(writing, reading);
        this.rows = rows;
        this.selection = selection;
    }

    @Override
    boolean isOn(ClipAddress address) {
        return isPinned(true) && hasArrived(address);
    }

    /** The slot must hold a clip: aimed at an empty one, a cursor settles on some other clip. */
    @Override
    Steps aim(ClipAddress address) {
        String trackId = address.trackId();
        return selection.settle()
                .then(() -> selection.borrow(trackId))
                .then(pin(false))
                .then(() -> cursors.forEach(cursor -> cursor.track().selectChannel(rows.get(trackId).track)))
                .require(
                        () -> cursors.stream().allMatch(cursor -> cursor.track().channelId().get().equals(trackId)),
                        Area.STRUCTURE_LIMIT_MS,
                        "Bitwig did not open the clip's track.")
                .then(() -> {
                    rows.get(trackId).track.selectSlot(address.sceneIndex());
                    quiet.stir();
                })
                .require(() -> hasArrived(address), Area.STRUCTURE_LIMIT_MS, "Bitwig did not open the clip.")
                .then(pin(true));
    }

    private boolean hasArrived(ClipAddress address) {
        Row row = rows.get(address.trackId());
        return row.slots.get(address.sceneIndex()).hasContent().get()
                && cursors.stream().allMatch(cursor -> cursor.isOn(row, address.sceneIndex()));
    }

    private Steps pin(boolean pinned) {
        return new Steps()
                .then(() -> cursors.forEach(cursor -> {
                    cursor.track().isPinned().set(pinned);
                    cursor.clip().isPinned().set(pinned);
                }))
                .require(() -> isPinned(pinned), Area.STRUCTURE_LIMIT_MS, "Bitwig did not pin or free a clip cursor.");
    }

    private boolean isPinned(boolean pinned) {
        return cursors.stream()
                .allMatch(cursor -> cursor.track().isPinned().get() == pinned
                        && cursor.clip().isPinned().get() == pinned);
    }
}
