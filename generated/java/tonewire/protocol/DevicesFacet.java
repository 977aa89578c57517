// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One level of a chain. Takes a track, and gives its top level. With no track named, it gives the selected device's
 * siblings, or the selected track's top level if no device is selected.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param devices The devices in order.
 * @param complete False if this level has devices that the host cannot address.
 * @param hiddenCount How many those are, where it is known.
 */
public record DevicesFacet(
        String trackId,
        List<HostDevice> devices,
        boolean complete,
        Integer hiddenCount) implements HostState {
    public static final String KIND = "devices";

    /** Leaves out all that is optional. */
    public DevicesFacet(String trackId, List<HostDevice> devices, boolean complete) {
        this(trackId, devices, complete, null);
    }

    public DevicesFacet withTrackId(String trackId) {
        return new DevicesFacet(trackId, devices, complete, hiddenCount);
    }

    public DevicesFacet withDevices(List<HostDevice> devices) {
        return new DevicesFacet(trackId, devices, complete, hiddenCount);
    }

    public DevicesFacet withComplete(boolean complete) {
        return new DevicesFacet(trackId, devices, complete, hiddenCount);
    }

    public DevicesFacet withHiddenCount(Integer hiddenCount) {
        return new DevicesFacet(trackId, devices, complete, hiddenCount);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static DevicesFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new DevicesFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("devices", Decoder.list(HostDevice::fromJson)),
                fields.required("complete", Decoder.BOOLEAN),
                fields.optional("hidden_count", Decoder.INT, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("devices", devices);
        json.put("complete", complete);
        Fields.putIfPresent(json, "hidden_count", hiddenCount);
        return json;
    }
}
