package tonewire.bitwig;

import com.bitwig.extension.controller.api.ControllerHost;
import tonewire.kernel.Steps;

/**
 * Tells when a cursor has come to rest. After a move its readings arrive piecemeal for up to 150 ms
 * and nothing marks the last, so they are trusted only after that long without news.
 */
final class Quiet {
    private static final int LOOK_MS = 40;
    private static final int QUIET_LOOKS = 4;
    private static final int LIMIT_MS = 5000;

    private final ControllerHost host;
    private int looksLeft;

    Quiet(ControllerHost host) {
        this.host = host;
    }

    /** Notes that the cursor was moved, or brought news. */
    void stir() {
        if (looksLeft == 0) {
            host.scheduleTask(this::look, LOOK_MS);
        }
        looksLeft = QUIET_LOOKS + (looksLeft == 0 ? 0 : 1);
    }

    boolean isQuiet() {
        return looksLeft == 0;
    }

    Steps await(String failure) {
        return new Steps().require(this::isQuiet, LIMIT_MS, failure);
    }

    private void look() {
        if (--looksLeft > 0) {
            host.scheduleTask(this::look, LOOK_MS);
        }
    }
}
