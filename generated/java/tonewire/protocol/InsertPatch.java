// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Adds a Grid device that holds a patch, and gives its id.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param position Where a device goes: at an end of its track's chain, or by another device.
 * @param anchorId The device that {@code before}, {@code after} and {@code replace} refer to.
 * @param patch A Poly, FX or Note Grid with everything that decides how it sounds.
 */
public record InsertPatch(String trackId, DevicePosition position, String anchorId, Patch patch) implements HostWrite {
    public static final String KIND = "insert_patch";

    /** Leaves out all that is optional. */
    public InsertPatch(String trackId, DevicePosition position, Patch patch) {
        this(trackId, position, null, patch);
    }

    public InsertPatch withTrackId(String trackId) {
        return new InsertPatch(trackId, position, anchorId, patch);
    }

    public InsertPatch withPosition(DevicePosition position) {
        return new InsertPatch(trackId, position, anchorId, patch);
    }

    public InsertPatch withAnchorId(String anchorId) {
        return new InsertPatch(trackId, position, anchorId, patch);
    }

    public InsertPatch withPatch(Patch patch) {
        return new InsertPatch(trackId, position, anchorId, patch);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static InsertPatch fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new InsertPatch(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("position", Decoder.choice(DevicePosition.class)),
                fields.optional("anchor_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.required("patch", Patch::fromJson)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("position", position);
        Fields.putIfPresent(json, "anchor_id", anchorId);
        json.put("patch", patch);
        return json;
    }
}
