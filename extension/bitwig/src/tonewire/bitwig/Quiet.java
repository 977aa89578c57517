package tonewire.bitwig;

import com.bitwig.extension.controller.api.ControllerHost;
import tonewire.kernel.Steps;

/**
 * Tells when a cursor has come to rest. After a move its readings arrive piecemeal for up to 150 ms,
 * and nothing marks the last.
 */
final class Quiet {
    private static final int LOOKS_AFTER_MOVE = 8;
    /** A clip's steps were measured to come in one batch, so little follows them. */
    private static final int LOOKS_AFTER_NEWS = 4;
    private static final int LIMIT_MS = 5000;

    private final ControllerHost host;
    private int looksLeft;

    Quiet(ControllerHost host) {
        this.host = host;
    }

    /** Notes that the cursor was moved. */
    void stir() {
        keepLooking(LOOKS_AFTER_MOVE);
    }

    /** Notes that the cursor has brought news. */
    void hear() {
        keepLooking(LOOKS_AFTER_NEWS);
    }

    /** Notes a move whose readings may take this long. */
    void stir(int durationMs) {
        keepLooking(durationMs / Steps.TURN_MS);
    }

    /** Ends the wait early, because what was expected has all come. */
    void rest() {
        looksLeft = Math.min(looksLeft, 1);
    }

    boolean isQuiet() {
        return looksLeft == 0;
    }

    Steps await(String failure) {
        return new Steps().require(this::isQuiet, LIMIT_MS, failure);
    }

    private void keepLooking(int looks) {
        if (looksLeft == 0) {
            host.scheduleTask(this::look, Steps.TURN_MS);
        }
        looksLeft = Math.max(looksLeft, looks);
    }

    private void look() {
        if (--looksLeft > 0) {
            host.scheduleTask(this::look, Steps.TURN_MS);
        }
    }
}
