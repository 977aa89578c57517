package tonewire.kernel;

import java.util.Set;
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

    /** The steps that carry out a write. */
    Steps write(HostWrite write);

    /** The steps that put back whatever reaching a facet has moved. */
    Steps release();

    /** Records a fault of the extension's own. */
    void log(Throwable fault);
}
