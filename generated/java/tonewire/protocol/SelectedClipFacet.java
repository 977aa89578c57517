// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The arranger clip that the user has selected, on a host that reaches no other. Its {@code clip_id} works in {@code
 * notes}, {@code edit_notes} and {@code update_clip} while it stays selected.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param clip One clip.
 */
public record SelectedClipFacet(String trackId, HostClip clip) implements HostState {
    public static final String KIND = "selected_clip";

    @Override
    public String kind() {
        return KIND;
    }

    public static SelectedClipFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SelectedClipFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("clip", HostClip::fromJson)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("clip", clip);
        return json;
    }
}
