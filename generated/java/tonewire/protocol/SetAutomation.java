// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Replaces the points of a closed span. The others keep their ids, and a lane left empty is removed.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param instanceId A host's own id for a track, device, clip, note, point or marker.
 * @param moduleId The Grid module; left out for a mixer control.
 * @param parameterId The control or parameter.
 * @param startBeats Quarter notes, whatever the meter.
 * @param endBeats Quarter notes, whatever the meter.
 * @param points The new points, earliest first and all within the span.
 */
public record SetAutomation(
        String trackId,
        String instanceId,
        String moduleId,
        String parameterId,
        double startBeats,
        double endBeats,
        List<HostAutomationPoint> points) implements HostWrite {
    public static final String KIND = "set_automation";

    /** Leaves out all that is optional. */
    public SetAutomation(
            String trackId,
            String parameterId,
            double startBeats,
            double endBeats,
            List<HostAutomationPoint> points) {
        this(trackId, null, null, parameterId, startBeats, endBeats, points);
    }

    public SetAutomation withTrackId(String trackId) {
        return new SetAutomation(trackId, instanceId, moduleId, parameterId, startBeats, endBeats, points);
    }

    public SetAutomation withInstanceId(String instanceId) {
        return new SetAutomation(trackId, instanceId, moduleId, parameterId, startBeats, endBeats, points);
    }

    public SetAutomation withModuleId(String moduleId) {
        return new SetAutomation(trackId, instanceId, moduleId, parameterId, startBeats, endBeats, points);
    }

    public SetAutomation withParameterId(String parameterId) {
        return new SetAutomation(trackId, instanceId, moduleId, parameterId, startBeats, endBeats, points);
    }

    public SetAutomation withStartBeats(double startBeats) {
        return new SetAutomation(trackId, instanceId, moduleId, parameterId, startBeats, endBeats, points);
    }

    public SetAutomation withEndBeats(double endBeats) {
        return new SetAutomation(trackId, instanceId, moduleId, parameterId, startBeats, endBeats, points);
    }

    public SetAutomation withPoints(List<HostAutomationPoint> points) {
        return new SetAutomation(trackId, instanceId, moduleId, parameterId, startBeats, endBeats, points);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static SetAutomation fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetAutomation(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.optional("instance_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.optional("module_id", Decoder.STRING.maxSize(200), null),
                fields.required("parameter_id", Decoder.STRING.maxSize(500)),
                fields.required("start_beats", Decoder.DOUBLE.atLeast(0).atMost(24576)),
                fields.required("end_beats", Decoder.DOUBLE.atLeast(0).atMost(24576)),
                fields.required("points", Decoder.list(HostAutomationPoint::fromJson).maxSize(65536))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        Fields.putIfPresent(json, "instance_id", instanceId);
        Fields.putIfPresent(json, "module_id", moduleId);
        json.put("parameter_id", parameterId);
        json.put("start_beats", startBeats);
        json.put("end_beats", endBeats);
        json.put("points", points);
        return json;
    }
}
