// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Cue markers, which Live calls locators.
 *
 * @param markers The markers, earliest first.
 * @param complete False if there are markers that the host cannot address.
 */
public record MarkersFacet(List<HostMarker> markers, boolean complete) implements HostState {
    public static final String KIND = "markers";

    @Override
    public String kind() {
        return KIND;
    }

    public static MarkersFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new MarkersFacet(
                fields.required("markers", Decoder.list(HostMarker::fromJson)),
                fields.required("complete", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("markers", markers);
        json.put("complete", complete);
        return json;
    }
}
