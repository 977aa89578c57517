package standin;

import com.bitwig.extension.callback.DirectParameterDisplayedValueChangedCallback;
import com.bitwig.extension.callback.DirectParameterNameChangedCallback;
import com.bitwig.extension.callback.DirectParameterNormalizedValueChangedCallback;
import com.bitwig.extension.callback.StringArrayValueChangedCallback;
import com.bitwig.extension.controller.api.DrumPad;
import com.bitwig.extension.controller.api.RemoteControl;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import standin.Project.Track;

/** The selected device of a cursor's track. Its controls arrive later than its name. */
final class DeviceCursor extends DeviceView {
    private final Lag<Placed> content;
    private final Map<String, Object> announced = new HashMap<>();
    private StringArrayValueChangedCallback onIds;
    private DirectParameterNameChangedCallback onName;
    private DirectParameterNormalizedValueChangedCallback onValue;
    private DirectParameterDisplayedValueChangedCallback onDisplay;
    private List<String> displayedIds = List.of();

    DeviceCursor(Supplier<Track> track) {
        super(aim(() -> map(track.get(), owner -> map(owner.device(), device -> new Placed(owner, device)))));
        content = new Lag<Placed>(
                placed -> Studio.CURSOR_CONTENT_TICKS + (placed == null ? 0 : placed.device().plugInTicks),
                aim.target());
    }

    private static Aim<Placed> aim(Supplier<Placed> target) {
        return new Aim<>(target, new Lag<>(Studio.CURSOR_TICKS, target));
    }

    @Override
    boolean hasCursors() {
        return true;
    }

    @Override
    void publishMore() {
        Map<String, Control> parameters = content.get() == null ? Map.of() : content.get().device().parameters;
        if (onIds == null) {
            return;
        }
        List<String> ids = List.copyOf(parameters.keySet());
        if (isNews("ids", ids)) {
            announced.keySet().removeIf(key -> !key.equals("ids") && !ids.contains(key.substring(1)));
            onIds.valueChanged(ids.toArray(new String[0]));
        }
        parameters.forEach((id, control) -> {
            if (isNews("n" + id, control.name)) {
                onName.directParameterNameChanged(id, control.name);
            }
            if (isNews("v" + id, control.position.get())) {
                onValue.directParameterNormalizedValueChanged(id, control.position.get());
            }
            if (displayedIds.contains(id) && isNews("d" + id, control.display())) {
                onDisplay.directParameterDisplayedValueChanged(id, control.display());
            }
        });
    }

    @Override
    Object call(String name, Object[] arguments) {
        if (name.startsWith("addDirectParameter")) {
            studio.requireInit(2, name);
        }
        return switch (name) {
            case "selectDevice" ->
                    select(old -> map(((DeviceView) behind(arguments[0])).aim.target().get(), Placed::device));
            case "selectFirst" -> select(old -> old.device().chain(old.track()).get(0));
            case "selectNext" -> select(old -> itemOrNull(old.device().chain(old.track()), old.position() + 1));
            case "selectPrevious" -> select(old -> itemOrNull(old.device().chain(old.track()), old.position() - 1));
            case "selectParent" -> select(old -> old.device().parent);
            case "deviceChain" -> part((member, given) -> member.equals("name")
                    ? value("", placed -> placed.device().parent == null ? placed.track().name.get() : "FX")
                    : missing(member));
            case "createSiblingsDeviceBank" ->
                    child(bank(via(at -> chainOf(at.track(), at.device().chain(at.track()))), (Integer) arguments[0]));
            case "createDrumPadBank" -> child(padBank((Integer) arguments[0]));
            case "createCursorRemoteControlsPage" -> child(new PageView(
                    new Aim<>(
                            () -> map(aim.target().get(), Placed::device), () -> map(content.get(), Placed::device)),
                    arguments.length > 1));
            case "addDirectParameterIdObserver" -> run(() -> onIds = (StringArrayValueChangedCallback) arguments[0]);
            case "addDirectParameterNameObserver" ->
                    run(() -> onName = (DirectParameterNameChangedCallback) arguments[1]);
            case "addDirectParameterNormalizedValueObserver" ->
                    run(() -> onValue = (DirectParameterNormalizedValueChangedCallback) arguments[0]);
            case "addDirectParameterValueDisplayObserver" -> {
                onDisplay = (DirectParameterDisplayedValueChangedCallback) arguments[1];
                yield part((member, given) -> run(() -> displayedIds = List.of((String[]) given[0])));
            }
            // Only a resolution of 1 was seen to work.
            case "setDirectParameterValueNormalized" -> ((Number) arguments[2]).intValue() != 1 ? null
                    : edit(placed -> {
                Control control = placed.device().parameters.get(arguments[0]);
                if (control != null) {
                    control.move(((Number) arguments[1]).doubleValue());
                }
            });
            default -> super.call(name, arguments);
        };
    }

    private View<?> padBank(int size) {
        Aim<List<String>> names = Aim.at(() -> map(content.get(),
                placed -> IntStream.range(0, size).mapToObj(placed.device().pads::get).toList()));
        return new BankView<String>(names, size, pad -> new View<>(pad) {
            @Override
            Object call(String name, Object[] arguments) {
                return switch (name) {
                    case "exists" -> exists();
                    case "name" -> value("", own -> own);
                    case "mute" -> value(false, own -> false);
                    default -> missing(name);
                };
            }
        }.as(DrumPad.class)) {
            @Override
            Object call(String name, Object[] arguments) {
                return name.equals("setIndication") ? null : super.call(name, arguments);
            }
        };
    }

    private boolean isNews(String key, Object value) {
        return !value.equals(announced.put(key, value));
    }

    private Object select(Function<Placed, Device> choose) {
        Placed old = aim.target().get();
        Device chosen = map(old, choose);
        if (chosen != null) {
            old.track().selectedDevice = chosen;
            studio.touch();
        }
        return null;
    }

    private static final class PageView extends View<Device> {
        /** A cursor with a name turns pages for itself. */
        private final Map<Device, Integer> ownPages;

        PageView(Aim<Device> aim, boolean isNamed) {
            super(aim);
            ownPages = isNamed ? new HashMap<>() : null;
        }

        private int index(Device device) {
            return ownPages == null ? device.pageIndex : ownPages.getOrDefault(device, 0);
        }

        private void turn(Device device, int index) {
            if (ownPages == null) {
                device.pageIndex = index;
            } else {
                ownPages.put(device, index);
            }
        }

        @Override
        Object call(String name, Object[] arguments) {
            return switch (name) {
                case "pageNames" -> value(List.of(), device -> device.pages.stream().map(Device.Page::name).toList());
                case "selectedPageIndex" -> value(-1, this::index)
                        .onSet(index -> edit(device -> turn(device, (Integer) index)));
                case "getParameter" -> child(new ControlView(via(device ->
                                map(itemOrNull(device.pages, index(device)),
                                        page -> page.knobs().get(arguments[0])))))
                        .as(RemoteControl.class);
                default -> missing(name);
            };
        }
    }
}
