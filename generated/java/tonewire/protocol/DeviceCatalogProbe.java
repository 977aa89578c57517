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
 * @param isFilling True while the host is still going through its library, so that a later reading has more.
 */
public record DeviceCatalogProbe(
        List<DevicePackage> devices,
        boolean complete,
        Boolean isFilling) implements HostState {
    public static final String KIND = "device_catalog";

    /** Leaves out all that is optional. */
    public DeviceCatalogProbe(List<DevicePackage> devices, boolean complete) {
        this(devices, complete, null);
    }

    public DeviceCatalogProbe withDevices(List<DevicePackage> devices) {
        return new DeviceCatalogProbe(devices, complete, isFilling);
    }

    public DeviceCatalogProbe withComplete(boolean complete) {
        return new DeviceCatalogProbe(devices, complete, isFilling);
    }

    public DeviceCatalogProbe withIsFilling(Boolean isFilling) {
        return new DeviceCatalogProbe(devices, complete, isFilling);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static DeviceCatalogProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new DeviceCatalogProbe(
                fields.required("devices", Decoder.list(DevicePackage::fromJson)),
                fields.required("complete", Decoder.BOOLEAN),
                fields.optional("is_filling", Decoder.BOOLEAN, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("devices", devices);
        json.put("complete", complete);
        Fields.putIfPresent(json, "is_filling", isFilling);
        return json;
    }
}
