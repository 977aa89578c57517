package tonewire.bitwig;

import com.bitwig.extension.controller.api.ControllerHost;
import com.bitwig.extension.controller.api.CursorRemoteControlsPage;
import com.bitwig.extension.controller.api.DirectParameterValueDisplayObserver;
import com.bitwig.extension.controller.api.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.DeviceParametersFacet;
import tonewire.protocol.HostParameter;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.HostQuery;
import tonewire.protocol.RemoteControlsFacet;
import tonewire.protocol.SelectRemotePage;
import tonewire.protocol.SelectionFacet;
import tonewire.protocol.SetDeviceParameter;
import tonewire.protocol.SetRemoteControl;

/** The remote controls and direct parameters of the device under the selection's cursor. */
final class Parameters implements Area {
    static final int PAGE_SIZE = 8;
    private static final int TEXT_LIMIT = 128;
    /** A plug-in may have thousands, and Bitwig formats each observed one at every change. */
    private static final int DISPLAYED_LIMIT = 512;

    private final Selection selection;
    private final CursorRemoteControlsPage page;
    private final List<Parameter> remotes = new ArrayList<>();
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, Double> values = new HashMap<>();
    private final Map<String, String> displays = new HashMap<>();
    private List<String> ids = List.of();
    /** The name of the device that the ids came with. They linger after the cursor has left it. */
    private String idsOwner = "";

    Parameters(ControllerHost host, Selection selection) {
        this.selection = selection;
        // A device's ids may also come just before its name.
        Quiet sinceIds = new Quiet(host);
        selection.device.name().addValueObserver(name -> {
            if (!sinceIds.isQuiet()) {
                idsOwner = selection.device.name().get();
            }
        });
        page = selection.device.createCursorRemoteControlsPage(PAGE_SIZE);
        Area.watch(page.pageNames());
        page.selectedPageIndex().addValueObserver(index -> selection.quiet.stir(), -1);
        for (int index = 0; index < PAGE_SIZE; index++) {
            Parameter remote = page.getParameter(index);
            watch(remote);
            remotes.add(remote);
        }
        DirectParameterValueDisplayObserver displayed =
                selection.device.addDirectParameterValueDisplayObserver(TEXT_LIMIT, displays::put);
        selection.device.addDirectParameterNameObserver(TEXT_LIMIT, names::put);
        selection.device.addDirectParameterNormalizedValueObserver(values::put);
        selection.device.addDirectParameterIdObserver(current -> {
            ids = current == null ? List.of() : List.of(current);
            idsOwner = selection.device.name().get();
            sinceIds.stir();
            // Only what is gone is dropped: an id that two devices share may not be announced again.
            Set<String> kept = new HashSet<>(ids);
            List.of(names, values, displays).forEach(known -> known.keySet().retainAll(kept));
            displayed.setObservedParameterIds(ids.stream().limit(DISPLAYED_LIMIT).toArray(String[]::new));
            selection.quiet.stir();
        });
    }

    @Override
    public Steps reach(HostQuery query) {
        if (query.instanceId() == null) {
            return reachSelected();
        }
        return reachDevice(selection.row(query).id(), query.instanceId());
    }

    @Override
    public RemoteControlsFacet readRemoteControls(HostQuery query) {
        SelectionFacet shown = shownDevice();
        List<HostParameter> controls = new ArrayList<>();
        for (int index = 0; index < PAGE_SIZE; index++) {
            if (remotes.get(index).exists().get()) {
                controls.add(describe(index, remotes.get(index)));
            }
        }
        List<String> pages = listOf(page.pageNames().get());
        int pageIndex = pages.isEmpty() ? -1 : page.selectedPageIndex().get();
        return new RemoteControlsFacet(shown.trackId(), shown.device().instanceId(), pages, pageIndex, controls);
    }

    /** Never complete: Bitwig leaves some parameters out, such as a synthesizer's glide time. */
    @Override
    public DeviceParametersFacet readDeviceParameters(HostQuery query) {
        SelectionFacet shown = shownDevice();
        List<HostParameter> parameters = ids.stream()
                .filter(this::isReadable)
                .map(id -> new HostParameter(
                        id,
                        Objects.toString(names.get(id), id),
                        Area.normalized(values.get(id)),
                        Objects.toString(displays.get(id), ""),
                        true))
                .toList();
        return new DeviceParametersFacet(shown.trackId(), shown.device().instanceId(), parameters, false);
    }

