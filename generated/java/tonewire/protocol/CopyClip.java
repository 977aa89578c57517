// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Copies a clip to a free slot or a free place in the arranger, and gives the copy's id.
 *
 * @param trackId Where the copy goes.
 * @param sourceTrackId Where the clip is.
 * @param clipId A host's own id for a track, device, clip, note, point or marker.
 * @param sceneIndex The slot.
 * @param startBeats Or the place.
 */
public record CopyClip(
        String trackId,
        String sourceTrackId,
        String clipId,
        Integer sceneIndex,
        Double startBeats) implements HostWrite {
    public static final String KIND = "copy_clip";

    /** Leaves out all that is optional. */
    public CopyClip(String trackId, String sourceTrackId, String clipId) {
        this(trackId, sourceTrackId, clipId, null, null);
    }

    public CopyClip withTrackId(String trackId) {
        return new CopyClip(trackId, sourceTrackId, clipId, sceneIndex, startBeats);
    }

    public CopyClip withSourceTrackId(String sourceTrackId) {
        return new CopyClip(trackId, sourceTrackId, clipId, sceneIndex, startBeats);
    }

    public CopyClip withClipId(String clipId) {
        return new CopyClip(trackId, sourceTrackId, clipId, sceneIndex, startBeats);
    }

    public CopyClip withSceneIndex(Integer sceneIndex) {
        return new CopyClip(trackId, sourceTrackId, clipId, sceneIndex, startBeats);
    }

    public CopyClip withStartBeats(Double startBeats) {
        return new CopyClip(trackId, sourceTrackId, clipId, sceneIndex, startBeats);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static CopyClip fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new CopyClip(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("source_track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("clip_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.optional("scene_index", Decoder.INT.atLeast(0), null),
                fields.optional("start_beats", Decoder.DOUBLE.atLeast(0).atMost(24576), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("source_track_id", sourceTrackId);
        json.put("clip_id", clipId);
        Fields.putIfPresent(json, "scene_index", sceneIndex);
        Fields.putIfPresent(json, "start_beats", startBeats);
        return json;
    }
}
