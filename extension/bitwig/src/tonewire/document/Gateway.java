package tonewire.document;

import java.lang.reflect.Method;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.HostProblem.Code;

/** The way to Bitwig's document thread. On anything unforeseen there, it closes for the rest of the session. */
public final class Gateway {
    /** A task that has not begun by then is lost. */
    private static final int QUEUE_LIMIT_MS = 5000;

    private final Object projectProxy;
    private final String version;
    private Linkage linkage;
    private Method exec;
    private Method isDocumentThread;
    private Method target;
    private volatile String closedBecause;

    public Gateway(Object projectProxy, String version) {
        this.projectProxy = projectProxy;
        this.version = version;
        Class<?> type = projectProxy.getClass();
        try {
            exec = Linkage.inherited(type, "exec", Runnable.class);
            isDocumentThread = Linkage.inherited(type, "isDocumentThread");
            target = Linkage.inherited(type, "getTarget");
            linkage = new Linkage(type.getClassLoader(), version);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError missing) {
            closedBecause = "it has no document API as Tonewire knows it (missing: " + missing.getMessage() + ")";
        }
    }

    /** Why something cannot be done, or null. Any thread may ask. */
    public String obstacle(Ability ability) {
        return closedBecause != null ? closedBecause : linkage.obstacle(ability);
    }

    public void require(Ability ability) {
        if (obstacle(ability) != null) {
            throw refusal(ability);
        }
    }

    public List<Object> build() {
        return List.of(version, System.getProperty("os.name"), linkage == null ? List.of() : linkage.fingerprint());
    }

    /** No task that is still waiting will run. */
    public void close() {
        closedBecause = "the extension has stopped";
    }

    /** Runs a task on the document thread, soon or never, and hands what it gives to this one. */
    public <T> Steps visit(Function<Visit, T> task, Consumer<T> onResult) {
        AtomicBoolean claimed = new AtomicBoolean();
        CompletableFuture<Supplier<T>> outcome = new CompletableFuture<>();
        Consumer<Boolean> decide = isInTime -> {
            if (claimed.compareAndSet(false, true)) {
                outcome.complete(isInTime && closedBecause == null ? run(task) : throwing(neverRan()));
            }
        };
        return new Steps()
                .then(() -> post(decide))
                .allow(claimed::get, QUEUE_LIMIT_MS)
                .then(() -> decide.accept(false))
                .await(outcome)
                .require(outcome::isDone, 0, "Bitwig is still at work on it.")
                .then(() -> onResult.accept(outcome.join().get()));
    }

    /** The task looks at the clock itself: while Bitwig hangs, no turn comes in which to withdraw it. */
    private void post(Consumer<Boolean> decide) {
        long endMs = System.currentTimeMillis() + QUEUE_LIMIT_MS;
        try {
            Linkage.invoke(exec, projectProxy, (Runnable) () -> decide.accept(System.currentTimeMillis() <= endMs));
        } catch (RuntimeException fault) {
            closeOver(fault);
            decide.accept(false);
        }
    }

    private <T> Supplier<T> run(Function<Visit, T> task) {
        Refusal refusal;
        Visit visit = null;
        try {
            if (!Boolean.TRUE.equals(Linkage.invoke(isDocumentThread, projectProxy))) {
                throw new IllegalStateException("the task ran on another thread");
            }
            Object project = Linkage.invoke(target, projectProxy);
            if (project == null) {
                throw new Refusal(Code.NOT_FOUND, "No project is open in Bitwig.");
            }
            visit = new Visit(linkage, project);
            try (Visit open = visit) {
                T result = task.apply(open);
                return () -> result;
            }
        } catch (Refusal foreseen) {
            refusal = foreseen;
        } catch (ReflectiveOperationException | RuntimeException | Error fault) {
            closeOver(fault);
            refusal = refusal(Ability.READING);
        }
        return throwing(visit != null && visit.hasChanged() ? refusal : refusal.beforeAnyChange());
    }

    private static <T> Supplier<T> throwing(Refusal refusal) {
        return () -> {
            throw refusal;
        };
    }

    private void closeOver(Throwable fault) {
        closedBecause = "its document API failed (" + fault + "), and is off until the extension restarts";
    }

    private Refusal neverRan() {
        Refusal busy = new Refusal(Code.CONFLICT, "Bitwig's window is busy.", "Close any dialog in Bitwig.");
        return (closedBecause == null ? busy : refusal(Ability.READING)).beforeAnyChange();
    }

    private Refusal refusal(Ability ability) {
        return new Refusal(
                Code.UNSUPPORTED,
                "This Bitwig is closed to " + ability.title + ": " + obstacle(ability) + ".",
                ability.without);
    }
}
