package standin;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import standin.Project.Track;

/** A device, in a bank or under a cursor. Rule 10: it has no id. */
class DeviceView extends View<DeviceView.Placed> {
    record Placed(Track track, Device device) {
        int position() {
            return device.chain(track).indexOf(device);
        }
    }

    static final class Matcher extends Node {
        final String packageId;

        Matcher(String packageId) {
            this.packageId = packageId;
        }

        @Override
        Object call(String name, Object[] arguments) {
            return missing(name);
        }
    }

    DeviceView(Aim<Placed> aim) {
        super(aim);
    }

    static List<Placed> chainOf(Track track, List<Device> devices) {
        return devices.stream().map(device -> new Placed(track, device)).toList();
    }

    static View<?> bank(Aim<List<Placed>> chain, int size) {
        String[] only = {null};
        UnaryOperator<List<Placed>> matching = devices -> devices == null || only[0] == null
                ? devices
                : devices.stream().filter(each -> each.device().packageId.equals(only[0])).toList();
        Aim<List<Placed>> aim =
                new Aim<>(() -> matching.apply(chain.target().get()), () -> matching.apply(chain.shown().get()));
        return new BankView<Placed>(
                aim, size, row -> new DeviceView(row).as(com.bitwig.extension.controller.api.Device.class)) {
            @Override
            Object call(String name, Object[] arguments) {
                return name.equals("setDeviceMatcher")
                        ? run(() -> only[0] = ((Matcher) behind(arguments[0])).packageId)
                        : super.call(name, arguments);
            }
        };
    }

    /** Rule 18: whatever cannot be inserted is dropped without a word. */
    static <T> Node point(View<T> owner, BiConsumer<T, Device> insert) {
        return part((name, arguments) -> {
            if (name.equals("moveDevices")) {
                Device moved = ((DeviceView) behind(((Object[]) arguments[0])[0])).aim.target().get().device();
                return owner.edit(Studio.TRACK_TICKS, (project, target) -> insert.accept(target, moved));
            }
            boolean isFile = name.equals("insertFile");
            if (!isFile && !name.equals("insertBitwigDevice")) {
                return owner.missing(name);
            }
            return owner.edit(isFile ? Studio.PRESET_TICKS : Studio.NATIVE_DEVICE_TICKS, (project, target) -> {
                Device device = isFile ? Presets.load((String) arguments[0]) : Device.fresh(arguments[0].toString());
                if (device != null) {
                    insert.accept(target, device);
                }
            });
        });
    }

    static void insert(Track track, Device parent, int index, Device device) {
        device.parent = parent;
        device.chain(track).insert(index, device);
        track.selectedDevice = device;
    }

    @Override
    Object call(String name, Object[] arguments) {
        return switch (name) {
            case "exists" -> exists();
            case "name" -> value("", placed -> placed.device().name);
            case "presetName" -> value("", placed -> placed.device().presetName);
            case "deviceType" -> value("", placed -> placed.device().type.replace('_', '-'));
            case "position" -> value(-1, Placed::position);
            case "isNested" -> value(false, placed -> placed.device().parent != null);
            case "isPlugin" -> value(false, placed -> placed.device().plugInTicks > 0);
            case "hasDrumPads" -> value(false, placed -> placed.device().packageId.equals(Device.DRUM_MACHINE));
            case "isEnabled" -> settable(false, placed -> placed.device().enabled);
            case "deleteObject" -> edit(Studio.TRACK_TICKS,
                    (project, placed) -> placed.device().chain(placed.track()).delete(placed.device()));
            case "beforeDeviceInsertionPoint" ->
                    point(this, (at, device) -> insert(at.track(), at.device().parent, at.position(), device));
            case "afterDeviceInsertionPoint" -> point(this, (at, device) -> {
                device.chain(at.track()).delete(device);
                insert(at.track(), at.device().parent, at.position() + 1, device);
            });
            case "replaceDeviceInsertionPoint" -> point(this, (at, device) -> {
                insert(at.track(), at.device().parent, at.position(), device);
                at.device().chain(at.track()).delete(at.device());
            });
            default -> missing(name);
        };
    }
}
