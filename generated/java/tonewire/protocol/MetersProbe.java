// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Peak meters.
 *
 * @param peaks One for each track of the {@code tracks} facet, from 0 to 16383, or -1 where none was observed.
 */
public record MetersProbe(List<Integer> peaks) implements HostState {
    public static final String KIND = "meters";

    @Override
    public String kind() {
        return KIND;
    }

    public static MetersProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new MetersProbe(fields.required("peaks", Decoder.list(Decoder.INT))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("peaks", peaks);
        return json;
    }
}
