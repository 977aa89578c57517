// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One of the effects of {@code effects.yaml}.
 *
 * @param effectId Names it within its chain.
 * @param type Its kind.
 * @param values Its other fields by name, but for a sidechain and a patch.
 * @param patch An FX Grid's.
 */
public record HostEffect(String effectId, String type, Map<String, Object> values, Patch patch) implements Message {
    /** Leaves out all that is optional. */
    public HostEffect(String effectId, String type, Map<String, Object> values) {
        this(effectId, type, values, null);
    }

    public HostEffect withEffectId(String effectId) {
        return new HostEffect(effectId, type, values, patch);
    }

    public HostEffect withType(String type) {
        return new HostEffect(effectId, type, values, patch);
    }

    public HostEffect withValues(Map<String, Object> values) {
        return new HostEffect(effectId, type, values, patch);
    }

    public HostEffect withPatch(Patch patch) {
        return new HostEffect(effectId, type, values, patch);
    }

    public static HostEffect fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostEffect(
                fields.required("effect_id", Decoder.STRING.maxSize(40)),
                fields.required("type", Decoder.STRING.maxSize(40)),
                fields.required("values", Decoder.map(Decoder.ANY)),
                fields.optional("patch", Patch::fromJson, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("effect_id", effectId);
        json.put("type", type);
        json.put("values", values);
        Fields.putIfPresent(json, "patch", patch);
        return json;
    }
}
