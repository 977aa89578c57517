// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Replaces a Grid device's patch, voice settings included, in place. Automation stays with the modules that keep their
 * ids.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param instanceId A host's own id for a track, device, clip, note, point or marker.
 * @param patch A Poly, FX or Note Grid with everything that decides how it sounds.
 */
public record SetPatch(String trackId, String instanceId, Patch patch) implements HostWrite {
    public static final String KIND = "set_patch";

    @Override
    public String kind() {
        return KIND;
    }

    public static SetPatch fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetPatch(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("instance_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("patch", Patch::fromJson)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("instance_id", instanceId);
        json.put("patch", patch);
        return json;
    }
}
