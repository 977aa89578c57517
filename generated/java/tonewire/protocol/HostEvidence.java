// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a reading rests on.
 *
 * @param source The running host, its export, a saved file, or edits that are not yet in the DAW.
 * @param path The saved file.
 * @param sha256 The saved file's digest.
 * @param caveat Why the reading may be wrong.
 * @param isPartial True if there may be more than it shows.
 */
public record HostEvidence(
        Source source,
        String path,
        String sha256,
        String caveat,
        Boolean isPartial) implements Message {
    /** The running host, its export, a saved file, or edits that are not yet in the DAW. */
    public enum Source implements Named {
        LIVE("live"),
        EXPORT("export"),
        SAVED_FILE("saved_file"),
        DRAFT("draft");

        private final String wireName;

        Source(String wireName) {
            this.wireName = wireName;
        }

        @Override
        public String wireName() {
            return wireName;
        }
    }

    /** Leaves out all that is optional. */
    public HostEvidence(Source source) {
        this(source, null, null, null, null);
    }

    public HostEvidence withSource(Source source) {
        return new HostEvidence(source, path, sha256, caveat, isPartial);
    }

    public HostEvidence withPath(String path) {
        return new HostEvidence(source, path, sha256, caveat, isPartial);
    }

    public HostEvidence withSha256(String sha256) {
        return new HostEvidence(source, path, sha256, caveat, isPartial);
    }

    public HostEvidence withCaveat(String caveat) {
        return new HostEvidence(source, path, sha256, caveat, isPartial);
    }

    public HostEvidence withIsPartial(Boolean isPartial) {
        return new HostEvidence(source, path, sha256, caveat, isPartial);
    }

    public static HostEvidence fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostEvidence(
                fields.required("source", Decoder.choice(Source.class)),
                fields.optional("path", Decoder.STRING, null),
                fields.optional("sha256", Decoder.STRING.matching("^[0-9a-f]{64}$"), null),
                fields.optional("caveat", Decoder.STRING, null),
                fields.optional("is_partial", Decoder.BOOLEAN, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("source", source);
        Fields.putIfPresent(json, "path", path);
        Fields.putIfPresent(json, "sha256", sha256);
        Fields.putIfPresent(json, "caveat", caveat);
        Fields.putIfPresent(json, "is_partial", isPartial);
        return json;
    }
}
