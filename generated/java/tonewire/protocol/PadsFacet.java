// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A track's pads. Takes a track.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param pads The pads.
 * @param patchDigest They play in place of the track's Grid, for as long as its patch has this digest.
 */
public record PadsFacet(String trackId, List<HeldPad> pads, String patchDigest) implements HostState {
    public static final String KIND = "pads";

    /** Leaves out all that is optional. */
    public PadsFacet(String trackId, List<HeldPad> pads) {
        this(trackId, pads, null);
    }

    public PadsFacet withTrackId(String trackId) {
        return new PadsFacet(trackId, pads, patchDigest);
    }

    public PadsFacet withPads(List<HeldPad> pads) {
        return new PadsFacet(trackId, pads, patchDigest);
    }

    public PadsFacet withPatchDigest(String patchDigest) {
        return new PadsFacet(trackId, pads, patchDigest);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static PadsFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new PadsFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("pads", Decoder.list(HeldPad::fromJson)),
                fields.optional("patch_digest", Decoder.STRING, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("pads", pads);
        Fields.putIfPresent(json, "patch_digest", patchDigest);
        return json;
    }
}
