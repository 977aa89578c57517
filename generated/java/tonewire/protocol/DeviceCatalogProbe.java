// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The devices that are installed. {@code text} may narrow a costly search.
 *
 * @param devices The devices.
 * @param complete False if the search was cut short.
 */
public record DeviceCatalogProbe(List<DevicePackage> devices, boolean complete) implements HostState {
    public static final String KIND = "device_catalog";

    @Override
    public String kind() {
        return KIND;
    }

    public static DeviceCatalogProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new DeviceCatalogProbe(
                fields.required("devices", Decoder.list(DevicePackage::fromJson)),
                fields.required("complete", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("devices", devices);
        json.put("complete", complete);
        return json;
    }
}
