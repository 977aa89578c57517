// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A client's greeting.
 *
 * @param protocol The version of this protocol that the client speaks.
 */
public record Hello(int protocol) implements Message {
    public static Hello fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new Hello(fields.required("protocol", Decoder.INT)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("protocol", protocol);
        return json;
    }
}
