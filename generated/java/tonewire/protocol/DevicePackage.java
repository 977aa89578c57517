// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A device that can be inserted.
 *
 * @param deviceId What to pass to insert it.
 * @param name Its name.
 * @param type What a device does.
 */
public record DevicePackage(String deviceId, String name, DeviceType type) implements Message {
    public static DevicePackage fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new DevicePackage(
                fields.required("device_id", Decoder.STRING),
                fields.required("name", Decoder.STRING),
                fields.required("type", Decoder.choice(DeviceType.class))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("device_id", deviceId);
        json.put("name", name);
        json.put("type", type);
        return json;
    }
}
