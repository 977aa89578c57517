// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The settings that shape what is played and recorded.
 *
 * @param rootPitchClass The key's root, with C as 0.
 * @param scaleName The key's scale.
 * @param swing The swing of quantizing, from 0 to 1.
 * @param groove The global groove amount.
 * @param recordQuantization Live's number for the grid of recorded notes; 0 is none.
 * @param launchQuantization Live's number for the grid of launches; 0 is none.
 * @param metronome Whether the metronome sounds.
 */
public record MusicalSettings(
        int rootPitchClass,
        String scaleName,
        double swing,
        double groove,
        int recordQuantization,
        int launchQuantization,
        boolean metronome) implements Message {
    public static MusicalSettings fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new MusicalSettings(
                fields.required("root_pitch_class", Decoder.INT),
                fields.required("scale_name", Decoder.STRING),
                fields.required("swing", Decoder.DOUBLE),
                fields.required("groove", Decoder.DOUBLE),
                fields.required("record_quantization", Decoder.INT),
                fields.required("launch_quantization", Decoder.INT),
                fields.required("metronome", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("root_pitch_class", rootPitchClass);
        json.put("scale_name", scaleName);
        json.put("swing", swing);
        json.put("groove", groove);
        json.put("record_quantization", recordQuantization);
        json.put("launch_quantization", launchQuantization);
        json.put("metronome", metronome);
        return json;
    }
}
