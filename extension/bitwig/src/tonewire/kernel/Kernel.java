package tonewire.kernel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tonewire.protocol.Exchange;
import tonewire.protocol.ExchangeReply;
import tonewire.protocol.ExchangeStatus;

/**
 * Takes exchanges, each at most once, and remembers what became of them.
 *
 * <p>Jobs that write or move a cursor run one at a time, and each ends only when its writes show.
 * All state here belongs to the DAW's thread.
 */
public final class Kernel {
    public static final int PROTOCOL = 1;

    private static final int REMEMBERED_OUTCOMES = 4096;

    private record Memory(long sentAtMs, ExchangeReply outcome) {}

    private final Daw daw;
    private final String session = Tokens.random();
    private final Map<String, Memory> memories = new LinkedHashMap<>();
    private final Map<String, Job> undecided = new HashMap<>();
    private final Deque<Job> queue = new ArrayDeque<>();
    private Job running;
    private long forgottenUntilMs = Long.MIN_VALUE;
    private volatile boolean closed;

    public Kernel(Daw daw) {
        this.daw = daw;
    }

    public String session() {
        return session;
    }

    /** Hands an exchange to the DAW's thread. Any thread may call it. */
    public CompletableFuture<ExchangeReply> submit(Exchange exchange) {
        CompletableFuture<ExchangeReply> reply = new CompletableFuture<>();
        later(() -> accept(exchange, reply), 0);
        return reply;
    }

    /** Takes no further turn, even one that is already scheduled. */
    public void close() {
        closed = true;
    }

    private void accept(Exchange exchange, CompletableFuture<ExchangeReply> reply) {
        if (!session.equals(exchange.session())) {
            reply.complete(Job.outcome(ExchangeStatus.WRONG_SESSION));
            return;
        }
        Job first = undecided.get(exchange.requestId());
        if (first != null && isRecall(exchange) && queue.remove(first)) {
            ExchangeReply withdrawn = remember(first.exchange, Job.outcome(ExchangeStatus.NEVER_ARRIVED));
            first.withdraw(withdrawn);
            start(first);
        } else if (first != null) {
            first.reply.whenComplete((done, failure) -> later(() -> accept(exchange, reply), 0));
            return;
        }
        ExchangeReply known = knownOutcome(exchange);
        Job job = new Job(daw, session, exchange, known, reply);
        if (known == null) {
            undecided.put(exchange.requestId(), job);
        }
        start(job);
    }

    /** The outcome of an exchange that will write nothing, else null. */
    private ExchangeReply knownOutcome(Exchange exchange) {
        Memory memory = memories.get(exchange.requestId());
        if (memory != null) {
            return memory.outcome().withRepeated(true);
        }
        if (exchange.writes().isEmpty() && !isRecall(exchange)) {
            return Job.outcome(ExchangeStatus.OBSERVED);
        }
        if (exchange.sentAtMs() <= forgottenUntilMs) {
            return Job.outcome(ExchangeStatus.FORGOTTEN);
        }
        return isRecall(exchange) ? remember(exchange, Job.outcome(ExchangeStatus.NEVER_ARRIVED)) : null;
    }

    private void start(Job job) {
        if (job.needsQueue()) {
            queue.add(job);
            startQueued();
        } else {
            job.begin(false, outcome -> remember(job.exchange, outcome));
            takeTurn(job);
        }
    }

    private void startQueued() {
        if (running == null && !queue.isEmpty()) {
            Job job = queue.remove();
            running = job;
            job.begin(true, outcome -> remember(job.exchange, outcome));
            takeTurn(job);
        }
    }

    private void takeTurn(Job job) {
        try {
            if (!job.advance()) {
                later(() -> takeTurn(job), Steps.TURN_MS);
                return;
            }
        } catch (RuntimeException | Error fault) {
            // Whatever went wrong, the queue must move on, and the request must not run again.
            daw.log(fault);
            if (undecided.get(job.exchange.requestId()) == job) {
                remember(job.exchange, Job.outcome(ExchangeStatus.FAILED).withProblem(Refusal.describe(fault)));
            }
            job.reply.completeExceptionally(fault);
        }
        if (job == running) {
            running = null;
            startQueued();
        }
    }

    private ExchangeReply remember(Exchange exchange, ExchangeReply outcome) {
        undecided.remove(exchange.requestId());
        memories.put(exchange.requestId(), new Memory(exchange.sentAtMs(), outcome));
        if (memories.size() > REMEMBERED_OUTCOMES) {
            Iterator<Memory> oldest = memories.values().iterator();
            forgottenUntilMs = Math.max(forgottenUntilMs, oldest.next().sentAtMs());
            oldest.remove();
        }
        return outcome;
    }

    private void later(Runnable task, long delayMs) {
        daw.schedule(() -> {
            if (!closed) {
                task.run();
            }
        }, delayMs);
    }

    private static boolean isRecall(Exchange exchange) {
        return Boolean.TRUE.equals(exchange.recall());
    }
}
