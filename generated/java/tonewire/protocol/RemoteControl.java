// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A named knob that moves one parameter.
 *
 * @param name The knob's label.
 * @param page The name of its page.
 * @param slot Its place on the page.
 * @param targetId A module, a modulator or {@code device}.
 * @param targetParameter The exact id of a port, parameter or modulation source, such as {@code CUTOFF} or {@code C#}.
 */
public record RemoteControl(
        String name,
        String page,
        int slot,
        String targetId,
        String targetParameter) implements Message {
    /** Leaves out all that is optional. */
    public RemoteControl(String name, int slot, String targetId, String targetParameter) {
        this(name, "Perform", slot, targetId, targetParameter);
    }

    public RemoteControl withName(String name) {
        return new RemoteControl(name, page, slot, targetId, targetParameter);
    }

    public RemoteControl withPage(String page) {
        return new RemoteControl(name, page, slot, targetId, targetParameter);
    }

    public RemoteControl withSlot(int slot) {
        return new RemoteControl(name, page, slot, targetId, targetParameter);
    }

    public RemoteControl withTargetId(String targetId) {
        return new RemoteControl(name, page, slot, targetId, targetParameter);
    }

    public RemoteControl withTargetParameter(String targetParameter) {
        return new RemoteControl(name, page, slot, targetId, targetParameter);
    }

    public static RemoteControl fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new RemoteControl(
                fields.required("name", Decoder.STRING.maxSize(1024)),
                fields.optional("page", Decoder.STRING.maxSize(1024), "Perform"),
                fields.required("slot", Decoder.INT.atLeast(0).atMost(7)),
                fields.required("target_id", Decoder.STRING.minSize(1).maxSize(128)),
                fields.required("target_parameter", Decoder.STRING.minSize(1).maxSize(128))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", name);
        Fields.putIfPresent(json, "page", page);
        json.put("slot", slot);
        json.put("target_id", targetId);
        json.put("target_parameter", targetParameter);
        return json;
    }
}
