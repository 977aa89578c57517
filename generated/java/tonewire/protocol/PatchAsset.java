// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Content that a module holds or points at. The bytes stay in the file.
 *
 * @param moduleId Names one module or modulator; unique across both within a patch.
 * @param kind What it is.
 * @param name Its name or path, when the file gives one.
 * @param embedded Whether the file itself contains it.
 */
public record PatchAsset(String moduleId, Kind kind, String name, boolean embedded) implements Message {
    /** What it is. */
    public enum Kind implements Named {
        SAMPLE("sample"),
        WAVETABLE("wavetable"),
        CURVE("curve");

        private final String wireName;

        Kind(String wireName) {
            this.wireName = wireName;
        }

        @Override
        public String wireName() {
            return wireName;
        }
    }

    /** Leaves out all that is optional. */
    public PatchAsset(String moduleId, Kind kind, boolean embedded) {
        this(moduleId, kind, null, embedded);
    }

    public PatchAsset withModuleId(String moduleId) {
        return new PatchAsset(moduleId, kind, name, embedded);
    }

    public PatchAsset withKind(Kind kind) {
        return new PatchAsset(moduleId, kind, name, embedded);
    }

    public PatchAsset withName(String name) {
        return new PatchAsset(moduleId, kind, name, embedded);
    }

    public PatchAsset withEmbedded(boolean embedded) {
        return new PatchAsset(moduleId, kind, name, embedded);
    }

    public static PatchAsset fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new PatchAsset(
                fields.required("module_id", Decoder.STRING.minSize(1).maxSize(128)),
                fields.required("kind", Decoder.choice(Kind.class)),
                fields.optional("name", Decoder.STRING.maxSize(4096), null),
                fields.required("embedded", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("module_id", moduleId);
        json.put("kind", kind);
        Fields.putIfPresent(json, "name", name);
        json.put("embedded", embedded);
        return json;
    }
}
