// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One track. Takes a track.
 *
 * @param track One track.
 */
public record TrackFacet(HostTrack track) implements HostState {
    public static final String KIND = "track";

    @Override
    public String kind() {
        return KIND;
    }

    public static TrackFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new TrackFacet(fields.required("track", HostTrack::fromJson)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track", track);
        return json;
    }
}
