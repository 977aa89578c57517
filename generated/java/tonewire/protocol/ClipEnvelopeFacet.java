// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One envelope of a Session clip, sampled on a grid. Takes a track, a clip and {@code parameter_id}, which names a
 * mixer control unless {@code instance_id} names a device. A clip that spans more than 512 beats is a {@code
 * limit_exceeded} problem.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param instanceId A host's own id for a track, device, clip, note, point or marker.
 * @param clip One clip.
 * @param parameterId The control or parameter.
 * @param parameterName Its name.
 * @param gridBeats The time between samples.
 * @param startBeats Where the samples start.
 * @param endBeats Where they end.
 * @param steps Each sample that differs from the one before; none if there is no envelope.
 */
public record ClipEnvelopeFacet(
        String trackId,
        String instanceId,
        HostClip clip,
        String parameterId,
        String parameterName,
        double gridBeats,
        double startBeats,
        double endBeats,
        List<EnvelopeStep> steps) implements HostState {
    public static final String KIND = "clip_envelope";

    /** Leaves out all that is optional. */
    public ClipEnvelopeFacet(
            String trackId,
            HostClip clip,
            String parameterId,
            String parameterName,
            double gridBeats,
            double startBeats,
            double endBeats,
            List<EnvelopeStep> steps) {
        this(trackId, null, clip, parameterId, parameterName, gridBeats, startBeats, endBeats, steps);
    }

    public ClipEnvelopeFacet withTrackId(String trackId) {
        return new ClipEnvelopeFacet(
                trackId,
                instanceId,
                clip,
                parameterId,
                parameterName,
                gridBeats,
                startBeats,
                endBeats,
                steps);
    }

    public ClipEnvelopeFacet withInstanceId(String instanceId) {
        return new ClipEnvelopeFacet(
                trackId,
                instanceId,
                clip,
                parameterId,
                parameterName,
                gridBeats,
                startBeats,
                endBeats,
                steps);
    }

    public ClipEnvelopeFacet withClip(HostClip clip) {
        return new ClipEnvelopeFacet(
                trackId,
                instanceId,
                clip,
                parameterId,
                parameterName,
                gridBeats,
                startBeats,
                endBeats,
                steps);
    }

    public ClipEnvelopeFacet withParameterId(String parameterId) {
        return new ClipEnvelopeFacet(
                trackId,
                instanceId,
                clip,
                parameterId,
                parameterName,
                gridBeats,
                startBeats,
                endBeats,
                steps);
    }

    public ClipEnvelopeFacet withParameterName(String parameterName) {
        return new ClipEnvelopeFacet(
                trackId,
                instanceId,
                clip,
                parameterId,
                parameterName,
                gridBeats,
                startBeats,
                endBeats,
                steps);
    }

    public ClipEnvelopeFacet withGridBeats(double gridBeats) {
        return new ClipEnvelopeFacet(
                trackId,
                instanceId,
                clip,
                parameterId,
                parameterName,
                gridBeats,
                startBeats,
                endBeats,
                steps);
    }

    public ClipEnvelopeFacet withStartBeats(double startBeats) {
        return new ClipEnvelopeFacet(
                trackId,
                instanceId,
                clip,
                parameterId,
                parameterName,
                gridBeats,
                startBeats,
                endBeats,
                steps);
    }

    public ClipEnvelopeFacet withEndBeats(double endBeats) {
        return new ClipEnvelopeFacet(
                trackId,
                instanceId,
                clip,
                parameterId,
                parameterName,
                gridBeats,
                startBeats,
                endBeats,
                steps);
    }

    public ClipEnvelopeFacet withSteps(List<EnvelopeStep> steps) {
        return new ClipEnvelopeFacet(
                trackId,
                instanceId,
                clip,
                parameterId,
                parameterName,
                gridBeats,
                startBeats,
                endBeats,
                steps);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static ClipEnvelopeFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new ClipEnvelopeFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.optional("instance_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.required("clip", HostClip::fromJson),
                fields.required("parameter_id", Decoder.STRING),
                fields.required("parameter_name", Decoder.STRING),
                fields.required("grid_beats", Decoder.DOUBLE),
                fields.required("start_beats", Decoder.DOUBLE),
                fields.required("end_beats", Decoder.DOUBLE),
                fields.required("steps", Decoder.list(EnvelopeStep::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        Fields.putIfPresent(json, "instance_id", instanceId);
        json.put("clip", clip);
        json.put("parameter_id", parameterId);
        json.put("parameter_name", parameterName);
        json.put("grid_beats", gridBeats);
        json.put("start_beats", startBeats);
        json.put("end_beats", endBeats);
        json.put("steps", steps);
        return json;
    }
}
