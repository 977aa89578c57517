// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/** Stops the transport, and does nothing if it is stopped. */
public record Stop() implements HostWrite {
    public static final String KIND = "stop";

    @Override
    public String kind() {
        return KIND;
    }

    public static Stop fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new Stop());
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        return json;
    }
}
