// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Sets a control on the selected device's present page.
 *
 * @param index Its place on the page.
 * @param value A position in a control's range.
 */
public record SetRemoteControl(int index, double value) implements HostWrite {
    public static final String KIND = "set_remote_control";

    @Override
    public String kind() {
        return KIND;
    }

    public static SetRemoteControl fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetRemoteControl(
                fields.required("index", Decoder.INT.atLeast(0).atMost(7)),
                fields.required("value", Decoder.DOUBLE.atLeast(0).atMost(1))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("index", index);
        json.put("value", value);
        return json;
    }
}
