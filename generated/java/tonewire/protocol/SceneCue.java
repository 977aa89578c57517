// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A scene, and the bar line at which it starts to play.
 *
 * @param sceneIndex The scene.
 * @param startBeats Quarter notes, whatever the meter.
 */
public record SceneCue(int sceneIndex, double startBeats) implements Message {
    public static SceneCue fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new SceneCue(
                fields.required("scene_index", Decoder.INT.atLeast(0)),
                fields.required("start_beats", Decoder.DOUBLE.atLeast(0).atMost(24576))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("scene_index", sceneIndex);
        json.put("start_beats", startBeats);
        return json;
    }
}
