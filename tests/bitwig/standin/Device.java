package standin;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A device in a chain. */
final class Device {
    static final String DRUM_MACHINE = "8ea97e45-0255-40fd-bc7e-94419741e9d1";

    record Page(String name, Map<Integer, Control> knobs) {}

    final String packageId;
    final String name;
    final String type;
    final Project.Prop<Boolean> enabled = new Project.Prop<>(true);
    final Project.Items<Device> nested = new Project.Items<>();
    final Map<String, Control> parameters = new LinkedHashMap<>();
    /** Those of a stored device that a knob or the document API has reached. */
    final Map<String, Control> controlsByPath = new LinkedHashMap<>();
    final List<Page> pages = new ArrayList<>();
    /** A Drum Machine's filled pads, by note. */
    final Map<Integer, String> pads = new LinkedHashMap<>();
    String presetName = "";
    int pageIndex;
    /** How much later than a native device's its controls arrive. */
    int plugInTicks;
    Device parent;
    Stored stored;

    Device(String packageId, String name, String type) {
        this.packageId = packageId;
        this.name = name;
        this.type = type;
    }

    /** A device as the browser inserts it. Its parameters are made up. */
    static Device fresh(String packageId) {
        Catalogue.DeviceKind kind = Catalogue.DEVICES.get(packageId);
        if (kind == null) {
            return null;
        }
        Device device = new Device(packageId, kind.name(), kind.type());
        Control cutoff = new Control("Cutoff", 0.5, 0);
        Control resonance = new Control("Resonance", 0.25, 0);
        Control mode = new Control("Mode", 0, 0);
        Control output = new Control("Output", 0.8, 0);
        mode.options = List.of("Low", "Band", "High");
        List.of(cutoff, resonance, mode, output)
                .forEach(each -> device.parameters.put("CONTENTS/" + each.name.toUpperCase(Locale.ROOT), each));
        device.pages.add(new Page("Main", Map.of(0, cutoff, 1, resonance, 2, output, 4, mode)));
        device.pages.add(new Page("Level", Map.of(7, output)));
        return device;
    }

    static Device plugIn(String name, int ticks, double level) {
        Device device = new Device("", name, "audio_effect");
        Control control = new Control("Level", level, 0);
        device.plugInTicks = ticks;
        device.parameters.put(name + "/LEVEL", control);
        device.pages.add(new Page("Main", Map.of(0, control)));
        return device;
    }

    Device copy() {
        Device copy = new Device(packageId, name, type);
        copy.presetName = presetName;
        copy.stored = stored;
        copy.pads.putAll(pads);
        return copy;
    }

    Project.Items<Device> chain(Project.Track track) {
        return parent == null ? track.devices : parent.nested;
    }
}
