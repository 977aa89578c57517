// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A track's launcher clips. Takes a track.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param clips The clips, by scene.
 * @param complete False if there are slots that the host cannot address.
 */
public record LauncherClipsFacet(String trackId, List<HostClip> clips, boolean complete) implements HostState {
    public static final String KIND = "launcher_clips";

    @Override
    public String kind() {
        return KIND;
    }

    public static LauncherClipsFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new LauncherClipsFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("clips", Decoder.list(HostClip::fromJson)),
                fields.required("complete", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("clips", clips);
        json.put("complete", complete);
        return json;
    }
}
