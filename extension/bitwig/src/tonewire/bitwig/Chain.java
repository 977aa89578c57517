package tonewire.bitwig;

import com.bitwig.extension.controller.api.ControllerHost;
import com.bitwig.extension.controller.api.Device;
import com.bitwig.extension.controller.api.DeviceBank;
import com.bitwig.extension.controller.api.DeviceMatcher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;
import tonewire.protocol.DeviceType;
import tonewire.protocol.HostDevice;

/** A window on one level of a device chain. */
final class Chain {
    static final int CAPACITY = 16;

    /** Poly Grid, FX Grid and Note Grid. A device has no getter for its type: it can only be matched. */
    private static final List<String> GRID_IDS = List.of(
            "a33bba66-8cd4-4f89-aee5-68bf67f70a54",
            "d641f61b-d4db-4006-930e-cdd7aeb3e9d7",
            "264d6f4e-5067-46c9-a4fa-a75a295d9e01");

    private static final int MATCHES_PER_TYPE = 8;

    private record Match(String packageId, Device device) {}

    private final DeviceBank bank;
    private final List<Device> devices = new ArrayList<>();
    private final List<Match> matches = new ArrayList<>();

    Chain(IntFunction<DeviceBank> createBank, Map<String, DeviceMatcher> matchers) {
        bank = createBank.apply(CAPACITY);
        Area.watch(bank.itemCount());
        for (int index = 0; index < CAPACITY; index++) {
            Device device = bank.getItemAt(index);
            Area.watch(device.exists(), device.name(), device.presetName(), device.isEnabled(), device.deviceType());
            Area.watch(device.hasDrumPads());
            devices.add(device);
        }
        matchers.forEach((packageId, matcher) -> {
            DeviceBank matching = createBank.apply(MATCHES_PER_TYPE);
            matching.setDeviceMatcher(matcher);
            for (int index = 0; index < MATCHES_PER_TYPE; index++) {
                Device device = matching.getItemAt(index);
                Area.watch(device.exists(), device.name(), device.position());
                matches.add(new Match(packageId, device));
            }
        });
    }

    static Map<String, DeviceMatcher> gridMatchers(ControllerHost host) {
        Map<String, DeviceMatcher> matchers = new LinkedHashMap<>();
        GRID_IDS.forEach(id -> matchers.put(id, host.createBitwigDeviceMatcher(UUID.fromString(id))));
        return matchers;
    }

    /** How many devices the level has, in the window or not. */
    int total() {
        return bank.itemCount().get();
    }

    Device device(int index) {
        return devices.get(index);
    }

    List<String> names() {
        return devices.stream().takeWhile(device -> device.exists().get()).map(device -> device.name().get()).toList();
    }

    HostDevice describe(int index, String instanceId) {
        Device device = devices.get(index);
        String presetName = device.presetName().get();
        return new HostDevice(instanceId, index, device.name().get(), type(device), device.isEnabled().get())
                .withPresetName(presetName.isEmpty() ? null : presetName)
                .withPackageId(packageId(index));
    }

    private String packageId(int index) {
        for (Match match : matches) {
            Device device = match.device();
            if (device.exists().get()
                    && device.position().get() == index
                    && device.name().get().equals(devices.get(index).name().get())) {
                return match.packageId();
            }
        }
        return null;
    }

    /** The documentation spells these with underscores, and 6.1.5 was seen to use hyphens. */
    private static DeviceType type(Device device) {
        return switch (String.valueOf(device.deviceType().get()).replace('-', '_')) {
            case "instrument" -> DeviceType.INSTRUMENT;
            case "audio_effect" -> DeviceType.AUDIO_EFFECT;
            case "note_effect" -> DeviceType.NOTE_EFFECT;
            default -> DeviceType.UNKNOWN;
        };
    }
}
