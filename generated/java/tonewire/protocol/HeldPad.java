// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A pad on a track.
 *
 * @param trackId Its own devices, mixer and automation answer to this id, as a track's do. It is not among the tracks.
 * @param pad One drum of a kit.
 */
public record HeldPad(String trackId, HostPad pad) implements Message {
    public static HeldPad fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HeldPad(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("pad", HostPad::fromJson)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("track_id", trackId);
        json.put("pad", pad);
        return json;
    }
}
