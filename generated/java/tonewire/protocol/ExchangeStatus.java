// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

/**
 * How an exchange ended. {@code applied} means that every write was handed to the DAW, which may show it later or
 * ignore it. After {@code failed} some may have been, and after {@code forgotten} the host cannot tell. Every other
 * status means that nothing was written.
 */
public enum ExchangeStatus implements Named {
    OBSERVED("observed"),
    APPLIED("applied"),
    STALE("stale"),
    EXPIRED("expired"),
    REFUSED("refused"),
    FAILED("failed"),
    WRONG_SESSION("wrong_session"),
    NEVER_ARRIVED("never_arrived"),
    FORGOTTEN("forgotten");

    private final String wireName;

    ExchangeStatus(String wireName) {
        this.wireName = wireName;
    }

    @Override
    public String wireName() {
        return wireName;
    }
}
