package tonewire.kernel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import tonewire.protocol.HostProblem;

/**
 * Work that spans turns of the DAW's thread.
 *
 * <p>A write shows no sooner than the next turn, and the thread must never sleep. So work is a
 * list of steps, and one that has to wait gives the thread back. Waits are counted in turns: a DAW
 * that hangs for a while does not use them up.
 */
public final class Steps {
    /** The least time between two turns. It is just under Bitwig's tick, so that none is skipped. */
    public static final int TURN_MS = 20;

    private static final int WORK_LIMIT_SECONDS = 10;

    /** The exchange that steps run for. */
    interface Owner {
        /** Throws unless the project may be changed now. */
        void authorizeChange();

        void awaitLater(BooleanSupplier shown);

        void defer(Steps rest);

        /** Whether the next write is of the present one's kind. */
        boolean isFollowed();

        /** The steps that complete what was deferred. */
        Steps catchingUp();

        void cleanUpWith(Runnable cleanUp);

        void created(String id);
    }

    private interface Step {
        /** Returns false to be called again in the next turn. */
        boolean advance(Owner owner);
    }

    private final Deque<Step> remaining = new ArrayDeque<>();

    public boolean isEmpty() {
        return remaining.isEmpty();
    }

    /** Does something that leaves the project as it is. */
    public Steps then(Runnable action) {
        return once(owner -> action.run());
    }

    /** Changes the project. The first change of an exchange shares its turn with the guards. */
    public Steps change(Runnable action) {
        return once(owner -> {
            owner.authorizeChange();
            action.run();
        });
    }

    /** Goes on with other steps. */
    public Steps then(Steps next) {
        remaining.addAll(next.remaining);
        return this;
    }

    /** Goes on with steps that can be chosen only when their time has come. */
    public Steps plan(Supplier<Steps> planner) {
        return planFor(owner -> planner.get());
    }

    private Steps planFor(Function<Owner, Steps> planner) {
        Steps[] planned = new Steps[1];
        return add(owner -> {
            if (planned[0] == null) {
                planned[0] = planner.apply(owner);
            }
            return planned[0].advance(owner);
        });
    }

    /** Runs other steps; if one throws, drops the rest of them and goes on. */
    public Steps attempt(Steps attempted, Consumer<Throwable> onFailure) {
        return add(owner -> {
            try {
                return attempted.advance(owner);
            } catch (RuntimeException | LinkageError failure) {
                onFailure.accept(failure);
                return true;
            }
        });
    }

    /** Cleans up once the exchange's writes are over, however they end. */
    public Steps atTheEnd(Runnable cleanUp) {
        return once(owner -> owner.cleanUpWith(cleanUp));
    }

    /** Waits for something that later steps depend on, and fails without it. */
    public Steps require(BooleanSupplier shown, int limitMs, String failure) {
        return allow(shown, limitMs).then(() -> {
            if (!shown.getAsBoolean()) {
                throw new Refusal(HostProblem.Code.CONFLICT, failure);
            }
        });
    }

    /** Waits for something, and goes on without it: the client judges what it reads back. */
    public Steps allow(BooleanSupplier shown, int limitMs) {
        int[] waitedMs = {0};
        return add(owner -> {
            boolean over = shown.getAsBoolean() || waitedMs[0] >= limitMs;
            waitedMs[0] += TURN_MS;
            return over;
        });
    }

    /** Waits for another thread, whose work is measured by the clock and not in turns. */
    public Steps await(Future<?> work) {
        return plan(() -> {
            long endNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(WORK_LIMIT_SECONDS);
            return new Steps().add(owner -> work.isDone() || System.nanoTime() - endNanos > 0);
        });
    }

    /** Like {@link #allow}, but further writes of the same kind go first, in this turn. */
    public Steps eventually(BooleanSupplier shown) {
        return once(owner -> owner.awaitLater(shown));
    }

    /** Leaves the rest of a write until those of the same kind have begun, so that their waits overlap. */
    public Steps afterwards(Steps rest) {
        return once(owner -> owner.defer(rest));
    }

    /** Like {@link #afterwards}, but the last write of its kind is completed at once, and so fails as itself. */
    public Steps overlapping(Steps rest) {
        return planFor(owner -> owner.isFollowed() ? new Steps().afterwards(rest) : rest);
    }

    /** Completes the writes that have begun. */
    public Steps catchUp() {
        return planFor(Owner::catchingUp);
    }

    /** Waits for something that gives no sign. */
    public Steps pause(int durationMs) {
        return allow(() -> false, durationMs);
    }

    /** Reports the id of what the write has made. */
    public Steps gives(Supplier<String> id) {
        return once(owner -> owner.created(id.get()));
    }

    /** Does all that can be done in this turn, and returns whether that was everything. */
    boolean advance(Owner owner) {
        while (!remaining.isEmpty()) {
            if (!remaining.getFirst().advance(owner)) {
                return false;
            }
            remaining.removeFirst();
        }
        return true;
    }

    private Steps once(Consumer<Owner> action) {
        return add(owner -> {
            action.accept(owner);
            return true;
        });
    }

    private Steps add(Step step) {
        remaining.add(step);
        return this;
    }
}
