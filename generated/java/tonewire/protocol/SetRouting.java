// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Sets one chooser. The channels on offer follow the input or output.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param chooser Which.
 * @param option One of its options.
 */
public record SetRouting(String trackId, Chooser chooser, String option) implements HostWrite {
    public static final String KIND = "set_routing";

    /** Which. */
    public enum Chooser implements Named {
        INPUT("input"),
        INPUT_CHANNEL("input_channel"),
        OUTPUT("output"),
        OUTPUT_CHANNEL("output_channel"),
        MONITORING("monitoring");

        private final String wireName;

        Chooser(String wireName) {
            this.wireName = wireName;
        }

        @Override
        public String wireName() {
            return wireName;
        }
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static SetRouting fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetRouting(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("chooser", Decoder.choice(Chooser.class)),
                fields.required("option", Decoder.STRING)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("chooser", chooser);
        json.put("option", option);
        return json;
    }
}
