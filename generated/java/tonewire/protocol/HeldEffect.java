// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An effect in a track's chain.
 *
 * @param instanceId A host's own id for a track, device, clip, note, point or marker.
 * @param effect One of the effects of {@code effects.yaml}.
 * @param sourceTrackId The track or pad that its sidechain listens to.
 * @param automated The parameters that have a lane. A Grid's are {@code MODULE.PARAMETER}.
 * @param isPlaceholder True for a DAW's reverb or delay on an effect track, which has no settings of its own here.
 */
public record HeldEffect(
        String instanceId,
        HostEffect effect,
        String sourceTrackId,
        List<String> automated,
        boolean isPlaceholder) implements Message {
    /** Leaves out all that is optional. */
    public HeldEffect(String instanceId, HostEffect effect, List<String> automated, boolean isPlaceholder) {
        this(instanceId, effect, null, automated, isPlaceholder);
    }

    public HeldEffect withInstanceId(String instanceId) {
        return new HeldEffect(instanceId, effect, sourceTrackId, automated, isPlaceholder);
    }

    public HeldEffect withEffect(HostEffect effect) {
        return new HeldEffect(instanceId, effect, sourceTrackId, automated, isPlaceholder);
    }

    public HeldEffect withSourceTrackId(String sourceTrackId) {
        return new HeldEffect(instanceId, effect, sourceTrackId, automated, isPlaceholder);
    }

    public HeldEffect withAutomated(List<String> automated) {
        return new HeldEffect(instanceId, effect, sourceTrackId, automated, isPlaceholder);
    }

    public HeldEffect withIsPlaceholder(boolean isPlaceholder) {
        return new HeldEffect(instanceId, effect, sourceTrackId, automated, isPlaceholder);
    }

    public static HeldEffect fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HeldEffect(
                fields.required("instance_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("effect", HostEffect::fromJson),
                fields.optional("source_track_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.required("automated", Decoder.list(Decoder.STRING)),
                fields.required("is_placeholder", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("instance_id", instanceId);
        json.put("effect", effect);
        Fields.putIfPresent(json, "source_track_id", sourceTrackId);
        json.put("automated", automated);
        json.put("is_placeholder", isPlaceholder);
        return json;
    }
}
