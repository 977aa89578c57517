// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A track's routing. Takes a track.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param routing Where a track listens and where it sounds.
 */
public record RoutingFacet(String trackId, TrackRouting routing) implements HostState {
    public static final String KIND = "routing";

    @Override
    public String kind() {
        return KIND;
    }

    public static RoutingFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new RoutingFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("routing", TrackRouting::fromJson)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("routing", routing);
        return json;
    }
}
