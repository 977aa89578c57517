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
        return new DevicesFacet(trackId, devices, isComplete());
    }

    HostDevice describe(int index) {
        return chain.describe(index, ids.get(index)).withNested(nested ? true : null);
    }

    boolean isComplete() {
        return chain.total() <= Chain.CAPACITY;
    }
}
