// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The filled pads of a track's first kit, in Live also inside another rack. Takes a track.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param pads By note.
 */
public record DrumPadsFacet(String trackId, List<DrumPadName> pads) implements HostState {
    public static final String KIND = "drum_pads";

    @Override
    public String kind() {
        return KIND;
    }

    public static DrumPadsFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new DrumPadsFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("pads", Decoder.list(DrumPadName::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("pads", pads);
        return json;
    }
}
