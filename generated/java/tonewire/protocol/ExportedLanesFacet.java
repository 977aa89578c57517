// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A track's lanes in Bitwig's own export. It leaves some out, so a missing one proves nothing. Takes a track.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param lanes The lanes.
 * @param inClips The curves inside its clips.
 */
public record ExportedLanesFacet(
        String trackId,
        List<ExportedLane> lanes,
        List<CurveInClip> inClips) implements HostState {
    public static final String KIND = "exported_lanes";

    @Override
    public String kind() {
        return KIND;
    }

    public static ExportedLanesFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new ExportedLanesFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("lanes", Decoder.list(ExportedLane::fromJson)),
                fields.required("in_clips", Decoder.list(CurveInClip::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("lanes", lanes);
        json.put("in_clips", inClips);
        return json;
    }
}
