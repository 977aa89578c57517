package tonewire.bitwig;

import com.bitwig.extension.controller.api.CursorRemoteControlsPage;
import com.bitwig.extension.controller.api.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.HostQuery;
import tonewire.protocol.KnobTurn;
import tonewire.protocol.KnobsProbe;
import tonewire.protocol.TurnKnobs;

/** Any page of any device's remote controls, through a cursor that leaves the user's page as it is. */
final class Knobs implements Area {
    private final Selection selection;
    private final CursorRemoteControlsPage page;
    private final List<Parameter> knobs = new ArrayList<>();

    Knobs(Selection selection) {
        this.selection = selection;
        page = selection.device.createCursorRemoteControlsPage("Tonewire", Parameters.PAGE_SIZE, "");
        Area.watch(page.pageNames());
        page.selectedPageIndex().addValueObserver(index -> selection.quiet.stir(), -1);
        for (int slot = 0; slot < Parameters.PAGE_SIZE; slot++) {
            knobs.add(page.getParameter(slot));
            Parameters.watch(knobs.get(slot));
        }
    }

    @Override
    public Steps reach(HostQuery query) {
        return reachPage(selection.row(query).id(), query.instanceId(), query.text());
    }

    @Override
    public KnobsProbe readKnobs(HostQuery query) {
        return new KnobsProbe(IntStream.range(0, knobs.size())
                .filter(slot -> knobs.get(slot).exists().get())
                .mapToObj(slot -> Parameters.describe(slot, knobs.get(slot)))
                .toList());
    }

    @Override
    public Steps turnKnobs(TurnKnobs write) {
        List<KnobTurn> turns = write.turns();
        return reachPage(write.trackId(), write.instanceId(), write.page())
                .then(() -> {
                    if (!selection.shows(write.instanceId())
                            || !turns.stream().allMatch(turn -> standsAt(turn, turn.held()))) {
                        throw new Refusal(Code.STALE, "A knob on the page " + write.page() + " has been moved.");
                    }
                })
                .change(() -> turns.forEach(turn -> knobs.get(turn.slot()).value().setImmediately(turn.value())))
                .allow(() -> turns.stream().allMatch(turn -> standsAt(turn, turn.value())), STRUCTURE_LIMIT_MS);
    }

    private boolean standsAt(KnobTurn turn, double position) {
        Parameter knob = knobs.get(turn.slot());
        return knob.exists().get() && Area.near(knob.value().get(), position);
    }

    private Steps reachPage(String trackId, String instanceId, String name) {
        Steps aiming = selection.reach(trackId, instanceId);
        return aiming.isEmpty() ? turnTo(name) : aiming.plan(() -> turnTo(name));
    }

    private Steps turnTo(String name) {
        List<String> names = Parameters.listOf(page.pageNames().get());
        int index = names.indexOf(name);
        if (index < 0 || index != names.lastIndexOf(name)) {
            throw new Refusal(Code.NOT_FOUND, "The device has no one remote page called " + name + ".");
        }
        return page.selectedPageIndex().get() == index ? new Steps() : new Steps()
                .then(() -> page.selectedPageIndex().set(index))
                .then(Parameters.awaitPage(page, index, selection));
    }
}
