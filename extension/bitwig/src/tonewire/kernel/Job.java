package tonewire.kernel;

import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import tonewire.protocol.Exchange;
import tonewire.protocol.ExchangeReply;
import tonewire.protocol.ExchangeStatus;
import tonewire.protocol.HostExpectation;
import tonewire.protocol.HostObservation;
import tonewire.protocol.HostProblem;
import tonewire.protocol.HostQuery;
import tonewire.protocol.HostWrite;
import tonewire.protocol.HostWriteResult;
import tonewire.protocol.Stop;

/** One exchange on its way: guards, writes, then observations. */
final class Job implements Steps.Owner {
    private static final int VALUE_LIMIT_MS = 1000;
    /** How much longer than its budget the client waits for each further write. */
    private static final int FURTHER_WRITE_MS = 2000;

    /** Ends an exchange before its first change. */
    private static final class Rejection extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final transient ExchangeReply outcome;

        Rejection(ExchangeReply outcome) {
            super(null, null, false, false);
            this.outcome = outcome;
        }
    }

    final Exchange exchange;
    final CompletableFuture<ExchangeReply> reply;

    private final Daw daw;
    private final String session;
    private final Survey guards;
    private final List<HostWriteResult> results = new ArrayList<>();
    private final List<BooleanSupplier> unshown = new ArrayList<>();
    private final List<Steps> deferred = new ArrayList<>();
    private final List<Runnable> cleanUps = new ArrayList<>();
    private final Queue<String> createdIds = new LinkedList<>();
    private ExchangeReply outcome;
    private Survey observed;
    private Steps steps;
    private boolean ownsCursors;
    private String documentId;
    private boolean isFollowed;
    private boolean changed;
    private boolean guardedThisTurn;

    /** With an outcome, the job only observes. */
    Job(Daw daw, String session, Exchange exchange, ExchangeReply outcome, CompletableFuture<ExchangeReply> reply) {
        this.daw = daw;
        this.session = session;
        this.exchange = exchange;
        this.outcome = outcome;
        this.reply = reply;
        guards = new Survey(daw, session, exchange.expect().stream().map(HostExpectation::query).toList());
    }

    static ExchangeReply outcome(ExchangeStatus status) {
        return new ExchangeReply(status, List.of(), List.of());
    }

    /** Whether it must wait for other jobs. Plain reads and stopping the transport never do. */
    boolean needsQueue() {
        boolean mayPass = outcome != null
                || (exchange.writes().stream().allMatch(Stop.class::isInstance) && guards.isInView());
        return !mayPass || !observations().isInView();
    }

    /** Settles a job that has not begun. */
    void withdraw(ExchangeReply withdrawn) {
        outcome = withdrawn;
    }

    void begin(boolean mayMoveCursors, Consumer<ExchangeReply> onOutcome) {
        ownsCursors = mayMoveCursors;
        steps = new Steps();
        if (outcome == null) {
            steps.attempt(new Steps().plan(this::writing), this::endWith)
                    .plan(this::finishing)
                    .then(() -> onOutcome.accept(outcome));
        }
        steps.plan(this::observing);
    }

    /** Takes one turn, and returns whether the job is over. */
    boolean advance() {
        guardedThisTurn = false;
        return steps.advance(this);
    }

    private Steps writing() {
        checkDeadline();
        for (HostWrite write : exchange.writes()) {
            if (!daw.writeKinds().contains(write.kind())) {
                throw new Refusal(HostProblem.Code.UNSUPPORTED, "This host cannot do `" + write.kind() + "`.");
            }
        }
        documentId = daw.documentId();
        Steps writing = guards.isInView() ? new Steps() : guards.visit();
        writing.then(this::checkGuards);
        String previousKind = null;
        List<HostWrite> all = exchange.writes();
        for (int first = 0; first < all.size(); ) {
            List<HostWrite> group = all.subList(first, first + daw.together(all.subList(first, all.size())));
            first += group.size();
            String kind = group.get(0).kind();
            if (!kind.equals(previousKind)) {
                writing.plan(this::catchingUp).allow(this::allShown, VALUE_LIMIT_MS).then(unshown::clear);
            }
            previousKind = group.get(group.size() - 1).kind();
            boolean hasFollower = first < all.size() && all.get(first).kind().equals(kind);
            writing.then(this::checkAwaited).then(() -> isFollowed = hasFollower);
            writing.plan(() -> daw.write(
                    group.stream().map(write -> References.resolve(write, results, HostWrite::fromJson)).toList()));
            writing.then(() -> {
                group.forEach(write -> results.add(new HostWriteResult().withCreatedId(createdIds.poll())));
                createdIds.clear();
            });
        }
        return writing.then(() -> outcome = outcome(ExchangeStatus.APPLIED).withResults(List.copyOf(results)));
    }

    @Override
    public Steps catchingUp() {
        Steps catchingUp = new Steps();
        deferred.forEach(rest -> catchingUp.then(() -> deferred.remove(rest)).then(rest));
        return catchingUp;
    }

    /** Completes the writes that have begun, whatever became of the others, and observes on the way. */
    private Steps finishing() {
        Steps finishing = new Steps();
        observed = observations();
        deferred.forEach(rest -> finishing.attempt(rest.then(observed::glance), this::endWith));
        return finishing.then(() -> cleanUps.forEach(Runnable::run));
    }

    private Steps observing() {
        Survey survey = observed == null ? observations() : observed;
        // Until its writes show, the next job's guards would pass on state that is already gone.
        Steps observing = new Steps().attempt(new Steps().allow(this::allShown, VALUE_LIMIT_MS), failure -> {});
        if (ownsCursors) {
            observing.plan(() -> survey.isInView() ? new Steps() : survey.visit());
            observing.attempt(new Steps().plan(daw::release), failure -> {});
        }
        return observing.then(() -> reply.complete(outcome.withObservations(survey.refresh())));
    }

    private Survey observations() {
        List<HostWriteResult> made = outcome == null ? List.of() : outcome.results();
        List<HostQuery> queries = new ArrayList<>();
        for (HostQuery query : exchange.observe()) {
            try {
                queries.add(References.resolve(query, made, HostQuery::fromJson));
            } catch (Refusal unresolved) {
                // No object has such an id, so the reading says that it was not found.
                queries.add(query);
            }
        }
        return new Survey(daw, session, queries);
    }

    private void checkGuards() {
        List<HostObservation> readings = guards.refresh();
        List<Integer> stale = new ArrayList<>();
        for (int index = 0; index < readings.size(); index++) {
            if (!exchange.expect().get(index).digest().equals(readings.get(index).digest())) {
                stale.add(index);
            }
        }
        if (!stale.isEmpty()) {
            throw new Rejection(outcome(ExchangeStatus.STALE).withStale(stale));
        }
        guardedThisTurn = true;
        checkDeadline();
    }

    private void checkDeadline() {
        if (System.currentTimeMillis() > exchange.sentAtMs() + exchange.budgetMs()) {
            throw new Rejection(outcome(ExchangeStatus.EXPIRED));
        }
    }

    /** After a hang, the client has reported the outcome as unknown, and its user may have moved on. */
    private void checkAwaited() {
        long endMs = exchange.sentAtMs() + exchange.budgetMs() + FURTHER_WRITE_MS * (exchange.writes().size() - 1L);
        if (changed && System.currentTimeMillis() > endMs) {
            throw new Refusal(HostProblem.Code.CONFLICT, "The deadline passed, so the other writes were dropped.");
        }
    }

    private boolean allShown() {
        unshown.removeIf(BooleanSupplier::getAsBoolean);
        return unshown.isEmpty();
    }

    private void endWith(Throwable failure) {
        if (failure instanceof Rejection rejection) {
            outcome = rejection.outcome;
            return;
        }
        if (!(failure instanceof Refusal)) {
            daw.log(failure);
        }
        if (outcome != null && outcome.problem() != null) {
            return;
        }
        boolean mayHaveChanged = changed && !(failure instanceof Refusal refusal && refusal.changedNothing());
        outcome = outcome(mayHaveChanged || !results.isEmpty() ? ExchangeStatus.FAILED : ExchangeStatus.REFUSED)
                .withResults(List.copyOf(results))
                .withProblem(Refusal.describe(failure));
    }

    @Override
    public void authorizeChange() {
        if (!changed) {
            // Aiming a cursor takes turns, in which the user may have edited.
            if (!guardedThisTurn) {
                checkGuards();
            }
            checkDeadline();
        }
        if (!daw.documentId().equals(documentId)) {
            throw new Refusal(HostProblem.Code.STALE, "Another project came to the front.");
        }
        changed = true;
    }

    @Override
    public void awaitLater(BooleanSupplier shown) {
        unshown.add(shown);
    }

    @Override
    public void defer(Steps rest) {
        deferred.add(rest);
    }

    @Override
    public boolean isFollowed() {
        return isFollowed;
    }

    @Override
    public void cleanUpWith(Runnable cleanUp) {
        cleanUps.add(cleanUp);
    }

    @Override
    public void created(String id) {
        createdIds.add(id);
    }
}
