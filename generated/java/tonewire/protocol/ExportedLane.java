// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One lane of the export, which gives every segment as a straight line.
 *
 * @param parameterId The mixer control, if it is one.
 * @param instanceId The device, if it is one of the track's top level. One that is out of reach is {@code #} and its
 *     index.
 * @param name The parameter's name. A device's parameter has no id here.
 * @param isNormalized Whether the values run from 0 to 1, and are not native.
 * @param points The points, earliest first.
 */
public record ExportedLane(
        String parameterId,
        String instanceId,
        String name,
        boolean isNormalized,
        List<LanePoint> points) implements Message {
    /** Leaves out all that is optional. */
    public ExportedLane(String name, boolean isNormalized, List<LanePoint> points) {
        this(null, null, name, isNormalized, points);
    }

    public ExportedLane withParameterId(String parameterId) {
        return new ExportedLane(parameterId, instanceId, name, isNormalized, points);
    }

    public ExportedLane withInstanceId(String instanceId) {
        return new ExportedLane(parameterId, instanceId, name, isNormalized, points);
    }

    public ExportedLane withName(String name) {
        return new ExportedLane(parameterId, instanceId, name, isNormalized, points);
    }

    public ExportedLane withIsNormalized(boolean isNormalized) {
        return new ExportedLane(parameterId, instanceId, name, isNormalized, points);
    }

    public ExportedLane withPoints(List<LanePoint> points) {
        return new ExportedLane(parameterId, instanceId, name, isNormalized, points);
    }

    public static ExportedLane fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new ExportedLane(
                fields.optional("parameter_id", Decoder.STRING, null),
                fields.optional("instance_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.required("name", Decoder.STRING),
                fields.required("is_normalized", Decoder.BOOLEAN),
                fields.required("points", Decoder.list(LanePoint::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        Fields.putIfPresent(json, "parameter_id", parameterId);
        Fields.putIfPresent(json, "instance_id", instanceId);
        json.put("name", name);
        json.put("is_normalized", isNormalized);
        json.put("points", points);
        return json;
    }
}
