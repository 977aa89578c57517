// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One filled pad.
 *
 * @param note The MIDI note that plays it.
 * @param name Its name.
 * @param muted Whether it is muted.
 */
public record DrumPadName(int note, String name, boolean muted) implements Message {
    public static DrumPadName fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new DrumPadName(
                fields.required("note", Decoder.INT),
                fields.required("name", Decoder.STRING),
                fields.required("muted", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("note", note);
        json.put("name", name);
        json.put("muted", muted);
        return json;
    }
}
