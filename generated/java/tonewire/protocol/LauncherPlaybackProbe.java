// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a track's launcher plays. Takes a track.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param playingSceneIndex The slot that plays.
 * @param queuedSceneIndex The slot that waits to.
 */
public record LauncherPlaybackProbe(
        String trackId,
        Integer playingSceneIndex,
        Integer queuedSceneIndex) implements HostState {
    public static final String KIND = "launcher_playback";

    /** Leaves out all that is optional. */
    public LauncherPlaybackProbe(String trackId) {
        this(trackId, null, null);
    }

    public LauncherPlaybackProbe withTrackId(String trackId) {
        return new LauncherPlaybackProbe(trackId, playingSceneIndex, queuedSceneIndex);
    }

    public LauncherPlaybackProbe withPlayingSceneIndex(Integer playingSceneIndex) {
        return new LauncherPlaybackProbe(trackId, playingSceneIndex, queuedSceneIndex);
    }

    public LauncherPlaybackProbe withQueuedSceneIndex(Integer queuedSceneIndex) {
        return new LauncherPlaybackProbe(trackId, playingSceneIndex, queuedSceneIndex);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static LauncherPlaybackProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new LauncherPlaybackProbe(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.optional("playing_scene_index", Decoder.INT, null),
                fields.optional("queued_scene_index", Decoder.INT, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        Fields.putIfPresent(json, "playing_scene_index", playingSceneIndex);
        Fields.putIfPresent(json, "queued_scene_index", queuedSceneIndex);
        return json;
    }
}
