package tonewire.bitwig;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tonewire.kernel.Tokens;

/**
 * Ids for devices, which have none in Bitwig. They survive our own edits, whose effect is known.
 * After any other change to a chain's names it is not known which device is which, so all its ids
 * are new, and an old one finds nothing.
 */
final class DeviceIds {
    private record Known(List<String> names, List<String> ids) {}

    private final Map<String, Known> chains = new HashMap<>();

    static String fresh() {
        return Tokens.random().substring(0, 16);
    }

    List<String> of(String chainKey, List<String> names) {
        Known known = chains.get(chainKey);
        if (known == null || !known.names().equals(names)) {
            known = new Known(names, names.stream().map(name -> fresh()).toList());
            chains.put(chainKey, known);
        }
        return known.ids();
    }

    /** A device may have left the window, or slid into it. */
    void assign(String chainKey, List<String> names, List<String> ids) {
        Stream<String> endless = Stream.concat(ids.stream(), Stream.generate(DeviceIds::fresh));
        chains.put(chainKey, new Known(names, endless.limit(names.size()).toList()));
    }
}
