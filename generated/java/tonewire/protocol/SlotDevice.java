// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A device in one of the Grid's own slots.
 *
 * @param slot Before or after the Grid.
 * @param name The device's name.
 * @param packageId The UUID of a kind of module, modulator or device.
 * @param enabled False when the device is switched off.
 */
public record SlotDevice(Slot slot, String name, String packageId, boolean enabled) implements Message {
    /** Before or after the Grid. */
    public enum Slot implements Named {
        PRE_FX("pre_fx"),
        POST_FX("post_fx");

        private final String wireName;

        Slot(String wireName) {
            this.wireName = wireName;
        }

        @Override
        public String wireName() {
            return wireName;
        }
    }

    /** Leaves out all that is optional. */
    public SlotDevice(Slot slot, String name) {
        this(slot, name, null, true);
    }

    public SlotDevice withSlot(Slot slot) {
        return new SlotDevice(slot, name, packageId, enabled);
    }

    public SlotDevice withName(String name) {
        return new SlotDevice(slot, name, packageId, enabled);
    }

    public SlotDevice withPackageId(String packageId) {
        return new SlotDevice(slot, name, packageId, enabled);
    }

    public SlotDevice withEnabled(boolean enabled) {
        return new SlotDevice(slot, name, packageId, enabled);
    }

    public static SlotDevice fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new SlotDevice(
                fields.required("slot", Decoder.choice(Slot.class)),
                fields.required("name", Decoder.STRING.maxSize(1024)),
                fields.optional("package_id", Decoder.STRING.maxSize(36).matching("^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$"), null),
                fields.optional("enabled", Decoder.BOOLEAN, true)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("slot", slot);
        json.put("name", name);
        Fields.putIfPresent(json, "package_id", packageId);
        Fields.putIfPresent(json, "enabled", enabled);
        return json;
    }
}
