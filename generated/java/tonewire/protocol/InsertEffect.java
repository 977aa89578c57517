// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Adds an effect, and gives its id.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param anchorId The device that it goes before. By default it goes last.
 * @param effect One of the effects of {@code effects.yaml}.
 * @param sourceTrackId The track or pad that its sidechain listens to.
 */
public record InsertEffect(
        String trackId,
        String anchorId,
        HostEffect effect,
        String sourceTrackId) implements HostWrite {
    public static final String KIND = "insert_effect";

    /** Leaves out all that is optional. */
    public InsertEffect(String trackId, HostEffect effect) {
        this(trackId, null, effect, null);
    }

    public InsertEffect withTrackId(String trackId) {
        return new InsertEffect(trackId, anchorId, effect, sourceTrackId);
    }

    public InsertEffect withAnchorId(String anchorId) {
        return new InsertEffect(trackId, anchorId, effect, sourceTrackId);
    }

    public InsertEffect withEffect(HostEffect effect) {
        return new InsertEffect(trackId, anchorId, effect, sourceTrackId);
    }

    public InsertEffect withSourceTrackId(String sourceTrackId) {
        return new InsertEffect(trackId, anchorId, effect, sourceTrackId);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static InsertEffect fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new InsertEffect(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.optional("anchor_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.required("effect", HostEffect::fromJson),
                fields.optional("source_track_id", Decoder.STRING.minSize(1).maxSize(200), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        Fields.putIfPresent(json, "anchor_id", anchorId);
        json.put("effect", effect);
        Fields.putIfPresent(json, "source_track_id", sourceTrackId);
        return json;
    }
}
