package tonewire.bitwig;

import com.bitwig.extension.controller.api.ControllerHost;
import com.bitwig.extension.controller.api.Track;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.HostProblem.Code;

/** The arranger clip that the user has selected. No call leads these cursors to another. */
final class ArrangerView extends ClipView {
    private final Track track;

    ArrangerView(ControllerHost host) {
        super(
                host,
                host.createArrangerCursorClip(NoteGrid.STEPS, NoteGrid.KEYS),
                host.createArrangerCursorClip(NoteGrid.STEPS, NoteGrid.KEYS));
        track = reader.clip.getTrack();
        track.channelId().addValueObserver(id -> quiet.stir(NOTES_MS));
        reader.clip.exists().addValueObserver(exists -> quiet.stir(NOTES_MS));
    }

    ClipAddress selected() {
        if (!reader.clip.exists().get() || track.channelId().get().isEmpty()) {
            throw notSelected();
        }
        return new ClipAddress(track.channelId().get(), ClipAddress.SELECTED_IN_ARRANGER);
    }

    @Override
    boolean isOn(ClipAddress address) {
        return reader.clip.exists().get() && writer.clip.exists().get()
                && track.channelId().get().equals(address.trackId());
    }

    @Override
    Steps aim(ClipAddress address) {
        throw notSelected();
    }

    private static Refusal notSelected() {
        return new Refusal(
                Code.NOT_FOUND,
                "Bitwig shows only the arranger clip that is selected, and that one is not.",
                "Click the clip in Bitwig's arranger.");
    }
}
