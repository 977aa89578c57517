// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One page of remote controls, whichever the user has open. Takes a track, a device, and the page's name as {@code
 * text}.
 *
 * @param controls The mapped ones, by slot.
 */
public record KnobsProbe(List<HostParameter> controls) implements HostState {
    public static final String KIND = "knobs";

    @Override
    public String kind() {
        return KIND;
    }

    public static KnobsProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new KnobsProbe(fields.required("controls", Decoder.list(HostParameter::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("controls", controls);
        return json;
    }
}
