// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One write that was carried out.
 *
 * @param createdId The id of what it made, if the host knows it yet.
 */
public record HostWriteResult(String createdId) implements Message {
    /** Leaves out all that is optional. */
    public HostWriteResult() {
        this(null);
    }

    public HostWriteResult withCreatedId(String createdId) {
        return new HostWriteResult(createdId);
    }

    public static HostWriteResult fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostWriteResult(fields.optional("created_id", Decoder.STRING, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        Fields.putIfPresent(json, "created_id", createdId);
        return json;
    }
}
