// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Sets remote controls on one page of a device, if each stands at its {@code held}.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param instanceId A host's own id for a track, device, clip, note, point or marker.
 * @param page The page's name.
 * @param turns The knobs.
 */
public record TurnKnobs(String trackId, String instanceId, String page, List<KnobTurn> turns) implements HostWrite {
    public static final String KIND = "turn_knobs";

    @Override
    public String kind() {
        return KIND;
    }

    public static TurnKnobs fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new TurnKnobs(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("instance_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("page", Decoder.STRING.maxSize(500)),
                fields.required("turns", Decoder.list(KnobTurn::fromJson).maxSize(8))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("instance_id", instanceId);
        json.put("page", page);
        json.put("turns", turns);
        return json;
    }
}
