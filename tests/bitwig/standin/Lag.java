package standin;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Rule 14: what a cursor shows trails behind where it points. */
final class Lag<T> implements Supplier<T> {
    private record Arrival<T>(long tick, T value) {}

    /** The stand-in counts as settled while something slower than this is still on its way. */
    private static final int LONGEST_AWAITED_TICKS = 100;

    private final ToIntFunction<T> ticksFor;
    private final Supplier<T> source;
    private final Deque<Arrival<T>> underway = new ArrayDeque<>();
    private T latest;
    private T shown;

    Lag(int ticks, Supplier<T> source) {
        this(value -> ticks, source);
    }

    Lag(ToIntFunction<T> ticksFor, Supplier<T> source) {
        this.ticksFor = ticksFor;
        this.source = source;
    }

    @Override
    public T get() {
        Studio studio = Node.studio;
        T now = source.get();
        if (!Objects.equals(now, latest)) {
            latest = now;
            int ticks = ticksFor.applyAsInt(now);
            // The move itself was asked for a tick before it is first seen here.
            underway.add(new Arrival<>(studio.tick + ticks - 1, now));
            studio.later(Math.min(ticks - 1, LONGEST_AWAITED_TICKS), () -> {});
        }
        while (!underway.isEmpty() && underway.peek().tick() <= studio.tick) {
            shown = underway.poll().value();
        }
        return shown;
    }
}