    @Override
    public Steps selectRemotePage(SelectRemotePage write) {
        return reachSelected()
                .then(() -> {
                    shownDevice();
                    if (write.pageIndex() >= listOf(page.pageNames().get()).size()) {
                        throw new Refusal(Code.NOT_FOUND, "The device has no remote page " + write.pageIndex() + ".");
                    }
                })
                .change(() -> page.selectedPageIndex().set(write.pageIndex()))
                .then(awaitPage(page, write.pageIndex(), selection));
    }

    @Override
    public Steps setRemoteControl(SetRemoteControl write) {
        Parameter remote = remotes.get(write.index());
        return reachSelected().plan(() -> {
            shownDevice();
            if (!remote.exists().get()) {
                throw new Refusal(Code.NOT_FOUND, "Remote control " + write.index() + " is not mapped.");
            }
            int steps = remote.discreteValueCount().get();
            double landing = steps > 1 ? Math.round(write.value() * (steps - 1)) / (steps - 1.0) : write.value();
            return new Steps()
                    .change(() -> remote.value().setImmediately(write.value()))
                    .eventually(() -> Area.near(remote.value().get(), landing));
        });
    }

    @Override
    public Steps setDeviceParameter(SetDeviceParameter write) {
        String id = write.parameterId();
        return reachDevice(write.trackId(), write.instanceId()).plan(() -> {
            requireOwnControls();
            if (!ids.contains(id) || !isReadable(id)) {
                throw new Refusal(Code.NOT_FOUND, "The device has no parameter `" + id + "`.");
            }
            Double before = values.get(id);
            boolean unchanged = Area.near(before, write.value());
            // A resolution of 1 was seen to work, and 128 not. A stepped value lands near, not on, the target.
            return new Steps()
                    .change(() -> selection.device.setDirectParameterValueNormalized(id, write.value(), 1))
                    .eventually(() -> unchanged || !before.equals(values.get(id)));
        });
    }

    private Steps reachSelected() {
        return onceArrived(selection.asTheUserLeftIt());
    }

    private Steps reachDevice(String trackId, String instanceId) {
        return onceArrived(selection.reach(trackId, instanceId));
    }

    private Steps onceArrived(Steps aiming) {
        if (aiming.isEmpty() && selection.plugInQuiet.isQuiet()) {
            return aiming;
        }
        return aiming.then(selection.plugInQuiet.await("Bitwig's selection keeps changing.")).then(selection.settle());
    }

    private void requireOwnControls() {
        String name = selection.device.name().get();
        if (selection.device.isPlugin().get() && !ids.isEmpty() && !name.equals(idsOwner)) {
            throw new Refusal(
                    Code.CONFLICT,
                    "Bitwig still lists the parameters of " + idsOwner + ", not those of " + name + ".",
                    "Try again. If it lasts, select a device of another kind and then this one.");
        }
    }

    private SelectionFacet shownDevice() {
        SelectionFacet shown = selection.shown();
        if (shown.device() == null) {
            throw new Refusal(Code.NOT_FOUND, "No device is selected.", "Select a device.");
        }
        requireOwnControls();
        return shown;
    }

    private boolean isReadable(String id) {
        return values.containsKey(id) && Double.isFinite(values.get(id));
    }

    static Steps awaitPage(CursorRemoteControlsPage page, int index, Selection selection) {
        return new Steps()
                .require(() -> page.selectedPageIndex().get() == index, STRUCTURE_LIMIT_MS,
                        "Bitwig did not turn the page.")
                .then(selection.settle());
    }

    static void watch(Parameter remote) {
        Row.watchControl(remote);
        Area.watch(remote.exists(), remote.name(), remote.discreteValueCount(), remote.discreteValueNames());
    }

    static HostParameter describe(int index, Parameter remote) {
        int steps = remote.discreteValueCount().get();
        List<String> options = listOf(remote.discreteValueNames().get());
        return new HostParameter(
                        String.valueOf(index),
                        remote.name().get(),
                        Area.normalized(remote.value().get()),
                        remote.displayedValue().get(),
                        true)
                .withHasAutomation(remote.hasAutomation().get())
                .withSteps(steps > 0 ? steps : null)
                .withOptions(steps > 0 && !options.isEmpty() ? options : null);
    }

    static List<String> listOf(String[] texts) {
        return texts == null ? List.of() : List.of(texts);
    }
}
