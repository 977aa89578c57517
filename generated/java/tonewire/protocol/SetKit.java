// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Puts a track's pads in order, and deletes those that are not named.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param padIds The pads that stay.
 * @param patchDigest Of the Grid that they stand for.
 */
public record SetKit(String trackId, List<String> padIds, String patchDigest) implements HostWrite {
    public static final String KIND = "set_kit";

    /** Leaves out all that is optional. */
    public SetKit(String trackId, List<String> padIds) {
        this(trackId, padIds, null);
    }

    public SetKit withTrackId(String trackId) {
        return new SetKit(trackId, padIds, patchDigest);
    }

    public SetKit withPadIds(List<String> padIds) {
        return new SetKit(trackId, padIds, patchDigest);
    }

    public SetKit withPatchDigest(String patchDigest) {
        return new SetKit(trackId, padIds, patchDigest);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static SetKit fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetKit(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("pad_ids", Decoder.list(Decoder.STRING).maxSize(128)),
                fields.optional("patch_digest", Decoder.STRING.maxSize(64), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("pad_ids", padIds);
        Fields.putIfPresent(json, "patch_digest", patchDigest);
        return json;
    }
}
