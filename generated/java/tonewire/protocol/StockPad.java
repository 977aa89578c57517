// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A pad of the track's Drum Rack.
 *
 * @param note The note that plays it.
 * @param name Its name.
 * @param chokeGroup From 1; 0 is none.
 */
public record StockPad(int note, String name, int chokeGroup) implements Message {
    public static StockPad fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new StockPad(
                fields.required("note", Decoder.INT),
                fields.required("name", Decoder.STRING),
                fields.required("choke_group", Decoder.INT)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("note", note);
        json.put("name", name);
        json.put("choke_group", chokeGroup);
        return json;
    }
}
