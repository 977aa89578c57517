package tonewire.kernel;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tonewire.protocol.HostQuery;
import tonewire.protocol.HostState;
import tonewire.protocol.HostWrite;

/** What the kernel asks of a DAW. Only {@link #schedule} may be called off the DAW's thread. */
public interface Daw {
    /** Runs a task on the DAW's thread, in a later turn. */
    void schedule(Runnable task, long delayMs);

    /** Names the project that is in front. */
    String documentId();

    Set<String> readKinds();

    Set<String> writeKinds();

    /** The steps that bring a facet into view; none if it can be read now. */
    Steps reach(HostQuery query);

    /** Reads a facet that is in view. */
    HostState read(HostQuery query);

    /** Whether a facet is never in view, since another thread has to read it. */
    boolean isRemote(HostQuery query);

    /** The steps that read remote facets at one moment. Each answer gives its state, or throws. */
    Steps fetch(List<HostQuery> queries, Consumer<List<Supplier<HostState>>> onAnswers);

    /** How many of these writes, from the first, are carried out as one. At least one is. */
    int together(List<HostWrite> writes);

    /** The steps that carry out writes that go together. If there are several, each gives an id or null. */
    Steps write(List<HostWrite> writes);

    /** The steps that put back whatever reaching a facet has moved. */
    Steps release();

    /** Records a fault of the extension's own. */
    void log(Throwable fault);
}
