// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Adds a pad or changes the one of that {@code pad_id}, and gives its id.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param pad One drum of a kit.
 */
public record SetPad(String trackId, HostPad pad) implements HostWrite {
    public static final String KIND = "set_pad";

    @Override
    public String kind() {
        return KIND;
    }

    public static SetPad fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetPad(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("pad", HostPad::fromJson)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("pad", pad);
        return json;
    }
}
