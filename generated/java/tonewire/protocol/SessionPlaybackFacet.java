// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What every track that holds clips plays from the Session. Groups are left out.
 *
 * @param modes The switches that decide whether playing records.
 * @param tracks The tracks in order.
 */
public record SessionPlaybackFacet(RecordingModes modes, List<TrackPlayback> tracks) implements HostState {
    public static final String KIND = "session_playback";

    @Override
    public String kind() {
        return KIND;
    }

    public static SessionPlaybackFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SessionPlaybackFacet(
                fields.required("modes", RecordingModes::fromJson),
                fields.required("tracks", Decoder.list(TrackPlayback::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("modes", modes);
        json.put("tracks", tracks);
        return json;
    }
}
