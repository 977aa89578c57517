// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A device modulator, such as a Macro or an LFO.
 *
 * @param id Names one module or modulator; unique across both within a patch.
 * @param packageId The UUID of a kind of module, modulator or device.
 * @param name The kind of modulator.
 * @param label The title that the patch's author gave it.
 * @param enabled False when the modulator is switched off.
 * @param perVoice True when each voice has its own copy.
 * @param values Native values by parameter id.
 * @param arrays Step and table data by id, such as a sequencer's {@code DATA}.
 * @param texts Text fields by id, such as a Macro's {@code LABEL}.
 * @param curve The shape drawn in a module or modulator.
 */
public record Modulator(
        String id,
        String packageId,
        String name,
        String label,
        boolean enabled,
        boolean perVoice,
        Map<String, Object> values,
        Map<String, List<Double>> arrays,
        Map<String, String> texts,
        DrawnCurve curve) implements Message {
    /** Leaves out all that is optional. */
    public Modulator(String id, String packageId, String name) {
        this(id, packageId, name, null, true, false, Map.of(), Map.of(), Map.of(), null);
    }

    public Modulator withId(String id) {
        return new Modulator(id, packageId, name, label, enabled, perVoice, values, arrays, texts, curve);
    }

    public Modulator withPackageId(String packageId) {
        return new Modulator(id, packageId, name, label, enabled, perVoice, values, arrays, texts, curve);
    }

    public Modulator withName(String name) {
        return new Modulator(id, packageId, name, label, enabled, perVoice, values, arrays, texts, curve);
    }

    public Modulator withLabel(String label) {
        return new Modulator(id, packageId, name, label, enabled, perVoice, values, arrays, texts, curve);
    }

    public Modulator withEnabled(boolean enabled) {
        return new Modulator(id, packageId, name, label, enabled, perVoice, values, arrays, texts, curve);
    }

    public Modulator withPerVoice(boolean perVoice) {
        return new Modulator(id, packageId, name, label, enabled, perVoice, values, arrays, texts, curve);
    }

    public Modulator withValues(Map<String, Object> values) {
        return new Modulator(id, packageId, name, label, enabled, perVoice, values, arrays, texts, curve);
    }

    public Modulator withArrays(Map<String, List<Double>> arrays) {
        return new Modulator(id, packageId, name, label, enabled, perVoice, values, arrays, texts, curve);
    }

    public Modulator withTexts(Map<String, String> texts) {
        return new Modulator(id, packageId, name, label, enabled, perVoice, values, arrays, texts, curve);
    }

    public Modulator withCurve(DrawnCurve curve) {
        return new Modulator(id, packageId, name, label, enabled, perVoice, values, arrays, texts, curve);
    }

    public static Modulator fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new Modulator(
                fields.required("id", Decoder.STRING.minSize(1).maxSize(128)),
                fields.required("package_id", Decoder.STRING.maxSize(36).matching("^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")),
                fields.required("name", Decoder.STRING.maxSize(1024)),
                fields.optional("label", Decoder.STRING.maxSize(1024), null),
                fields.optional("enabled", Decoder.BOOLEAN, true),
                fields.optional("per_voice", Decoder.BOOLEAN, false),
                fields.optional("values", Decoder.map(Decoder.ANY), Map.of()),
                fields.optional("arrays", Decoder.map(Decoder.list(Decoder.DOUBLE).maxSize(65536)), Map.of()),
                fields.optional("texts", Decoder.map(Decoder.STRING.maxSize(65536)), Map.of()),
                fields.optional("curve", DrawnCurve::fromJson, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("id", id);
        json.put("package_id", packageId);
        json.put("name", name);
        Fields.putIfPresent(json, "label", label);
        Fields.putIfPresent(json, "enabled", enabled);
        Fields.putIfPresent(json, "per_voice", perVoice);
        Fields.putIfPresent(json, "values", values);
        Fields.putIfPresent(json, "arrays", arrays);
        Fields.putIfPresent(json, "texts", texts);
        Fields.putIfPresent(json, "curve", curve);
        return json;
    }
}
