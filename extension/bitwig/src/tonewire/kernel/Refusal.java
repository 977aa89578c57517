package tonewire.kernel;

import tonewire.protocol.HostProblem;

/** Why something could not be read or written, on its way to the client. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient HostProblem problem;
    private boolean changedNothing;

    public Refusal(HostProblem.Code code, String message) {
        this(code, message, null);
    }

    public Refusal(HostProblem.Code code, String message, String nextStep) {
        super(message, null, false, false);
        problem = new HostProblem(code, message).withNextStep(nextStep);
    }

    /** Says that the write was handed over, and came back untouched. */
    public Refusal beforeAnyChange() {
        changedNothing = true;
        return this;
    }

    boolean changedNothing() {
        return changedNothing;
    }

    /** What to tell the client about anything that was thrown. */
    static HostProblem describe(Throwable thrown) {
        if (thrown instanceof Refusal refusal) {
            return refusal.problem;
        }
        return new HostProblem(HostProblem.Code.INTERNAL, "The extension failed: " + thrown)
                .withNextStep("Run `tonewire doctor --self-test` in an empty project and report it.");
    }
}
