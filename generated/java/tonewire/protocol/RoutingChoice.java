// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One chooser of a track's routing.
 *
 * @param chosen What it shows.
 * @param options What it offers.
 */
public record RoutingChoice(String chosen, List<String> options) implements Message {
    public static RoutingChoice fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new RoutingChoice(
                fields.required("chosen", Decoder.STRING),
                fields.required("options", Decoder.list(Decoder.STRING))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("chosen", chosen);
        json.put("options", options);
        return json;
    }
}
