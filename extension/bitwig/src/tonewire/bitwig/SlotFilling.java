package tonewire.bitwig;

import com.bitwig.extension.controller.api.InsertionPoint;
import java.io.File;
import java.util.function.Consumer;
import java.util.function.Function;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.CopyClip;
import tonewire.protocol.CreateSlotAudioClip;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.TrackType;
import tonewire.protocol.UpdateClip;

/** Fills a slot with Bitwig's own copy of another, or with an audio file. Either would replace a clip unasked. */
final class SlotFilling implements Area {
    /** A long file is read and analysed first. */
    private static final int ARRIVAL_LIMIT_MS = 20_000;

    private final Rows rows;
    private final Selection selection;
    private final Function<UpdateClip, Steps> update;

    SlotFilling(Rows rows, Selection selection, Function<UpdateClip, Steps> update) {
        this.rows = rows;
        this.selection = selection;
        this.update = update;
    }

    @Override
    public Steps copyClip(CopyClip write) {
        ClipAddress source = ClipAddress.filled(rows, write.sourceTrackId(), write.clipId());
        TrackType type = rows.get(write.trackId()).type();
        if (type != TrackType.HYBRID && type != rows.get(source.trackId()).type()) {
            throw new Refusal(Code.INVALID, "A clip can only be copied to a track of its own type.");
        }
        return fill(write.trackId(), write.sceneIndex(), point -> point.copySlotsOrScenes(source.slot(rows)));
    }

    @Override
    public Steps createSlotAudioClip(CreateSlotAudioClip write) {
        if (rows.get(write.trackId()).type() != TrackType.AUDIO) {
            throw new Refusal(Code.INVALID, rows.get(write.trackId()).name() + " is not an audio track.");
        }
        if (!new File(write.path()).isAbsolute()) {
            throw new Refusal(Code.UNREADABLE_FILE, "Bitwig needs an absolute path, not " + write.path());
        }
        ClipAddress address = new ClipAddress(write.trackId(), write.sceneIndex());
        return fill(write.trackId(), write.sceneIndex(), point -> point.insertFile(write.path()))
                .plan(() -> address.slot(rows).name().get().equals(write.name()) ? new Steps()
                        : update.apply(new UpdateClip(address.trackId(), address.clipId()).withName(write.name())));
    }

    private Steps fill(String trackId, int sceneIndex, Consumer<InsertionPoint> insert) {
        ClipAddress address = ClipAddress.empty(rows, trackId, sceneIndex);
        rows.requireUnfolded(trackId);
        // Bitwig selects a clip that arrives.
        return selection.borrow(trackId)
                .then(() -> ClipAddress.empty(rows, trackId, sceneIndex))
                .change(() -> insert.accept(address.slot(rows).replaceInsertionPoint()))
                // Whatever was known of an earlier clip in this slot does not hold for this one.
                .then(() -> selection.watch.clips.noteVisit(trackId, rows.sceneName(sceneIndex)))
                .require(() -> address.slot(rows).hasContent().get(), ARRIVAL_LIMIT_MS, "Bitwig showed no new clip.")
                .then(selection.settle())
                .gives(address::clipId);
    }
}
