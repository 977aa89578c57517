// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The devices of a chain that can be played as effects, in order. Takes a track.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param effects The effects.
 */
public record EffectsFacet(String trackId, List<HeldEffect> effects) implements HostState {
    public static final String KIND = "effects";

    @Override
    public String kind() {
        return KIND;
    }

    public static EffectsFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new EffectsFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("effects", Decoder.list(HeldEffect::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("effects", effects);
        return json;
    }
}
