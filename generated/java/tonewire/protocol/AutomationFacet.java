// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One destination's curve in the arranger. Takes a track and {@code parameter_id}, which names a mixer control, or
 * {@code duck} for the depth of the ducking. With a device it names an effect's parameter, or with {@code module_id}
 * too a Grid's. A curve that this cannot describe whole is an {@code unsupported} problem.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param instanceId A host's own id for a track, device, clip, note, point or marker.
 * @param moduleId The Grid module.
 * @param parameterId The control or parameter.
 * @param scale How a destination's native value follows from a normalized one.
 * @param baseNormalized The value that it has without automation.
 * @param hasAutomation Whether a lane is attached, even an empty one.
 * @param points The points, earliest first. The first and last values extend outwards.
 */
public record AutomationFacet(
        String trackId,
        String instanceId,
        String moduleId,
        String parameterId,
        AutomationScale scale,
        double baseNormalized,
        boolean hasAutomation,
        List<HostAutomationPoint> points) implements HostState {
    public static final String KIND = "automation";

    /** Leaves out all that is optional. */
    public AutomationFacet(
            String trackId,
            String parameterId,
            AutomationScale scale,
            double baseNormalized,
            boolean hasAutomation,
            List<HostAutomationPoint> points) {
        this(trackId, null, null, parameterId, scale, baseNormalized, hasAutomation, points);
    }

    public AutomationFacet withTrackId(String trackId) {
        return new AutomationFacet(
                trackId,
                instanceId,
                moduleId,
                parameterId,
                scale,
                baseNormalized,
                hasAutomation,
                points);
    }

    public AutomationFacet withInstanceId(String instanceId) {
        return new AutomationFacet(
                trackId,
                instanceId,
                moduleId,
                parameterId,
                scale,
                baseNormalized,
                hasAutomation,
                points);
    }

    public AutomationFacet withModuleId(String moduleId) {
        return new AutomationFacet(
                trackId,
                instanceId,
                moduleId,
                parameterId,
                scale,
                baseNormalized,
                hasAutomation,
                points);
    }

    public AutomationFacet withParameterId(String parameterId) {
        return new AutomationFacet(
                trackId,
                instanceId,
                moduleId,
                parameterId,
                scale,
                baseNormalized,
                hasAutomation,
                points);
    }

    public AutomationFacet withScale(AutomationScale scale) {
        return new AutomationFacet(
                trackId,
                instanceId,
                moduleId,
                parameterId,
                scale,
                baseNormalized,
                hasAutomation,
                points);
    }

    public AutomationFacet withBaseNormalized(double baseNormalized) {
        return new AutomationFacet(
                trackId,
                instanceId,
                moduleId,
                parameterId,
                scale,
                baseNormalized,
                hasAutomation,
                points);
    }

    public AutomationFacet withHasAutomation(boolean hasAutomation) {
        return new AutomationFacet(
                trackId,
                instanceId,
                moduleId,
                parameterId,
                scale,
                baseNormalized,
                hasAutomation,
                points);
    }

    public AutomationFacet withPoints(List<HostAutomationPoint> points) {
        return new AutomationFacet(
                trackId,
                instanceId,
                moduleId,
                parameterId,
                scale,
                baseNormalized,
                hasAutomation,
                points);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static AutomationFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new AutomationFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.optional("instance_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.optional("module_id", Decoder.STRING, null),
                fields.required("parameter_id", Decoder.STRING),
                fields.required("scale", AutomationScale::fromJson),
                fields.required("base_normalized", Decoder.DOUBLE.atLeast(0).atMost(1)),
                fields.required("has_automation", Decoder.BOOLEAN),
                fields.required("points", Decoder.list(HostAutomationPoint::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        Fields.putIfPresent(json, "instance_id", instanceId);
        Fields.putIfPresent(json, "module_id", moduleId);
        json.put("parameter_id", parameterId);
        json.put("scale", scale);
        json.put("base_normalized", baseNormalized);
        json.put("has_automation", hasAutomation);
        json.put("points", points);
        return json;
    }
}
