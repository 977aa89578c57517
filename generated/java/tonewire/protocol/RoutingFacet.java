// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A track's routing. Takes a track.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param routing Where a track listens and where it sounds.
 * @param outputTrackId The track that it sounds in, if the host tells.
 */
public record RoutingFacet(String trackId, TrackRouting routing, String outputTrackId) implements HostState {
    public static final String KIND = "routing";

    /** Leaves out all that is optional. */
    public RoutingFacet(String trackId, TrackRouting routing) {
        this(trackId, routing, null);
    }

    public RoutingFacet withTrackId(String trackId) {
        return new RoutingFacet(trackId, routing, outputTrackId);
    }

    public RoutingFacet withRouting(TrackRouting routing) {
        return new RoutingFacet(trackId, routing, outputTrackId);
    }

    public RoutingFacet withOutputTrackId(String outputTrackId) {
        return new RoutingFacet(trackId, routing, outputTrackId);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static RoutingFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new RoutingFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("routing", TrackRouting::fromJson),
                fields.optional("output_track_id", Decoder.STRING.minSize(1).maxSize(200), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("routing", routing);
        Fields.putIfPresent(json, "output_track_id", outputTrackId);
        return json;
    }
}
