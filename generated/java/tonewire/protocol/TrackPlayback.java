// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What one track plays from the Session.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param overridden Whether the Session keeps it from playing the Arrangement.
 * @param playingSceneIndex The slot that plays.
 * @param playingClipId The clip in that slot.
 * @param launchPending Whether a slot or its stop button has been fired.
 * @param recording Whether one of its clips records.
 */
public record TrackPlayback(
        String trackId,
        boolean overridden,
        Integer playingSceneIndex,
        String playingClipId,
        boolean launchPending,
        boolean recording) implements Message {
    /** Leaves out all that is optional. */
    public TrackPlayback(String trackId, boolean overridden, boolean launchPending, boolean recording) {
        this(trackId, overridden, null, null, launchPending, recording);
    }

    public TrackPlayback withTrackId(String trackId) {
        return new TrackPlayback(trackId, overridden, playingSceneIndex, playingClipId, launchPending, recording);
    }

    public TrackPlayback withOverridden(boolean overridden) {
        return new TrackPlayback(trackId, overridden, playingSceneIndex, playingClipId, launchPending, recording);
    }

    public TrackPlayback withPlayingSceneIndex(Integer playingSceneIndex) {
        return new TrackPlayback(trackId, overridden, playingSceneIndex, playingClipId, launchPending, recording);
    }

    public TrackPlayback withPlayingClipId(String playingClipId) {
        return new TrackPlayback(trackId, overridden, playingSceneIndex, playingClipId, launchPending, recording);
    }

    public TrackPlayback withLaunchPending(boolean launchPending) {
        return new TrackPlayback(trackId, overridden, playingSceneIndex, playingClipId, launchPending, recording);
    }

    public TrackPlayback withRecording(boolean recording) {
        return new TrackPlayback(trackId, overridden, playingSceneIndex, playingClipId, launchPending, recording);
    }

    public static TrackPlayback fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new TrackPlayback(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("overridden", Decoder.BOOLEAN),
                fields.optional("playing_scene_index", Decoder.INT, null),
                fields.optional("playing_clip_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.required("launch_pending", Decoder.BOOLEAN),
                fields.required("recording", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("track_id", trackId);
        json.put("overridden", overridden);
        Fields.putIfPresent(json, "playing_scene_index", playingSceneIndex);
        Fields.putIfPresent(json, "playing_clip_id", playingClipId);
        json.put("launch_pending", launchPending);
        json.put("recording", recording);
        return json;
    }
}
