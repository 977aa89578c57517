package tonewire.bitwig;

import java.util.List;
import java.util.stream.IntStream;
import tonewire.protocol.DevicesFacet;
import tonewire.protocol.HostDevice;

/**
 * One level of a track's devices as it reads in this turn: the top level, or the siblings of a
 * selected device that is nested in another.
 */
record Level(String trackId, String key, Chain chain, boolean nested, List<String> names, List<String> ids) {
    DevicesFacet describe() {
        List<HostDevice> devices = IntStream.range(0, ids.size()).mapToObj(this::describe).toList();
        return new DevicesFacet(trackId, devices, isComplete())
                .withHiddenCount(isComplete() ? null : chain.total() - ids.size());
    }

    HostDevice describe(int index) {
        return chain.describe(index, ids.get(index)).withNested(nested ? true : null);
    }

    /** With a stand-in for the id of each device beyond the window. */
    List<String> allIds() {
        return IntStream.range(0, chain.total()).mapToObj(at -> at < ids.size() ? ids.get(at) : "#" + at).toList();
    }

    boolean isEnabled(int index) {
        return chain.device(index).isEnabled().get();
    }

    /** The place after the last device that is on. */
    int endOfEnabled() {
        return IntStream.range(0, ids.size()).filter(this::isEnabled).max().orElse(-1) + 1;
    }

    boolean isComplete() {
        return chain.total() <= Chain.CAPACITY;
    }
}
