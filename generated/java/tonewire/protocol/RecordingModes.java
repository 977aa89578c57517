// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The switches that decide whether playing records.
 *
 * @param arrangementRecord Whether the Arrangement records.
 * @param sessionRecord Whether the Session records, or is about to.
 * @param arrangementOverdub Whether recording adds to Arrangement clips.
 * @param automationArm Whether recording takes in automation.
 * @param punchIn Whether recording starts at the loop.
 * @param punchOut Whether recording ends at the loop.
 */
public record RecordingModes(
        boolean arrangementRecord,
        boolean sessionRecord,
        boolean arrangementOverdub,
        boolean automationArm,
        boolean punchIn,
        boolean punchOut) implements Message {
    public static RecordingModes fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new RecordingModes(
                fields.required("arrangement_record", Decoder.BOOLEAN),
                fields.required("session_record", Decoder.BOOLEAN),
                fields.required("arrangement_overdub", Decoder.BOOLEAN),
                fields.required("automation_arm", Decoder.BOOLEAN),
                fields.required("punch_in", Decoder.BOOLEAN),
                fields.required("punch_out", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("arrangement_record", arrangementRecord);
        json.put("session_record", sessionRecord);
        json.put("arrangement_overdub", arrangementOverdub);
        json.put("automation_arm", automationArm);
        json.put("punch_in", punchIn);
        json.put("punch_out", punchOut);
        return json;
    }
}
