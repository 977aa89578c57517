// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Replaces an effect's settings. Its automation stays.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param instanceId A host's own id for a track, device, clip, note, point or marker.
 * @param effect One of the effects of {@code effects.yaml}.
 * @param sourceTrackId The track or pad that its sidechain listens to.
 * @param movesToEnd Also makes it the chain's last device.
 */
public record SetEffect(
        String trackId,
        String instanceId,
        HostEffect effect,
        String sourceTrackId,
        boolean movesToEnd) implements HostWrite {
    public static final String KIND = "set_effect";

    /** Leaves out all that is optional. */
    public SetEffect(String trackId, String instanceId, HostEffect effect) {
        this(trackId, instanceId, effect, null, false);
    }

    public SetEffect withTrackId(String trackId) {
        return new SetEffect(trackId, instanceId, effect, sourceTrackId, movesToEnd);
    }

    public SetEffect withInstanceId(String instanceId) {
        return new SetEffect(trackId, instanceId, effect, sourceTrackId, movesToEnd);
    }

    public SetEffect withEffect(HostEffect effect) {
        return new SetEffect(trackId, instanceId, effect, sourceTrackId, movesToEnd);
    }

    public SetEffect withSourceTrackId(String sourceTrackId) {
        return new SetEffect(trackId, instanceId, effect, sourceTrackId, movesToEnd);
    }

    public SetEffect withMovesToEnd(boolean movesToEnd) {
        return new SetEffect(trackId, instanceId, effect, sourceTrackId, movesToEnd);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static SetEffect fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetEffect(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("instance_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("effect", HostEffect::fromJson),
                fields.optional("source_track_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.optional("moves_to_end", Decoder.BOOLEAN, false)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("instance_id", instanceId);
        json.put("effect", effect);
        Fields.putIfPresent(json, "source_track_id", sourceTrackId);
        Fields.putIfPresent(json, "moves_to_end", movesToEnd);
        return json;
    }
}
