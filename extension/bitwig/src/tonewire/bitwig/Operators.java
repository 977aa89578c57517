package tonewire.bitwig;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import tonewire.kernel.Tokens;
import tonewire.protocol.HostNote;

/**
 * Which arranger clips may have operators: a note's chance, spread, repeats or conditions. The
 * document hides them. But they are set in the selected clip, whose cursor shows them.
 */
final class Operators {
    /** The cursor does not say where its clip lies, so a clip is known by where its notes start. */
    record Pattern(int stepsPerBeat, String digest) {
        static Pattern of(Collection<Cell> cells, int stepsPerBeat) {
            List<Cell> shown = cells.stream().filter(cell -> 0 <= cell.step() && cell.step() < NoteGrid.STEPS).toList();
            return new Pattern(stepsPerBeat, Tokens.shortDigest(new TreeSet<>(shown).toString()));
        }
    }

    /** One track's, for the document thread. Each sighting has its latest time. */
    record History(boolean isWatchedSinceMade, Map<Pattern, Long> sightings) {
        boolean mayHide(Identities.OfClip clip, List<HostNote> notes) {
            // It is remembered, because an edit in place changes the pattern.
            clip.hasShownOperators |= sightings.keySet().stream()
                    .filter(seen -> !clip.isBuiltHere || sightings.get(seen) > clip.builtAtNanos)
                    .anyMatch(seen -> seen.equals(
                            Pattern.of(NoteEdit.cellsOf(notes, seen.stepsPerBeat()), seen.stepsPerBeat())));
            return !notes.isEmpty() && (clip.hasShownOperators || !(clip.isBuiltHere || isWatchedSinceMade));
        }
    }

    private final ClipVisits visits;
    private final Map<String, Map<Pattern, Long>> sightingsByTrack = new HashMap<>();

    Operators(ClipVisits visits) {
        this.visits = visits;
    }

    /** What lies past the cursor's window may have any. */
    void look(String trackId, NoteGrid grid) {
        Collection<Cell> cells = grid.cells();
        boolean isWhole = grid.endBeats() * grid.stepsPerBeat() <= NoteGrid.STEPS;
        if (!isWhole || cells.stream().map(grid::at).anyMatch(Notes::hasOperators)) {
            sightingsByTrack.computeIfAbsent(trackId, id -> new HashMap<>())
                    .put(Pattern.of(cells, grid.stepsPerBeat()), System.nanoTime());
            visits.noteArrangerInDoubt(trackId);
        }
    }

    History of(String trackId) {
        return new History(
                visits.hasWatchedArranger(trackId), Map.copyOf(sightingsByTrack.getOrDefault(trackId, Map.of())));
    }
}
