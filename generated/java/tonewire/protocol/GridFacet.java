// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The patch in a Grid device. Takes a track and a device. Its digest is the graph revision.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param instanceId A host's own id for a track, device, clip, note, point or marker.
 * @param graphId Stays the same while the patch is edited in place.
 * @param patch A Poly, FX or Note Grid with everything that decides how it sounds.
 * @param automated The parameters that have an automation lane.
 */
public record GridFacet(
        String trackId,
        String instanceId,
        String graphId,
        Patch patch,
        List<AutomatedParameter> automated) implements HostState {
    public static final String KIND = "grid";

    @Override
    public String kind() {
        return KIND;
    }

    public static GridFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new GridFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("instance_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("graph_id", Decoder.STRING),
                fields.required("patch", Patch::fromJson),
                fields.required("automated", Decoder.list(AutomatedParameter::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("instance_id", instanceId);
        json.put("graph_id", graphId);
        json.put("patch", patch);
        json.put("automated", automated);
        return json;
    }
}
