// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Adds the device in a preset file, and gives its id.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param position Where a device goes: at an end of its track's chain, or by another device.
 * @param anchorId The device that {@code before}, {@code after} and {@code replace} refer to.
 * @param path The file, as an absolute path.
 */
public record LoadPreset(String trackId, DevicePosition position, String anchorId, String path) implements HostWrite {
    public static final String KIND = "load_preset";

    /** Leaves out all that is optional. */
    public LoadPreset(String trackId, DevicePosition position, String path) {
        this(trackId, position, null, path);
    }

    public LoadPreset withTrackId(String trackId) {
        return new LoadPreset(trackId, position, anchorId, path);
    }

    public LoadPreset withPosition(DevicePosition position) {
        return new LoadPreset(trackId, position, anchorId, path);
    }

    public LoadPreset withAnchorId(String anchorId) {
        return new LoadPreset(trackId, position, anchorId, path);
    }

    public LoadPreset withPath(String path) {
        return new LoadPreset(trackId, position, anchorId, path);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static LoadPreset fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new LoadPreset(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("position", Decoder.choice(DevicePosition.class)),
                fields.optional("anchor_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.required("path", Decoder.STRING.maxSize(4096))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("position", position);
        Fields.putIfPresent(json, "anchor_id", anchorId);
        json.put("path", path);
        return json;
    }
}
