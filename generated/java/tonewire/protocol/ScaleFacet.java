// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The project's scale.
 *
 * @param rootPitchClass Its root, with C as 0.
 * @param scaleName As the DAW calls it.
 * @param enabled Whether editors and devices follow it.
 */
public record ScaleFacet(int rootPitchClass, String scaleName, boolean enabled) implements HostState {
    public static final String KIND = "scale";

    @Override
    public String kind() {
        return KIND;
    }

    public static ScaleFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new ScaleFacet(
                fields.required("root_pitch_class", Decoder.INT),
                fields.required("scale_name", Decoder.STRING),
                fields.required("enabled", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("root_pitch_class", rootPitchClass);
        json.put("scale_name", scaleName);
        json.put("enabled", enabled);
        return json;
    }
}
