package tonewire.bitwig;

import java.util.List;
import tonewire.document.Export;
import tonewire.protocol.TrackType;

/** What the public API says of a track, as plain values for the document thread. */
record TrackHandle(String id, TrackType type, Export.TrackName exportName, Object proxy, List<String> deviceIds) {
    String name() {
        return exportName.name();
    }
}
