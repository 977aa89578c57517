// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What preconditions are checked against.
 *
 * @param playing Whether the transport runs.
 * @param recording True if arranger record is on, a clip records or is queued to, or, on the offline host, it plays
 *     with a track armed.
 * @param armed Whether any track is armed, other than the one that Bitwig arms because it was selected.
 * @param engineActive Whether this project has the audio engine.
 * @param launchPending Whether a clip or scene is waiting to start or stop.
 */
public record ActivityFacet(
        boolean playing,
        boolean recording,
        boolean armed,
        boolean engineActive,
        boolean launchPending) implements HostState {
    public static final String KIND = "activity";

    @Override
    public String kind() {
        return KIND;
    }

    public static ActivityFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new ActivityFacet(
                fields.required("playing", Decoder.BOOLEAN),
                fields.required("recording", Decoder.BOOLEAN),
                fields.required("armed", Decoder.BOOLEAN),
                fields.required("engine_active", Decoder.BOOLEAN),
                fields.required("launch_pending", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("playing", playing);
        json.put("recording", recording);
        json.put("armed", armed);
        json.put("engine_active", engineActive);
        json.put("launch_pending", launchPending);
        return json;
    }
}
