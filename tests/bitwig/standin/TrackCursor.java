package standin;

import com.bitwig.extension.controller.api.PinnableCursorClip;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import standin.Project.Track;

/** Rule 12: a cursor track follows the user's clicks only if it was made to, and not while pinned. */
final class TrackCursor {
    final TrackView view;

    private final boolean follows;
    private Track held;
    private int heldIndex;
    private boolean pinned;

    TrackCursor(boolean follows, int scenes) {
        this.follows = follows;
        view = new TrackView(new View.Aim<>(this::target, new Lag<>(Studio.CURSOR_TICKS, this::target)), 0, scenes) {
            @Override
            boolean hasCursors() {
                return true;
            }

            @Override
            Object call(String name, Object[] arguments) {
                return switch (name) {
                    case "selectChannel" -> run(() -> select(((TrackView) behind(arguments[0])).aim.target().get()));
                    case "isPinned" -> pin(this, () -> pinned, on -> {
                        held = target();
                        pinned = on;
                    });
                    case "createCursorDevice" -> child(new DeviceCursor(TrackCursor.this::target));
                    case "createLauncherCursorClip" ->
                            child(ClipView.inLauncher(TrackCursor.this::target, (Integer) arguments[0]))
                            .as(PinnableCursorClip.class);
                    default -> super.call(name, arguments);
                };
            }
        };
    }

    /** A pin shows whether or not its cursor is on anything. */
    static Node pin(View<?> cursor, BooleanSupplier pinned, Consumer<Boolean> set) {
        View<Project> always = cursor.child(new View<>(View.Aim.at(() -> Node.studio.project)) {
            @Override
            Object call(String name, Object[] arguments) {
                return missing(name);
            }
        });
        return always.value(false, project -> pinned.getAsBoolean()).onSet(on -> {
            set.accept((Boolean) on);
            Node.studio.touch();
        });
    }

    /** When its track is deleted, a cursor slides to the one that takes that place. */
    private Track target() {
        List<Track> tracks = Node.studio.project.tracks;
        if (follows && !pinned) {
            return Node.studio.project.selected();
        }
        if (held != null && !tracks.contains(held)) {
            held = tracks.get(Math.min(heldIndex, tracks.size() - 1));
        }
        heldIndex = tracks.indexOf(held);
        return held;
    }

    /** Rule 13: aiming any cursor moves the user's selection. */
    private void select(Track track) {
        if (track != null) {
            held = track;
            Node.studio.project.select(track);
            Node.studio.touch();
        }
    }
}
