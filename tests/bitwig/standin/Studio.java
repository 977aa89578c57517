package standin;

import com.bitwig.extension.controller.ControllerExtension;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * The stand-in's clock and its one thread. It is not Bitwig: it enforces the rules that others
 * measured there, numbered as in the reference on that host.
 *
 * <p>A tick stands for 24 ms, and passes only when a task waits for it or music plays. So counts of
 * ticks are exact, and a test takes no longer than its work.
 */
final class Studio {
    static final int TICK_MS = 24;
    static final int WARM_UP_TICKS = 12;
    static final int TRACK_TICKS = 6;
    static final int NATIVE_DEVICE_TICKS = 27;
    static final int PRESET_TICKS = 12;
    static final int STEP_SIZE_TICKS = 5;
    static final int CURSOR_TICKS = 2;
    static final int CURSOR_CONTENT_TICKS = 5;
    /** Rule 25: a clip's notes begin to come after 170 ms, and those of a large one are whole only by 700 ms. */
    static final int FIRST_NOTES_TICKS = 7;
    static final int LAST_NOTES_TICKS = 29;
    static final int NOTES_IN_FIRST_BATCH = 1000;
    /** A task further off than this waits for real time to pass. */
    private static final int NEAR_TICKS = 20;

    private record Timed(long tick, Runnable action) {}

    private record Request(Runnable task, long delayMs) {}

    final Thread thread = Thread.currentThread();
    final List<String> violations = Collections.synchronizedList(new ArrayList<>());
    final List<String> refusals = new ArrayList<>();
    final Set<String> quirks = new HashSet<>();
    final List<View<?>> roots = new ArrayList<>();
    final AtomicLong tasksAsked = new AtomicLong();
    final Runnable wake;
    final DocumentThread document = new DocumentThread(this);
    Build build = new Build("6.0.11", false, List.of());
    boolean hasMidiPorts;
    Project project;
    ControllerExtension extension;
    boolean initializing;
    boolean flushing;
    long tick;
    int lagTicks;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final ConcurrentLinkedQueue<Request> requests = new ConcurrentLinkedQueue<>();
    private final List<Timed> tasks = new ArrayList<>();
    private final List<Timed> effects = new ArrayList<>();
    private long warmAtTick;
    private boolean dirty;

    Studio(Runnable wake) {
        this.wake = wake;
        threads.setThreadContentionMonitoringEnabled(true);
    }

    RuntimeException violation(int rule, String what) {
        violations.add("rule " + rule + ": " + what);
        return new IllegalStateException(what);
    }

    void requireInit(int rule, String what) {
        if (!initializing) {
            throw violation(rule, what + " can only be called during driver initialization");
        }
    }

    /** Rule 4: values are empty for a while after init(). */
    void initialize(Runnable init) {
        roots.clear();
        initializing = true;
        try {
            init.run();
        } finally {
            initializing = false;
        }
        warmAtTick = tick + WARM_UP_TICKS;
        later(WARM_UP_TICKS, () -> {});
    }

    /** Rule 5: any thread may ask, and the task runs on ours in a later tick. */
    void schedule(Runnable task, long delayMs) {
        requests.add(new Request(task, delayMs));
        tasksAsked.incrementAndGet();
        wake.run();
    }

    /** An extension that has exited gets no further turn. */
    void dropTasks() {
        requests.clear();
        tasks.clear();
    }

    void later(int ticks, Runnable effect) {
        effects.add(new Timed(tick + ticks, effect));
    }

    /** Rules 3, 19 and 20: an edit shows some ticks later, as an undo step of its own. */
    void edit(int ticks, Consumer<Project> change) {
        Project edited = project;
        if (!quirks.contains("ignores_writes")) {
            later(ticks + lagTicks, () -> edited.step(() -> change.accept(edited)));
        }
    }

    void touch() {
        dirty = true;
    }

    boolean hasNearTask() {
        admitRequests();
        return tasks.stream().anyMatch(task -> task.tick() - tick <= NEAR_TICKS);
    }

    boolean runsInRealTime() {
        return !tasks.isEmpty() || project.playing || project.recording;
    }

    void settle() {
        do {
            tick();
        } while (!effects.isEmpty() || hasNearTask());
    }

    void tick() {
        admitRequests();
        tick++;
        dirty |= project.advance(TICK_MS);
        for (Timed effect : due(effects)) {
            effect.action().run();
            dirty = true;
        }
        if (dirty && tick >= warmAtTick) {
            dirty = false;
            guarded(() -> roots.forEach(View::publish));
            flushing = true;
            if (extension != null) {
                guarded(extension::flush);
            }
            flushing = false;
        }
        due(tasks).forEach(task -> guarded(task.action()));
        guarded(document::runQueued);
    }

    /** Rule 6: the extension may not sleep or wait on this thread. */
    private void guarded(Runnable call) {
        long waitedMs = threads.getThreadInfo(thread.getId()).getWaitedTime();
        try {
            call.run();
        } catch (RuntimeException | LinkageError escaped) {
            escaped.printStackTrace();
            violations.add("the extension threw " + escaped);
        }
        if (threads.getThreadInfo(thread.getId()).getWaitedTime() - waitedMs >= TICK_MS) {
            violation(6, "the extension waited on Bitwig's thread");
        }
    }

    private void admitRequests() {
        for (Request request = requests.poll(); request != null; request = requests.poll()) {
            tasks.add(new Timed(tick + Math.max(1, (request.delayMs() + TICK_MS - 1) / TICK_MS), request.task()));
        }
    }

    private List<Timed> due(List<Timed> timed) {
        List<Timed> due = timed.stream().filter(each -> each.tick() <= tick).toList();
        timed.removeIf(each -> each.tick() <= tick);
        return due;
    }
}
