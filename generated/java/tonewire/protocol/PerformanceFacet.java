// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a track plays besides notes. Takes a track.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param audio Its arranger clips, in order.
 * @param controllers Its bends and controllers.
 */
public record PerformanceFacet(
        String trackId,
        List<HostAudioClip> audio,
        List<HostController> controllers) implements HostState {
    public static final String KIND = "performance";

    @Override
    public String kind() {
        return KIND;
    }

    public static PerformanceFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new PerformanceFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("audio", Decoder.list(HostAudioClip::fromJson)),
                fields.required("controllers", Decoder.list(HostController::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("audio", audio);
        json.put("controllers", controllers);
        return json;
    }
}
