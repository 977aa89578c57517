// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Sets the tempo.
 *
 * @param tempoBpm Quarter notes in a minute.
 */
public record SetTempo(double tempoBpm) implements HostWrite {
    public static final String KIND = "set_tempo";

    @Override
    public String kind() {
        return KIND;
    }

    public static SetTempo fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetTempo(fields.required("tempo_bpm", Decoder.DOUBLE.atLeast(20).atMost(999))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("tempo_bpm", tempoBpm);
        return json;
    }
}
