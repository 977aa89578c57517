// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Sets the project's scale.
 *
 * @param enabled Whether editors and devices follow it.
 * @param rootPitchClass Its root, with C as 0.
 * @param scaleName As the DAW calls it.
 */
public record SetScale(boolean enabled, int rootPitchClass, String scaleName) implements HostWrite {
    public static final String KIND = "set_scale";

    @Override
    public String kind() {
        return KIND;
    }

    public static SetScale fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetScale(
                fields.required("enabled", Decoder.BOOLEAN),
                fields.required("root_pitch_class", Decoder.INT.atLeast(0).atMost(11)),
                fields.required("scale_name", Decoder.STRING)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("enabled", enabled);
        json.put("root_pitch_class", rootPitchClass);
        json.put("scale_name", scaleName);
        return json;
    }
}
