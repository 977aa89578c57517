// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One device in a chain.
 *
 * @param instanceId Where the DAW has no id, the host makes one that changes when the chain does.
 * @param index Its place in the chain, from 0.
 * @param name Its name.
 * @param packageId What to insert to get another; left out where the host cannot tell.
 * @param type What a device does.
 * @param enabled Whether it is switched on.
 * @param presetName The preset that it came from.
 * @param nested True inside another device.
 * @param unmetSettings Once Tonewire has set it in this session, the settings that did not take.
 */
public record HostDevice(
        String instanceId,
        int index,
        String name,
        String packageId,
        DeviceType type,
        boolean enabled,
        String presetName,
        Boolean nested,
        List<String> unmetSettings) implements Message {
    /** Leaves out all that is optional. */
    public HostDevice(String instanceId, int index, String name, DeviceType type, boolean enabled) {
        this(instanceId, index, name, null, type, enabled, null, null, null);
    }

    public HostDevice withInstanceId(String instanceId) {
        return new HostDevice(instanceId, index, name, packageId, type, enabled, presetName, nested, unmetSettings);
    }

    public HostDevice withIndex(int index) {
        return new HostDevice(instanceId, index, name, packageId, type, enabled, presetName, nested, unmetSettings);
    }

    public HostDevice withName(String name) {
        return new HostDevice(instanceId, index, name, packageId, type, enabled, presetName, nested, unmetSettings);
    }

    public HostDevice withPackageId(String packageId) {
        return new HostDevice(instanceId, index, name, packageId, type, enabled, presetName, nested, unmetSettings);
    }

    public HostDevice withType(DeviceType type) {
        return new HostDevice(instanceId, index, name, packageId, type, enabled, presetName, nested, unmetSettings);
    }

    public HostDevice withEnabled(boolean enabled) {
        return new HostDevice(instanceId, index, name, packageId, type, enabled, presetName, nested, unmetSettings);
    }

    public HostDevice withPresetName(String presetName) {
        return new HostDevice(instanceId, index, name, packageId, type, enabled, presetName, nested, unmetSettings);
    }

    public HostDevice withNested(Boolean nested) {
        return new HostDevice(instanceId, index, name, packageId, type, enabled, presetName, nested, unmetSettings);
    }

    public HostDevice withUnmetSettings(List<String> unmetSettings) {
        return new HostDevice(instanceId, index, name, packageId, type, enabled, presetName, nested, unmetSettings);
    }

    public static HostDevice fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostDevice(
                fields.required("instance_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("index", Decoder.INT),
                fields.required("name", Decoder.STRING),
                fields.optional("package_id", Decoder.STRING, null),
                fields.required("type", Decoder.choice(DeviceType.class)),
                fields.required("enabled", Decoder.BOOLEAN),
                fields.optional("preset_name", Decoder.STRING, null),
                fields.optional("nested", Decoder.BOOLEAN, null),
                fields.optional("unmet_settings", Decoder.list(Decoder.STRING), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("instance_id", instanceId);
        json.put("index", index);
        json.put("name", name);
        Fields.putIfPresent(json, "package_id", packageId);
        json.put("type", type);
        json.put("enabled", enabled);
        Fields.putIfPresent(json, "preset_name", presetName);
        Fields.putIfPresent(json, "nested", nested);
        Fields.putIfPresent(json, "unmet_settings", unmetSettings);
        return json;
    }
}
