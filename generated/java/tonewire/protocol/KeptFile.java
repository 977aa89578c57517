// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A Grid in a Bitwig file of which Tonewire keeps a copy.
 *
 * @param digest The MD5 of a file's bytes, which names it in Bitwig's files and among those that Tonewire keeps.
 * @param gridIndex Which Grid in it, from 0.
 */
public record KeptFile(String digest, int gridIndex) implements Message {
    /** Leaves out all that is optional. */
    public KeptFile(String digest) {
        this(digest, 0);
    }

    public KeptFile withDigest(String digest) {
        return new KeptFile(digest, gridIndex);
    }

    public KeptFile withGridIndex(int gridIndex) {
        return new KeptFile(digest, gridIndex);
    }

    public static KeptFile fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new KeptFile(
                fields.required("digest", Decoder.STRING.maxSize(32).matching("^[0-9a-f]{32}$")),
                fields.optional("grid_index", Decoder.INT.atLeast(0), 0)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("digest", digest);
        Fields.putIfPresent(json, "grid_index", gridIndex);
        return json;
    }
}
