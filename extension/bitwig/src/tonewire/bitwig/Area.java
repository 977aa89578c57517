package tonewire.bitwig;

import com.bitwig.extension.controller.api.Value;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.HostPrimitives;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.HostQuery;

/**
 * Some of the primitives. The handshake lists those that an area overrides.
 *
 * <p>Bitwig hands out proxies and takes interest in values only during init(), so an area does
 * all of that in its constructor. It also reports no failure, so every write waits to see its
 * effect.
 */
interface Area extends HostPrimitives<Steps> {
    /** The longest wait for a track, scene, clip or cursor. Those measured took under 200 ms. */
    int STRUCTURE_LIMIT_MS = 3000;

    /** The steps that bring one of its facets into view. */
    default Steps reach(HostQuery query) {
        return new Steps();
    }

    /** Ends what it has left running. The extension is about to exit, and gets no further turn. */
    default void close() {}

    /** Makes values readable. */
    static void watch(Value<?>... values) {
        for (Value<?> value : values) {
            value.markInterested();
        }
    }

    /** Refuses one more of something where it could be neither seen nor removed again. */
    static Refusal full(int capacity, String things) {
        return new Refusal(
                Code.LIMIT_EXCEEDED, "Tonewire addresses " + capacity + " " + things + ", and all are taken.");
    }

    /** Whether two times or control positions are the same but for rounding. */
    static boolean near(double first, double second) {
        return Math.abs(first - second) < 1e-5;
    }

    /** Keeps a reading within 0 to 1, which Bitwig's rounding may leave. */
    static double normalized(double value) {
        return value > 0 ? Math.min(value, 1) : 0;
    }
}
