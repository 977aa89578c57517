package tonewire.bitwig;

import com.bitwig.extension.controller.api.ClipLauncherSlot;
import com.bitwig.extension.controller.api.ControllerHost;
import com.bitwig.extension.controller.api.CursorTrack;
import com.bitwig.extension.controller.api.PinnableCursorClip;
import com.bitwig.extension.controller.api.Track;
import java.util.List;
import java.util.function.Predicate;
import tonewire.kernel.Steps;

/** Cursors of our own for launcher clips, pinned so that the user's clicks leave them alone. */
final class LauncherView extends ClipView {
    private record Cursor(CursorTrack track, PinnableCursorClip clip, Track clipTrack, ClipLauncherSlot slot) {
        static Cursor create(ControllerHost host, String id) {
            CursorTrack track = host.createCursorTrack(id, "Tonewire clips", 0, Row.SCENES, false);
            PinnableCursorClip clip = track.createLauncherCursorClip(NoteGrid.STEPS, NoteGrid.KEYS);
            Cursor cursor = new Cursor(track, clip, clip.getTrack(), clip.clipLauncherSlot());
            Area.watch(track.channelId(), track.isPinned(), clip.isPinned());
            Area.watch(cursor.clipTrack.channelId(), cursor.slot.sceneIndex());
            return cursor;
        }

        boolean isPinned() {
            return track.isPinned().get() && clip.isPinned().get();
        }

        /** By id: a track's position counts only its siblings, so tracks in other groups share it. */
        boolean isOn(ClipAddress address) {
            return clip.exists().get()
                    && clipTrack.channelId().get().equals(address.trackId())
                    && slot.sceneIndex().get() == address.sceneIndex();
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
        return all(Cursor::isPinned) && hasArrived(address);
    }

    /**
     * The slot must hold a clip: aimed at an empty one, a cursor settles on some other clip. A track's
     * cursor stays pinned, since it can be aimed so, and in a reopened project it would follow clicks.
     */
    @Override
    Steps aim(ClipAddress address) {
        String trackId = address.trackId();
        Predicate<Cursor> isOnTrack = cursor -> cursor.track().channelId().get().equals(trackId);
        rows.requireUnfolded(trackId);
        return selection.borrow(trackId)
                .then(() -> cursors.forEach(cursor -> {
                    cursor.clip().isPinned().set(false);
                    cursor.track().selectChannel(rows.get(trackId).track);
                }))
                .require(() -> all(isOnTrack), Area.STRUCTURE_LIMIT_MS, "Bitwig did not open the clip's track.")
                .then(() -> {
                    rows.get(trackId).track.selectSlot(address.sceneIndex());
                    quiet.stir(NOTES_MS);
                })
                .require(
                        () -> hasArrived(address) && all(cursor -> !cursor.clip().isPinned().get()),
                        Area.STRUCTURE_LIMIT_MS,
                        "Bitwig did not open the clip.")
                .then(() -> cursors.forEach(cursor -> {
                    cursor.track().isPinned().set(true);
                    cursor.clip().isPinned().set(true);
                }))
                .require(() -> all(Cursor::isPinned), Area.STRUCTURE_LIMIT_MS, "Bitwig did not pin a clip cursor.");
    }

    private boolean hasArrived(ClipAddress address) {
        return rows.get(address.trackId()).slots.get(address.sceneIndex()).hasContent().get()
                && all(cursor -> cursor.isOn(address));
    }

    private boolean all(Predicate<Cursor> holds) {
        return cursors.stream().allMatch(holds);
    }
}
