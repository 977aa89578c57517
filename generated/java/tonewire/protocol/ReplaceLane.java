// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Replaces a whole lane.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param instanceId The device; left out for a mixer control.
 * @param parameterId The mixer control, or the parameter's path.
 * @param points The points, earliest first.
 */
public record ReplaceLane(
        String trackId,
        String instanceId,
        String parameterId,
        List<LanePoint> points) implements HostWrite {
    public static final String KIND = "replace_lane";

    /** Leaves out all that is optional. */
    public ReplaceLane(String trackId, String parameterId, List<LanePoint> points) {
        this(trackId, null, parameterId, points);
    }

    public ReplaceLane withTrackId(String trackId) {
        return new ReplaceLane(trackId, instanceId, parameterId, points);
    }

    public ReplaceLane withInstanceId(String instanceId) {
        return new ReplaceLane(trackId, instanceId, parameterId, points);
    }

    public ReplaceLane withParameterId(String parameterId) {
        return new ReplaceLane(trackId, instanceId, parameterId, points);
    }

    public ReplaceLane withPoints(List<LanePoint> points) {
        return new ReplaceLane(trackId, instanceId, parameterId, points);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static ReplaceLane fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new ReplaceLane(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.optional("instance_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.required("parameter_id", Decoder.STRING.maxSize(500)),
                fields.required("points", Decoder.list(LanePoint::fromJson).minSize(2).maxSize(262144))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        Fields.putIfPresent(json, "instance_id", instanceId);
        json.put("parameter_id", parameterId);
        json.put("points", points);
        return json;
    }
}
