package tonewire.document;

/** The document's setters round every time down to a tick. What the user plays or drags may lie between two. */
public final class Ticks {
    public static final int PER_BEAT = 960;
    public static final double BEATS = 1.0 / PER_BEAT;

    /** The model keeps times to 2^-20 beat, so an end, which is the sum of two, is this exact. */
    private static final double ROUNDING_BEATS = 0x1p-19;

    private Ticks() {}

    public static long count(double beats) {
        return Math.round(beats * PER_BEAT);
    }

    public static double nearest(double beats) {
        return (double) count(beats) / PER_BEAT;
    }

    public static double down(double beats) {
        return Math.floor((beats + ROUNDING_BEATS) * PER_BEAT) / PER_BEAT;
    }

    public static double up(double beats) {
        return Math.ceil((beats - ROUNDING_BEATS) * PER_BEAT) / PER_BEAT;
    }

    /** What to give a setter for the nearest tick. A time that is a hair short would lose a whole one. */
    public static double forSetter(double beats) {
        return nearest(beats) + 1e-9;
    }

    /** A time as it was before the model rounded it. */
    static double restored(double beats) {
        return Math.abs(nearest(beats) - beats) < ROUNDING_BEATS ? nearest(beats) : beats;
    }
}
