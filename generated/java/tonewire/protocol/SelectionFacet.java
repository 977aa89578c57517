// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The selected track and device. Its digest is the selection token.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param trackIndex The selected track's index.
 * @param trackName The selected track's name.
 * @param device One device in a chain.
 */
public record SelectionFacet(
        String trackId,
        Integer trackIndex,
        String trackName,
        HostDevice device) implements HostState {
    public static final String KIND = "selection";

    /** Leaves out all that is optional. */
    public SelectionFacet() {
        this(null, null, null, null);
    }

    public SelectionFacet withTrackId(String trackId) {
        return new SelectionFacet(trackId, trackIndex, trackName, device);
    }

    public SelectionFacet withTrackIndex(Integer trackIndex) {
        return new SelectionFacet(trackId, trackIndex, trackName, device);
    }

    public SelectionFacet withTrackName(String trackName) {
        return new SelectionFacet(trackId, trackIndex, trackName, device);
    }

    public SelectionFacet withDevice(HostDevice device) {
        return new SelectionFacet(trackId, trackIndex, trackName, device);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static SelectionFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SelectionFacet(
                fields.optional("track_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.optional("track_index", Decoder.INT, null),
                fields.optional("track_name", Decoder.STRING, null),
                fields.optional("device", HostDevice::fromJson, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        Fields.putIfPresent(json, "track_id", trackId);
        Fields.putIfPresent(json, "track_index", trackIndex);
        Fields.putIfPresent(json, "track_name", trackName);
        Fields.putIfPresent(json, "device", device);
        return json;
    }
}
