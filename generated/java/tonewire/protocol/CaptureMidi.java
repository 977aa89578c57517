// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/** Captures recently played MIDI into the Session, on every track that was listening. */
public record CaptureMidi() implements HostWrite {
    public static final String KIND = "capture_midi";

    @Override
    public String kind() {
        return KIND;
    }

    public static CaptureMidi fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new CaptureMidi());
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        return json;
    }
}
