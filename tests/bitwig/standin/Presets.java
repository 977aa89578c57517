package standin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Loads presets, refusing silently whatever Bitwig is known to refuse, and whatever could not play. */
final class Presets {
    private Presets() {}

    /** The preset's device, or null. The reason for a refusal is kept for the tests. */
    static Device load(String path) {
        try {
            Stored.require(
                    Path.of(path).isAbsolute() && path.endsWith(".bwpreset"), "not an absolute path to a .bwpreset");
            Stored.require(!Node.studio.quirks.contains("refuses_presets"), "the test asked for a refusal");
            Container file = new Container(Files.readAllBytes(Path.of(path)));
            Stored.require("application/bitwig-preset".equals(file.metadata.get("type")), "not a preset");
            Stored stored = file.root.at(0x1421);
            Stored.require(file.root.kind == 0x561 && stored.kind == 0x40, "no native device at the root");
            Stored.require(Catalogue.DEVICES.containsKey(String.valueOf(stored.get(0x99))), "an unknown device");
            check(stored, file.metadata);
            Device device = device(stored);
            if (device.presetName.isEmpty()) {
                device.presetName = Path.of(path).getFileName().toString().replace(".bwpreset", "");
            }
            return device;
        } catch (IOException | RuntimeException unreadable) {
            Node.studio.refusals.add(path + ": " + unreadable);
            return null;
        }
    }

    static List<Stored> modules(Stored device) {
        return Stored.named(device.at(0xa4).list(0x20c), "MODULES").list(0x1a46);
    }

    /** Each cable as its source's path, a `>`, and its module's key and input. */
    static List<String> cables(Stored device) {
        List<String> cables = new ArrayList<>();
        for (Stored module : modules(device)) {
            for (Stored port : module.at(0x18c7).list(0x20c)) {
                if (port.kind == 0x7e2 && !port.text(0x1c4a).isEmpty()) {
                    cables.add(port.text(0x1c4a) + ">" + module.key() + "/" + port.key());
                }
            }
        }
        return cables;
    }

    static Device device(Stored stored) {
        String packageId = String.valueOf(stored.get(0x99));
        String type = Catalogue.DEVICES.getOrDefault(packageId, new Catalogue.DeviceKind("", "unknown")).type();
        Device device = new Device(packageId, stored.text(stored.text(0x1559).isEmpty() ? 0x9a : 0x1559), type);
        device.stored = stored;
        device.presetName = stored.text(0x12de);
        device.enabled.set(!Boolean.FALSE.equals(stored.get(0xa3)));
        Map<String, Control> byPath = new HashMap<>();
        for (Stored page : stored.at(0x1a85).list(0x1a7e)) {
            Map<Integer, Control> knobs = new HashMap<>();
            for (Stored knob : page.list(0x1a7a)) {
                knobs.put((int) knob.number(0x1a88),
                        byPath.computeIfAbsent(knob.text(0x1a7c), path -> control(knob, find(stored, path))));
            }
            device.pages.add(new Device.Page(page.text(0x1b69), knobs));
        }
        device.parameters.put("CONTENTS/OUTPUT", new Control("Output", 0.8, 0));
        for (Stored slot : stored.at(0xa4).list(0x20c)) {
            for (Stored inner : slot.at(0x8e1, 0x349).list(0x87)) {
                device.nested.add(device(inner));
                device.nested.get(device.nested.size() - 1).parent = device;
            }
        }
        return device;
    }

    /** A knob moves its target evenly through the knob's range. */
    private static Control control(Stored knob, Stored target) {
        double low = knob.at(0x1a7d).number(0x124);
        double span = knob.at(0x1a7d).number(0x125) - low;
        String label = knob.text(0x1a7b).isEmpty() ? target.key() : knob.text(0x1a7b);
        double start = span == 0 ? 0 : Math.max(0, Math.min(1, (target.number(0x136) - low) / span));
        Control control = new Control(label, start, 0);
        double[] stored = {start};
        control.store = position -> {
            if (position != stored[0] && target.kind == 0x85) {
                target.put(0x136, 0x07, low + span * position);
                stored[0] = position;
            }
        };
        return control;
    }

    private static Stored find(Stored device, String path) {
        Stored found = device;
        for (String key : path.split("/")) {
            List<Stored> inside = new ArrayList<>(List.of(found.at(0xa4), found.at(0x18f5), found.at(0x18c7)));
            inside.addAll(found.list(0x20c));
            inside.addAll(found.list(0x1a46));
            found = Stored.named(inside, key);
        }
        return found;
    }

    private static void check(Stored device, Map<String, Object> metadata) {
        Set<List<Double>> cells = new HashSet<>();
        for (Stored modulator : device.at(0x18f5).list(0x1a46)) {
            Stored.require(cells.add(List.of(modulator.number(0x1a1a), modulator.number(0x1a1b))),
                    "two modulators share a cell");
            requireListed(metadata, "referenced_modulator_ids", modulator);
        }
        Map<String, Catalogue.ModuleKind> kinds = new HashMap<>();
        for (Stored module : modules(device)) {
            Catalogue.ModuleKind kind = Catalogue.MODULES.get(String.valueOf(module.get(0x18c6)));
            Stored.require(module.kind == 0x76f && kind != null, "an unknown module " + module.text(0x9a));
            Stored.require(kinds.put(module.key(), kind) == null, "two modules have the key " + module.key());
            requireListed(metadata, "referenced_module_ids", module);
        }
        for (String cable : cables(device)) {
            String[] parts = cable.split("[/>]");
            boolean sound = parts.length == 7
                    && cable.startsWith("CONTENTS/MODULES/")
                    && kinds.containsKey(parts[2])
                    && kinds.get(parts[2]).outputs().contains(parts[4])
                    && kinds.get(parts[5]).inputs().contains(parts[6]);
            Stored.require(sound, "a loose cable " + cable);
        }
    }

    private static void requireListed(Map<String, Object> metadata, String list, Stored part) {
        String id = String.valueOf(part.get(0x18c6));
        Stored.require(
                metadata.get(list) instanceof List<?> ids && ids.contains(id), list + " lacks " + part.text(0x9a));
    }
}
