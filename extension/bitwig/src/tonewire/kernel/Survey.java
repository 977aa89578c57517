package tonewire.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tonewire.protocol.HostObservation;
import tonewire.protocol.HostProblem;
import tonewire.protocol.HostQuery;
import tonewire.protocol.HostState;

/**
 * Readings of several facets, as nearly of one moment as the DAW allows.
 *
 * <p>A cursor shows one clip or device at a time, so facets that need one are read in turn. {@link
 * #refresh} then reads all that are in view again, together.
 */
final class Survey {
    private final Daw daw;
    private final String session;
    private final List<HostQuery> queries;
    private final HostObservation[] readings;

    Survey(Daw daw, String session, List<HostQuery> queries) {
        this.daw = daw;
        this.session = session;
        this.queries = queries;
        readings = new HostObservation[queries.size()];
    }

    boolean isInView() {
        return queries.stream().allMatch(this::isInView);
    }

    /** Reads what a cursor happens to show, which saves aiming it there again. */
    void glance() {
        for (int index = 0; index < readings.length; index++) {
            if (readings[index] == null && isInView(queries.get(index))) {
                HostObservation reading = read(queries.get(index));
                readings[index] = reading.state() == null ? null : reading;
            }
        }
    }

    /** Reaches and reads, in turn, each facet that has not been read. */
    Steps visit() {
        Steps steps = new Steps();
        List<Integer> remote = new ArrayList<>();
        for (int index = 0; index < readings.length; index++) {
            if (readings[index] != null) {
                continue;
            }
            if (daw.isRemote(queries.get(index))) {
                remote.add(index);
                continue;
            }
            int at = index;
            Steps reading = new Steps()
                    .plan(() -> reach(queries.get(at)))
                    .then(() -> readings[at] = read(queries.get(at)));
            steps.attempt(reading, failure -> readings[at] = unreadable(failure));
        }
        return remote.isEmpty() ? steps : steps.attempt(
                new Steps().plan(() -> fetch(remote)),
                failure -> remote.forEach(index -> readings[index] = unreadable(failure)));
    }

    private Steps fetch(List<Integer> indexes) {
        return daw.fetch(indexes.stream().map(queries::get).toList(), answers -> {
            for (int position = 0; position < indexes.size(); position++) {
                readings[indexes.get(position)] = observe(answers.get(position));
            }
        });
    }

    /** Reads every facet that is in view, and keeps the earlier reading of any other. */
    List<HostObservation> refresh() {
        for (int index = 0; index < readings.length; index++) {
            if (isInView(queries.get(index))) {
                readings[index] = read(queries.get(index));
            } else if (readings[index] == null) {
                readings[index] = unreadable(new Refusal(
                        HostProblem.Code.CONFLICT, "That part of the project is changing.", "Read it again."));
            }
        }
        return List.of(readings);
    }

    private boolean isInView(HostQuery query) {
        try {
            return !daw.isRemote(query) && reach(query).isEmpty();
        } catch (RuntimeException | LinkageError unreachable) {
            // Reading it gives the same problem, with no need to wait.
            return true;
        }
    }

    private Steps reach(HostQuery query) {
        if (!daw.readKinds().contains(query.kind())) {
            throw new Refusal(HostProblem.Code.UNSUPPORTED, "This host cannot read `" + query.kind() + "`.");
        }
        return daw.reach(query);
    }

    private HostObservation read(HostQuery query) {
        return observe(() -> {
            reach(query);
            return daw.read(query);
        });
    }

    private HostObservation observe(Supplier<HostState> reading) {
        try {
            HostState state = reading.get();
            return new HostObservation().withState(state).withDigest(Tokens.digest(session, daw.documentId(), state));
        } catch (RuntimeException | LinkageError failure) {
            return unreadable(failure);
        }
    }

    private HostObservation unreadable(Throwable failure) {
        if (!(failure instanceof Refusal)) {
            daw.log(failure);
        }
        return new HostObservation().withProblem(Refusal.describe(failure));
    }
}
