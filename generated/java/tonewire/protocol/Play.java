// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/** Starts the transport, and does nothing if it runs. */
public record Play() implements HostWrite {
    public static final String KIND = "play";

    @Override
    public String kind() {
        return KIND;
    }

    public static Play fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new Play());
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        return json;
    }
}
