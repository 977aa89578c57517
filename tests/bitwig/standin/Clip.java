package standin;

import com.bitwig.extension.controller.api.NoteOccurrence;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A clip and its notes. */
final class Clip {
    static final Map<String, Object> DEFAULT_TRAITS = Map.ofEntries(
            Map.entry("releaseVelocity", 100 / 127.0),
            Map.entry("velocitySpread", 0.0),
            Map.entry("pan", 0.0),
            Map.entry("timbre", 0.0),
            Map.entry("pressure", 0.0),
            Map.entry("gain", 0.5),
            Map.entry("transpose", 0.0),
            Map.entry("chance", 1.0),
            Map.entry("isChanceEnabled", true),
            Map.entry("isOccurrenceEnabled", true),
            Map.entry("occurrence", NoteOccurrence.ALWAYS),
            Map.entry("isRecurrenceEnabled", true),
            Map.entry("recurrenceLength", 1),
            Map.entry("recurrenceMask", 1),
            Map.entry("isRepeatEnabled", true),
            Map.entry("repeatCount", 0),
            Map.entry("repeatCurve", 0.0),
            Map.entry("repeatVelocityEnd", 0.0),
            Map.entry("repeatVelocityCurve", 0.0),
            Map.entry("isMuted", false));

    record Place(int channel, int key, double start) {
        boolean sharesLane(Place other) {
            return other != null && channel == other.channel && key == other.key;
        }
    }

    record Note(double duration, double velocity, Map<String, Object> traits) {
        Note with(String trait, Object value) {
            Map<String, Object> changed = new HashMap<>(traits);
            changed.put(trait, value);
            return switch (trait) {
                case "duration" -> new Note((Double) value, velocity, traits);
                case "velocity" -> new Note(duration, (Double) value, traits);
                default -> new Note(duration, velocity, changed);
            };
        }
    }

    final Project.Prop<String> name = new Project.Prop<>("");
    final Project.Prop<List<Object>> colour = new Project.Prop<>(Project.GREY);
    final Project.Prop<Boolean> looping = new Project.Prop<>(true);
    final Project.Prop<Double> loopStart = new Project.Prop<>(0.0);
    final Project.Prop<Double> loopLength;
    final Project.Prop<Double> playStart = new Project.Prop<>(0.0);
    final double playStop;
    final TreeMap<Place, Note> notes = new TreeMap<>(
            Comparator.comparingInt(Place::channel).thenComparingInt(Place::key).thenComparingDouble(Place::start));
    double arrangerStart;
    int version;

    Clip(double length) {
        loopLength = new Project.Prop<>(length);
        playStop = length;
    }

    /** Lengths snap to 2^-20 beat, and of two notes on one key the later shortens the earlier. */
    void put(Place place, Note note) {
        Place earlier = notes.lowerKey(place);
        if (place.sharesLane(earlier) && earlier.start() + notes.get(earlier).duration() > place.start() + 1e-6) {
            store(earlier, notes.get(earlier).with("duration", snapped(place.start() - earlier.start())));
        }
        Place later = notes.higherKey(place);
        double room = place.sharesLane(later) ? later.start() - place.start() : Double.MAX_VALUE;
        store(place, note.with("duration", snapped(Math.min(note.duration(), room))));
    }

    void remove(Place place) {
        store(place, null);
    }

    /** The first note that starts within a step. */
    Place within(int channel, int key, double start, double stepSize) {
        Place from = new Place(channel, key, start - 1e-9);
        Place found = notes.ceilingKey(from);
        return from.sharesLane(found) && found.start() < from.start() + stepSize ? found : null;
    }

    private void store(Place place, Note note) {
        Note previous = notes.get(place);
        Project.change(() -> assign(place, note), () -> assign(place, previous));
    }

    private void assign(Place place, Note note) {
        notes.compute(place, (key, old) -> note);
        version++;
    }

    private static double snapped(double beats) {
        return Math.rint(beats * (1 << 20)) / (1 << 20);
    }
}
