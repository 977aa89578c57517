// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Checks, writes and observes in one task on the host's thread. The host goes through these steps, and the first that
 * settles a status ends them. (1) Another {@code session}: {@code wrong_session}. (2) A remembered {@code request_id}:
 * its remembered outcome, with {@code repeated} set. (3) Neither writes nor {@code recall}: {@code observed}. (4) Sent
 * no later than some request that has since been forgotten: {@code forgotten}. (5) {@code recall}: {@code
 * never_arrived}. (6) Past {@code sent_at_ms + budget_ms}: {@code expired}. (7) A kind of write that it lacks: {@code
 * refused}. (8) An expected facet that differs or cannot be read: {@code stale}. (9) Past the deadline by now: {@code
 * expired}. (10) The writes, in order: {@code applied}, {@code refused} or {@code failed}. It remembers the outcomes of
 * steps 5 to 10 for its last 4,096 such requests. Then, unless the session was wrong, it observes.
 *
 * @param session From the handshake.
 * @param requestId Random, and never used for other writes.
 * @param sentAtMs Unix time. Both ends share a clock, so time spent unread in a socket counts too.
 * @param budgetMs How long after {@code sent_at_ms} the first write may still begin.
 * @param expect Facets that must be unchanged.
 * @param writes What to do; empty for a read.
 * @param observe What to read afterwards.
 * @param recall Asks what became of the request with this id and {@code sent_at_ms}, and writes nothing. If that
 *     request has not arrived, it never will be applied.
 */
public record Exchange(
        String session,
        String requestId,
        long sentAtMs,
        int budgetMs,
        List<HostExpectation> expect,
        List<HostWrite> writes,
        List<HostQuery> observe,
        Boolean recall) implements Message {
    /** Leaves out all that is optional. */
    public Exchange(
            String session,
            String requestId,
            long sentAtMs,
            int budgetMs,
            List<HostExpectation> expect,
            List<HostWrite> writes,
            List<HostQuery> observe) {
        this(session, requestId, sentAtMs, budgetMs, expect, writes, observe, null);
    }

    public Exchange withSession(String session) {
        return new Exchange(session, requestId, sentAtMs, budgetMs, expect, writes, observe, recall);
    }

    public Exchange withRequestId(String requestId) {
        return new Exchange(session, requestId, sentAtMs, budgetMs, expect, writes, observe, recall);
    }

    public Exchange withSentAtMs(long sentAtMs) {
        return new Exchange(session, requestId, sentAtMs, budgetMs, expect, writes, observe, recall);
    }

    public Exchange withBudgetMs(int budgetMs) {
        return new Exchange(session, requestId, sentAtMs, budgetMs, expect, writes, observe, recall);
    }

    public Exchange withExpect(List<HostExpectation> expect) {
        return new Exchange(session, requestId, sentAtMs, budgetMs, expect, writes, observe, recall);
    }

    public Exchange withWrites(List<HostWrite> writes) {
        return new Exchange(session, requestId, sentAtMs, budgetMs, expect, writes, observe, recall);
    }

    public Exchange withObserve(List<HostQuery> observe) {
        return new Exchange(session, requestId, sentAtMs, budgetMs, expect, writes, observe, recall);
    }

    public Exchange withRecall(Boolean recall) {
        return new Exchange(session, requestId, sentAtMs, budgetMs, expect, writes, observe, recall);
    }

    public static Exchange fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new Exchange(
                fields.required("session", Decoder.STRING.maxSize(200)),
                fields.required("request_id", Decoder.STRING.minSize(1).maxSize(64)),
                fields.required("sent_at_ms", Decoder.LONG),
                fields.required("budget_ms", Decoder.INT.atLeast(0).atMost(30000)),
                fields.required("expect", Decoder.list(HostExpectation::fromJson).maxSize(4096)),
                fields.required("writes", Decoder.list(HostWrite::fromJson).maxSize(16384)),
                fields.required("observe", Decoder.list(HostQuery::fromJson).maxSize(4096)),
                fields.optional("recall", Decoder.BOOLEAN, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("session", session);
        json.put("request_id", requestId);
        json.put("sent_at_ms", sentAtMs);
        json.put("budget_ms", budgetMs);
        json.put("expect", expect);
        json.put("writes", writes);
        json.put("observe", observe);
        Fields.putIfPresent(json, "recall", recall);
        return json;
    }
}
