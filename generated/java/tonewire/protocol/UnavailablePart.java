// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Something in the source that was not understood, or that a patch cannot express.
 *
 * @param what The part's name or path.
 * @param reason Why it is left out.
 * @param moduleId The module or modulator that it belongs to.
 */
public record UnavailablePart(String what, String reason, String moduleId) implements Message {
    /** Leaves out all that is optional. */
    public UnavailablePart(String what, String reason) {
        this(what, reason, null);
    }

    public UnavailablePart withWhat(String what) {
        return new UnavailablePart(what, reason, moduleId);
    }

    public UnavailablePart withReason(String reason) {
        return new UnavailablePart(what, reason, moduleId);
    }

    public UnavailablePart withModuleId(String moduleId) {
        return new UnavailablePart(what, reason, moduleId);
    }

    public static UnavailablePart fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new UnavailablePart(
                fields.required("what", Decoder.STRING.maxSize(4096)),
                fields.required("reason", Decoder.STRING.maxSize(1024)),
                fields.optional("module_id", Decoder.STRING.minSize(1).maxSize(128), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("what", what);
        json.put("reason", reason);
        Fields.putIfPresent(json, "module_id", moduleId);
        return json;
    }
}
