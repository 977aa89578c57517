// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A drum of a kit that is also put on another note.
 *
 * @param fromNote Where the kit has it.
 * @param toNote Where it replaces what the kit has.
 */
public record PadCopy(int fromNote, int toNote) implements Message {
    public static PadCopy fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new PadCopy(
                fields.required("from_note", Decoder.INT),
                fields.required("to_note", Decoder.INT)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("from_note", fromNote);
        json.put("to_note", toNote);
        return json;
    }
}
