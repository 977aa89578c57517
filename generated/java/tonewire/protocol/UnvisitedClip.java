// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A launcher clip that Tonewire made, and that the user has neither selected nor recorded into.
 *
 * @param sceneName Its scene.
 * @param restartsMs Each time since then at which the extension stopped watching, in Unix milliseconds.
 */
public record UnvisitedClip(String sceneName, List<Double> restartsMs) implements Message {
    public static UnvisitedClip fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new UnvisitedClip(
                fields.required("scene_name", Decoder.STRING),
                fields.required("restarts_ms", Decoder.list(Decoder.DOUBLE))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("scene_name", sceneName);
        json.put("restarts_ms", restartsMs);
        return json;
    }
}
