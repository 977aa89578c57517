package standin;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The devices and Grid modules that are installed. The tests fill it from the reference tables. */
final class Catalogue {
    record DeviceKind(String name, String type) {}

    record ModuleKind(List<String> inputs, List<String> outputs) {}

    static final Map<String, DeviceKind> DEVICES = new HashMap<>();
    static final Map<String, ModuleKind> MODULES = new HashMap<>();

    private Catalogue() {}
}
