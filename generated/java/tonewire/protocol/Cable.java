// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A connection from an output to an input.
 *
 * @param sourceModuleId Names one module or modulator; unique across both within a patch.
 * @param sourcePort The exact id of a port, parameter or modulation source, such as {@code CUTOFF} or {@code C#}.
 * @param targetModuleId Names one module or modulator; unique across both within a patch.
 * @param targetPort The exact id of a port, parameter or modulation source, such as {@code CUTOFF} or {@code C#}.
 */
public record Cable(
        String sourceModuleId,
        String sourcePort,
        String targetModuleId,
        String targetPort) implements Message {
    public static Cable fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new Cable(
                fields.required("source_module_id", Decoder.STRING.minSize(1).maxSize(128)),
                fields.required("source_port", Decoder.STRING.minSize(1).maxSize(128)),
                fields.required("target_module_id", Decoder.STRING.minSize(1).maxSize(128)),
                fields.required("target_port", Decoder.STRING.minSize(1).maxSize(128))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("source_module_id", sourceModuleId);
        json.put("source_port", sourcePort);
        json.put("target_module_id", targetModuleId);
        json.put("target_port", targetPort);
        return json;
    }
}
