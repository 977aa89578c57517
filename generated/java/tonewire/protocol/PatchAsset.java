// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Content that a module holds or points at. A multisample is one for each zone.
 *
 * @param moduleId Names one module or modulator; unique across both within a patch.
 * @param kind What it is.
 * @param name Its name or path, when the file gives one.
 * @param embedded Whether the file itself contains it.
 * @param digest The MD5 of a file's bytes, which names it in Bitwig's files and among those that Tonewire keeps.
 * @param zone How a sample is played.
 * @param origin The module that a wavetable was taken from, with the settings that it had there.
 */
public record PatchAsset(
        String moduleId,
        Kind kind,
        String name,
        boolean embedded,
        String digest,
        SampleZone zone,
        AssetOrigin origin) implements Message {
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
        this(moduleId, kind, null, embedded, null, null, null);
    }

    public PatchAsset withModuleId(String moduleId) {
        return new PatchAsset(moduleId, kind, name, embedded, digest, zone, origin);
    }

    public PatchAsset withKind(Kind kind) {
        return new PatchAsset(moduleId, kind, name, embedded, digest, zone, origin);
    }

    public PatchAsset withName(String name) {
        return new PatchAsset(moduleId, kind, name, embedded, digest, zone, origin);
    }

    public PatchAsset withEmbedded(boolean embedded) {
        return new PatchAsset(moduleId, kind, name, embedded, digest, zone, origin);
    }

    public PatchAsset withDigest(String digest) {
        return new PatchAsset(moduleId, kind, name, embedded, digest, zone, origin);
    }

    public PatchAsset withZone(SampleZone zone) {
        return new PatchAsset(moduleId, kind, name, embedded, digest, zone, origin);
    }

    public PatchAsset withOrigin(AssetOrigin origin) {
        return new PatchAsset(moduleId, kind, name, embedded, digest, zone, origin);
    }

    public static PatchAsset fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new PatchAsset(
                fields.required("module_id", Decoder.STRING.minSize(1).maxSize(128)),
                fields.required("kind", Decoder.choice(Kind.class)),
                fields.optional("name", Decoder.STRING.maxSize(4096), null),
                fields.required("embedded", Decoder.BOOLEAN),
                fields.optional("digest", Decoder.STRING.maxSize(32).matching("^[0-9a-f]{32}$"), null),
                fields.optional("zone", SampleZone::fromJson, null),
                fields.optional("origin", AssetOrigin::fromJson, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("module_id", moduleId);
        json.put("kind", kind);
        Fields.putIfPresent(json, "name", name);
        json.put("embedded", embedded);
        Fields.putIfPresent(json, "digest", digest);
        Fields.putIfPresent(json, "zone", zone);
        Fields.putIfPresent(json, "origin", origin);
        return json;
    }
}
