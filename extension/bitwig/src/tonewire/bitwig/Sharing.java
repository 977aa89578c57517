package tonewire.bitwig;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tonewire.document.Member;
import tonewire.document.Visit;
import tonewire.protocol.HostNote;

/** Copied and split clips can share their notes, and the API does not say which do. Equal notes may be shared. */
final class Sharing {
    private final DocumentTracks tracks;
    private final Map<List<HostNote>, List<Object>> byNotes = new HashMap<>();

    /** Asking for a slot beyond `sceneCount` would make scenes. */
    Sharing(DocumentTracks tracks, int sceneCount) {
        this.tracks = tracks;
        Visit visit = tracks.visit;
        for (Object track : tracks.withClips()) {
            Stream<Object> launcher = IntStream.range(0, sceneCount)
                    .mapToObj(scene -> visit.at(visit.call(Member.SLOT, track, scene), Member.SLOT_CLIP));
            Stream.concat(visit.list(track, Member.CLIP_TIMELINE, Member.CLIPS_OF).stream(), launcher)
                    .filter(Objects::nonNull)
                    .forEach(clip -> byNotes.computeIfAbsent(notes(clip), notes -> new ArrayList<>()).add(clip));
        }
    }

    boolean mayShare(Object clip) {
        List<Object> alike = byNotes.get(notes(clip));
        return alike.size() > 1 && !alike.stream().allMatch(each -> tracks.identities.of(each).isBuiltHere);
    }

    private List<HostNote> notes(Object clip) {
        return ArrangerClips.events(tracks.visit, clip).stream().map(ArrangerClips.Held::note).toList();
    }
}
