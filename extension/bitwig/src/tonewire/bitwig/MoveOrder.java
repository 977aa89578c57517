package tonewire.bitwig;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import tonewire.kernel.Refusal;
import tonewire.protocol.HostProblem.Code;

/** Orders the moves of notes on a cursor's grid, so that none lands on a note that has yet to leave. */
final class MoveOrder {
    record Move(Cell from, Cell to, int lengthSteps) {}

    private final Set<Integer> usedKeys;
    /** By channel and key, and then by step, the notes that have yet to leave. */
    private final Map<Integer, TreeMap<Integer, Move>> lanes = new HashMap<>();
    private final List<Move> ordered = new ArrayList<>();

    /** `usedKeys` are those that have a note before or after the moves. */
    MoveOrder(Set<Integer> usedKeys) {
        this.usedKeys = usedKeys;
    }

    List<Move> of(List<Move> unordered) {
        unordered.forEach(move -> lane(move.from()).put(move.from().step(), move));
        List<Move> waiting = unordered.stream().sorted(Comparator.comparing(Move::from)).toList();
        while (!waiting.isEmpty()) {
            List<Move> blocked = new ArrayList<>();
            for (Move move : waiting) {
                lane(move.from()).remove(move.from().step());
                Map.Entry<Integer, Move> last = lane(move.to()).lowerEntry(move.to().step() + move.lengthSteps());
                if (last != null && last.getKey() + last.getValue().lengthSteps() > move.to().step()) {
                    lane(move.from()).put(move.from().step(), move);
                    blocked.add(move);
                } else {
                    ordered.add(move);
                }
            }
            if (blocked.size() == waiting.size()) {
                park(blocked);
            }
            // A row of notes that all move later can be done only from its end.
            Collections.reverse(blocked);
            waiting = blocked;
        }
        return ordered;
    }

    /** Notes that change places wait on a silent key. This sends one key's notes there. */
    private void park(List<Move> blocked) {
        List<Cell> places = blocked.stream().map(Move::from).toList();
        Cell first = places.stream().filter(cell -> usedKeys.contains(cell.pitch())).findFirst().orElseThrow();
        int spareKey = IntStream.range(0, NoteGrid.KEYS)
                .filter(key -> !usedKeys.contains(key) && places.stream().noneMatch(cell -> cell.pitch() == key))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        Code.UNSUPPORTED,
                        "Bitwig cannot swap these notes in place.",
                        "Remove them and insert others."));
        blocked.replaceAll(move -> {
            Cell from = move.from();
            if (from.pitch() != first.pitch() || from.channel() != first.channel()) {
                return move;
            }
            lane(from).remove(from.step());
            Cell parked = new Cell(from.step(), spareKey, from.channel());
            ordered.add(new Move(from, parked, move.lengthSteps()));
            return new Move(parked, move.to(), move.lengthSteps());
        });
    }

    private TreeMap<Integer, Move> lane(Cell cell) {
        return lanes.computeIfAbsent(cell.channel() * NoteGrid.KEYS + cell.pitch(), key -> new TreeMap<>());
    }
}
