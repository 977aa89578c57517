// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Adds an installed device, and gives its id.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param position Where a device goes: at an end of its track's chain, or by another device.
 * @param anchorId The device that {@code before}, {@code after} and {@code replace} refer to.
 * @param packageId The device to add.
 */
public record InsertDevice(
        String trackId,
        DevicePosition position,
        String anchorId,
        String packageId) implements HostWrite {
    public static final String KIND = "insert_device";

    /** Leaves out all that is optional. */
    public InsertDevice(String trackId, DevicePosition position, String packageId) {
        this(trackId, position, null, packageId);
    }

    public InsertDevice withTrackId(String trackId) {
        return new InsertDevice(trackId, position, anchorId, packageId);
    }

    public InsertDevice withPosition(DevicePosition position) {
        return new InsertDevice(trackId, position, anchorId, packageId);
    }

    public InsertDevice withAnchorId(String anchorId) {
        return new InsertDevice(trackId, position, anchorId, packageId);
    }

    public InsertDevice withPackageId(String packageId) {
        return new InsertDevice(trackId, position, anchorId, packageId);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static InsertDevice fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new InsertDevice(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("position", Decoder.choice(DevicePosition.class)),
                fields.optional("anchor_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.required("package_id", Decoder.STRING.maxSize(500))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("position", position);
        Fields.putIfPresent(json, "anchor_id", anchorId);
        json.put("package_id", packageId);
        return json;
    }
}
