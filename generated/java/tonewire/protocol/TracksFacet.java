// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Every track, flat: ordinary tracks with the children of folded groups, then effects, then the master.
 *
 * @param tracks The tracks.
 * @param complete False if there are, or may be, tracks that the host cannot address.
 */
public record TracksFacet(List<HostTrack> tracks, boolean complete) implements HostState {
    public static final String KIND = "tracks";

    @Override
    public String kind() {
        return KIND;
    }

    public static TracksFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new TracksFacet(
                fields.required("tracks", Decoder.list(HostTrack::fromJson)),
                fields.required("complete", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("tracks", tracks);
        json.put("complete", complete);
        return json;
    }
}
