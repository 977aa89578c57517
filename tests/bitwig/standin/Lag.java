package standin;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Supplier;

/** Rule 14: what a cursor shows trails behind where it points. */
final class Lag<T> implements Supplier<T> {
    private record Arrival<T>(long tick, T value) {}

    private final int ticks;
    private final Supplier<T> source;
    private final Deque<Arrival<T>> underway = new ArrayDeque<>();
    private T latest;
    private T shown;

    Lag(int ticks, Supplier<T> source) {
        this.ticks = ticks;
        this.source = source;
    }

    @Override
    public T get() {
        Studio studio = Node.studio;
        T now = source.get();
        if (!Objects.equals(now, latest)) {
            latest = now;
            // The move itself was asked for a tick before it is first seen here.
            underway.add(new Arrival<>(studio.tick + ticks - 1, now));
            studio.later(ticks - 1, () -> {});
        }
        while (!underway.isEmpty() && underway.peek().tick() <= studio.tick) {
            shown = underway.poll().value();
        }
        return shown;
    }
}
