// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Why a host could not read or write something.
 *
 * @param code The kind of cause.
 * @param message The cause, for a person.
 * @param nextStep The way round, if there is one.
 */
public record HostProblem(Code code, String message, String nextStep) implements Message {
    /** The kind of cause. */
    public enum Code implements Named {
        UNSUPPORTED("unsupported"),
        NOT_FOUND("not_found"),
        INVALID("invalid"),
        OUT_OF_RANGE("out_of_range"),
        CONFLICT("conflict"),
        LIMIT_EXCEEDED("limit_exceeded"),
        STALE("stale"),
        UNREADABLE_FILE("unreadable_file"),
        UNWRITABLE_FILE("unwritable_file"),
        UNAUTHORIZED("unauthorized"),
        INTERNAL("internal");

        private final String wireName;

        Code(String wireName) {
            this.wireName = wireName;
        }

        @Override
        public String wireName() {
            return wireName;
        }
    }

    /** Leaves out all that is optional. */
    public HostProblem(Code code, String message) {
        this(code, message, null);
    }

    public HostProblem withCode(Code code) {
        return new HostProblem(code, message, nextStep);
    }

    public HostProblem withMessage(String message) {
        return new HostProblem(code, message, nextStep);
    }

    public HostProblem withNextStep(String nextStep) {
        return new HostProblem(code, message, nextStep);
    }

    public static HostProblem fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostProblem(
                fields.required("code", Decoder.choice(Code.class)),
                fields.required("message", Decoder.STRING),
                fields.optional("next_step", Decoder.STRING, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("code", code);
        json.put("message", message);
        Fields.putIfPresent(json, "next_step", nextStep);
        return json;
    }
}
