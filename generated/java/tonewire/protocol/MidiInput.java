// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How a MIDI track listens.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param armed Whether its arm button is on.
 * @param implicitlyArmed Whether a controller such as Push has armed it.
 * @param monitoring With {@code in}, it listens even when it is not armed.
 * @param inputType Where its MIDI comes from.
 * @param inputChannel Which channel of that.
 * @param frozen Whether it is frozen.
 */
public record MidiInput(
        String trackId,
        boolean armed,
        boolean implicitlyArmed,
        Monitoring monitoring,
        String inputType,
        String inputChannel,
        boolean frozen) implements Message {
    /** With {@code in}, it listens even when it is not armed. */
    public enum Monitoring implements Named {
        IN("in"),
        AUTO("auto"),
        OFF("off");

        private final String wireName;

        Monitoring(String wireName) {
            this.wireName = wireName;
        }

        @Override
        public String wireName() {
            return wireName;
        }
    }

    public static MidiInput fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new MidiInput(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("armed", Decoder.BOOLEAN),
                fields.required("implicitly_armed", Decoder.BOOLEAN),
                fields.required("monitoring", Decoder.choice(Monitoring.class)),
                fields.required("input_type", Decoder.STRING),
                fields.required("input_channel", Decoder.STRING),
                fields.required("frozen", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("track_id", trackId);
        json.put("armed", armed);
        json.put("implicitly_armed", implicitlyArmed);
        json.put("monitoring", monitoring);
        json.put("input_type", inputType);
        json.put("input_channel", inputChannel);
        json.put("frozen", frozen);
        return json;
    }
}
