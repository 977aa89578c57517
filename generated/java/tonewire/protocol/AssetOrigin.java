// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The module that a wavetable was taken from, with the settings that it had there.
 *
 * @param file A Grid in a Bitwig file of which Tonewire keeps a copy.
 * @param moduleId Names one module or modulator; unique across both within a patch.
 */
public record AssetOrigin(KeptFile file, String moduleId) implements Message {
    public static AssetOrigin fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new AssetOrigin(
                fields.required("file", KeptFile::fromJson),
                fields.required("module_id", Decoder.STRING.minSize(1).maxSize(128))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("file", file);
        json.put("module_id", moduleId);
        return json;
    }
}
