// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One row of the launcher.
 *
 * @param index Its place, from 0.
 * @param name Its name.
 */
public record HostScene(int index, String name) implements Message {
    public static HostScene fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostScene(
                fields.required("index", Decoder.INT),
                fields.required("name", Decoder.STRING)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("index", index);
        json.put("name", name);
        return json;
    }
}
