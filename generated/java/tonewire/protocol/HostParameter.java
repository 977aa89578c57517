// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A continuous or stepped control of a device.
 *
 * @param parameterId Its exact id. A remote control's is its place on the page, from {@code 0} to {@code 7}.
 * @param name Its name.
 * @param value A position in a control's range.
 * @param display The value as the host shows it; empty if the host does not say.
 * @param hasAutomation Whether an automation lane is attached, if the host can tell.
 * @param writable False if it is disabled or read-only.
 * @param steps How many values it has, if it is stepped.
 * @param options The names of those values, lowest first.
 */
public record HostParameter(
        String parameterId,
        String name,
        double value,
        String display,
        Boolean hasAutomation,
        boolean writable,
        Integer steps,
        List<String> options) implements Message {
    /** Leaves out all that is optional. */
    public HostParameter(String parameterId, String name, double value, String display, boolean writable) {
        this(parameterId, name, value, display, null, writable, null, null);
    }

    public HostParameter withParameterId(String parameterId) {
        return new HostParameter(parameterId, name, value, display, hasAutomation, writable, steps, options);
    }

    public HostParameter withName(String name) {
        return new HostParameter(parameterId, name, value, display, hasAutomation, writable, steps, options);
    }

    public HostParameter withValue(double value) {
        return new HostParameter(parameterId, name, value, display, hasAutomation, writable, steps, options);
    }

    public HostParameter withDisplay(String display) {
        return new HostParameter(parameterId, name, value, display, hasAutomation, writable, steps, options);
    }

    public HostParameter withHasAutomation(Boolean hasAutomation) {
        return new HostParameter(parameterId, name, value, display, hasAutomation, writable, steps, options);
    }

    public HostParameter withWritable(boolean writable) {
        return new HostParameter(parameterId, name, value, display, hasAutomation, writable, steps, options);
    }

    public HostParameter withSteps(Integer steps) {
        return new HostParameter(parameterId, name, value, display, hasAutomation, writable, steps, options);
    }

    public HostParameter withOptions(List<String> options) {
        return new HostParameter(parameterId, name, value, display, hasAutomation, writable, steps, options);
    }

    public static HostParameter fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostParameter(
                fields.required("parameter_id", Decoder.STRING),
                fields.required("name", Decoder.STRING),
                fields.required("value", Decoder.DOUBLE.atLeast(0).atMost(1)),
                fields.required("display", Decoder.STRING),
                fields.optional("has_automation", Decoder.BOOLEAN, null),
                fields.required("writable", Decoder.BOOLEAN),
                fields.optional("steps", Decoder.INT, null),
                fields.optional("options", Decoder.list(Decoder.STRING), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("parameter_id", parameterId);
        json.put("name", name);
        json.put("value", value);
        json.put("display", display);
        Fields.putIfPresent(json, "has_automation", hasAutomation);
        json.put("writable", writable);
        Fields.putIfPresent(json, "steps", steps);
        Fields.putIfPresent(json, "options", options);
        return json;
    }
}
