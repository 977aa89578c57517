package standin;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Loads presets. Rule 28: one that breaks the schema is refused in the log alone, and one that cannot play is loaded.
 */
final class Presets {
    private static final int MOST_MODULES_OF_A_POLYMER = 19;
    private static final String MIDI_MODULATOR = "6cbedeb6-83aa-4c19-97ae-ba7c37741cae";
    private static final String SAMPLER = "40c0fe10-37ae-4d05-9ce1-d0bac5cd2b8e";
    private static final int CRASH_TICKS = 60;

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
            try {
                check(stored, file.metadata);
            } catch (IllegalArgumentException flaw) {
                Node.studio.refusals.add(path + ": " + flaw);
            }
            Device device = device(stored);
            // Rule 22. No source says whether the suffix stays.
            String fileName = Path.of(path).getFileName().toString();
            device.presetName = Node.studio.quirks.contains("keeps_preset_suffix")
                    ? fileName : fileName.replace(".bwpreset", "");
            if (Node.studio.quirks.contains("drops_grids")) {
                Log.write("engine", device.name + " should be rejected from the network because it has no voice");
            }
            if (crashes(device)) {
                Node.studio.later(CRASH_TICKS, Presets::crash);
            }
            return device;
        } catch (IOException | RuntimeException unreadable) {
            Node.studio.refusals.add(path + ": " + unreadable);
            String cause = unreadable instanceof BufferUnderflowException ? "java.io.EOFException"
                    : "CouldNotReadRelationshipItemException: " + unreadable.getMessage();
            Log.write("document", "Error loading file " + path + "\n" + cause + "\n\tat a.b.C.d(SourceFile:1)");
            return null;
        }
    }

    static boolean ducksByController(Device device) {
        return device.stored != null && device.stored.at(0x18f5).list(0x1a46).stream()
                .filter(modulator -> MIDI_MODULATOR.equals(String.valueOf(modulator.get(0x18c6))))
                .flatMap(modulator -> modulator.at(0x18c7).list(0x20c).stream())
                .flatMap(source -> source.list(0xe20).stream())
                .anyMatch(route -> route.text(0xe3d).matches(".*CONTENTS/(OUTPUT|DRIVE)") && route.number(0xe32) < 0);
    }

    static boolean hasSampler(Device device) {
        return device.stored != null
                && modules(device.stored).stream().anyMatch(each -> SAMPLER.equals(String.valueOf(each.get(0x18c6))));
    }

    /** Rule 24. */
    static boolean crashes(Device device) {
        boolean isPolymer =
                "Polymer".equals(View.map(Catalogue.DEVICES.get(device.packageId), Catalogue.DeviceKind::name));
        return (isPolymer && modules(device.stored).size() > MOST_MODULES_OF_A_POLYMER)
                || device.nested.stream().anyMatch(Presets::crashes);
    }

    static void crash() {
        Node.studio.project.engineActive = false;
        Log.write("engine", "Communications with engine lost");
    }

    /** A continuous parameter of a stored device, or null. */
    static Control parameter(Device device, String path) {
        Stored target = device.stored == null ? new Stored(0) : find(device.stored, path);
        if (target.kind != 0x85) {
            return null;
        }
        // The file states a parameter's range only for a knob, so the others pass for running from 0 to 1.
        return device.controlsByPath.computeIfAbsent(path, key -> control(target.key(), 0, 1, target));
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
        for (Stored page : stored.at(0x1a85).list(0x1a7e)) {
            Map<Integer, Control> knobs = new HashMap<>();
            for (Stored knob : page.list(0x1a7a)) {
                knobs.put((int) knob.number(0x1a88),
                        device.controlsByPath.computeIfAbsent(
                                knob.text(0x1a7c), path -> control(knob, find(stored, path))));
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
        return control(label, low, span, target);
    }

    private static Control control(String label, double low, double span, Stored target) {
        double start = span == 0 ? 0 : (target.number(0x136) - low) / span;
        Control control = new Control(label, start, 0).spanning(low, span);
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
