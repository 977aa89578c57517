package tonewire.bitwig;

import com.bitwig.extension.controller.api.DrumPad;
import com.bitwig.extension.controller.api.DrumPadBank;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.DrumPadName;
import tonewire.protocol.DrumPadsFacet;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.HostQuery;

/** The pads of a track's Drum Machine. In a bank of all 128, a pad's place is its note. */
final class DrumPads implements Area {
    private final Selection selection;
    private final List<DrumPad> pads = new ArrayList<>();

    DrumPads(Selection selection) {
        this.selection = selection;
        DrumPadBank bank = selection.device.createDrumPadBank(NoteGrid.KEYS);
        // Or else Bitwig marks every pad as being under a controller.
        bank.setIndication(false);
        for (int note = 0; note < NoteGrid.KEYS; note++) {
            DrumPad pad = bank.getItemAt(note);
            pad.name().addValueObserver(name -> selection.quiet.hear());
            Area.watch(pad.exists(), pad.mute());
            pads.add(pad);
        }
    }

    @Override
    public Steps reach(HostQuery query) {
        Row row = selection.row(query);
        List<String> ids = selection.topLevel(row.id()).ids();
        int index = IntStream.range(0, ids.size()).filter(at -> row.chain.device(at).hasDrumPads().get()).findFirst()
                .orElseThrow(() -> new Refusal(
                        Code.NOT_FOUND,
                        row.name() + " has no Drum Machine at the top level of its chain.",
                        "A delivered kit is one Grid, whose pads are in its song: see grid_track_review."));
        return selection.reach(row.id(), ids.get(index));
    }

    @Override
    public DrumPadsFacet readDrumPads(HostQuery query) {
        List<DrumPadName> filled = IntStream.range(0, pads.size())
                .filter(note -> pads.get(note).exists().get())
                .mapToObj(note -> new DrumPadName(note, pads.get(note).name().get(), pads.get(note).mute().get()))
                .toList();
        return new DrumPadsFacet(selection.row(query).id(), filled);
    }
}
