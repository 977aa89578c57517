// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Replaces one envelope of a Session clip. With no steps it removes it.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param clipId A host's own id for a track, device, clip, note, point or marker.
 * @param instanceId The device; left out for a mixer control.
 * @param parameterId The control or parameter.
 * @param steps The steps, earliest first.
 * @param endBeats Where the last step ends.
 */
public record SetClipEnvelope(
        String trackId,
        String clipId,
        String instanceId,
        String parameterId,
        List<EnvelopeStep> steps,
        double endBeats) implements HostWrite {
    public static final String KIND = "set_clip_envelope";

    /** Leaves out all that is optional. */
    public SetClipEnvelope(
            String trackId,
            String clipId,
            String parameterId,
            List<EnvelopeStep> steps,
            double endBeats) {
        this(trackId, clipId, null, parameterId, steps, endBeats);
    }

    public SetClipEnvelope withTrackId(String trackId) {
        return new SetClipEnvelope(trackId, clipId, instanceId, parameterId, steps, endBeats);
    }

    public SetClipEnvelope withClipId(String clipId) {
        return new SetClipEnvelope(trackId, clipId, instanceId, parameterId, steps, endBeats);
    }

    public SetClipEnvelope withInstanceId(String instanceId) {
        return new SetClipEnvelope(trackId, clipId, instanceId, parameterId, steps, endBeats);
    }

    public SetClipEnvelope withParameterId(String parameterId) {
        return new SetClipEnvelope(trackId, clipId, instanceId, parameterId, steps, endBeats);
    }

    public SetClipEnvelope withSteps(List<EnvelopeStep> steps) {
        return new SetClipEnvelope(trackId, clipId, instanceId, parameterId, steps, endBeats);
    }

    public SetClipEnvelope withEndBeats(double endBeats) {
        return new SetClipEnvelope(trackId, clipId, instanceId, parameterId, steps, endBeats);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static SetClipEnvelope fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetClipEnvelope(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("clip_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.optional("instance_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.required("parameter_id", Decoder.STRING.maxSize(500)),
                fields.required("steps", Decoder.list(EnvelopeStep::fromJson).maxSize(4096)),
                fields.required("end_beats", Decoder.DOUBLE)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("clip_id", clipId);
        Fields.putIfPresent(json, "instance_id", instanceId);
        json.put("parameter_id", parameterId);
        json.put("steps", steps);
        json.put("end_beats", endBeats);
        return json;
    }
}
