// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Takes or releases the audio engine.
 *
 * @param active Whether this project should have it.
 */
public record SetEngine(boolean active) implements HostWrite {
    public static final String KIND = "set_engine";

    @Override
    public String kind() {
        return KIND;
    }

    public static SetEngine fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetEngine(fields.required("active", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("active", active);
        return json;
    }
}
