// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One reading: a state with its digest, or a problem.
 *
 * @param state Every facet and probe.
 * @param digest Covers the session, the open document and the whole state. Only the host can compute it.
 * @param evidence Left out when the state was read from the running host.
 * @param problem Why a host could not read or write something.
 */
public record HostObservation(
        HostState state,
        String digest,
        HostEvidence evidence,
        HostProblem problem) implements Message {
    /** Leaves out all that is optional. */
    public HostObservation() {
        this(null, null, null, null);
    }

    public HostObservation withState(HostState state) {
        return new HostObservation(state, digest, evidence, problem);
    }

    public HostObservation withDigest(String digest) {
        return new HostObservation(state, digest, evidence, problem);
    }

    public HostObservation withEvidence(HostEvidence evidence) {
        return new HostObservation(state, digest, evidence, problem);
    }

    public HostObservation withProblem(HostProblem problem) {
        return new HostObservation(state, digest, evidence, problem);
    }

    public static HostObservation fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostObservation(
                fields.optional("state", HostState::fromJson, null),
                fields.optional("digest", Decoder.STRING.matching("^[0-9a-f]{64}$"), null),
                fields.optional("evidence", HostEvidence::fromJson, null),
                fields.optional("problem", HostProblem::fromJson, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        Fields.putIfPresent(json, "state", state);
        Fields.putIfPresent(json, "digest", digest);
        Fields.putIfPresent(json, "evidence", evidence);
        Fields.putIfPresent(json, "problem", problem);
        return json;
    }
}
