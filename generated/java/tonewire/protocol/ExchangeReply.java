// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a host did, and what it then saw.
 *
 * @param status How an exchange ended.
 * @param repeated Set when the outcome is a remembered one.
 * @param stale With {@code stale}, the positions in {@code expect} that differed.
 * @param problem With {@code refused} or {@code failed}, why.
 * @param results One for each write that was carried out and stands, in order.
 * @param observations One for each query in {@code observe}; none with {@code wrong_session}.
 */
public record ExchangeReply(
        ExchangeStatus status,
        Boolean repeated,
        List<Integer> stale,
        HostProblem problem,
        List<HostWriteResult> results,
        List<HostObservation> observations) implements Message {
    /** Leaves out all that is optional. */
    public ExchangeReply(ExchangeStatus status, List<HostWriteResult> results, List<HostObservation> observations) {
        this(status, null, null, null, results, observations);
    }

    public ExchangeReply withStatus(ExchangeStatus status) {
        return new ExchangeReply(status, repeated, stale, problem, results, observations);
    }

    public ExchangeReply withRepeated(Boolean repeated) {
        return new ExchangeReply(status, repeated, stale, problem, results, observations);
    }

    public ExchangeReply withStale(List<Integer> stale) {
        return new ExchangeReply(status, repeated, stale, problem, results, observations);
    }

    public ExchangeReply withProblem(HostProblem problem) {
        return new ExchangeReply(status, repeated, stale, problem, results, observations);
    }

    public ExchangeReply withResults(List<HostWriteResult> results) {
        return new ExchangeReply(status, repeated, stale, problem, results, observations);
    }

    public ExchangeReply withObservations(List<HostObservation> observations) {
        return new ExchangeReply(status, repeated, stale, problem, results, observations);
    }

    public static ExchangeReply fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new ExchangeReply(
                fields.required("status", Decoder.choice(ExchangeStatus.class)),
                fields.optional("repeated", Decoder.BOOLEAN, null),
                fields.optional("stale", Decoder.list(Decoder.INT), null),
                fields.optional("problem", HostProblem::fromJson, null),
                fields.required("results", Decoder.list(HostWriteResult::fromJson)),
                fields.required("observations", Decoder.list(HostObservation::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("status", status);
        Fields.putIfPresent(json, "repeated", repeated);
        Fields.putIfPresent(json, "stale", stale);
        Fields.putIfPresent(json, "problem", problem);
        json.put("results", results);
        json.put("observations", observations);
        return json;
    }
}
