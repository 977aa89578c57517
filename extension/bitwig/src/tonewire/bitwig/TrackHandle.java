package tonewire.bitwig;

import java.util.List;
import tonewire.document.Export;
import tonewire.kernel.Refusal;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.TrackType;

/** What the public API says of a track, as plain values for the document thread. */
record TrackHandle(
        String id,
        TrackType type,
        Export.TrackName exportName,
        Object proxy,
        List<String> deviceIds,
        Operators.History operators) {
    String name() {
        return exportName.name();
    }

    /** Refuses a track that cannot hold the clips of one of that type. */
    void require(TrackType wanted) {
        if (type != wanted && type != TrackType.HYBRID) {
            String content = wanted == TrackType.AUDIO ? "audio" : "notes";
            throw new Refusal(Code.INVALID, name() + " cannot hold " + content + ".");
        }
    }
}
