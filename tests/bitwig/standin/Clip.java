package standin;

import com.bitwig.extension.controller.api.NoteOccurrence;
import java.util.ArrayList;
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

    static final double SLACK_BEATS = 1e-5;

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
    final Project.Prop<Double> length;
    final Project.Prop<Boolean> muted = new Project.Prop<>(false);
    final double playStop;
    /** Each is a time, a controller and a value. */
    final List<List<Number>> controllers = new ArrayList<>();
    /** Copies can share them. */
    TreeMap<Place, Note> notes = new TreeMap<>(
            Comparator.comparingInt(Place::channel).thenComparingInt(Place::key).thenComparingDouble(Place::start));
    double arrangerStart;
    boolean isAttached = true;
    /** A clip is made for the launcher or for the arranger. */
    boolean isForSlot;
    /** The events of an audio clip, else null. Copies can share them too. */
    List<AudioEvent> audio;
    final Project.Prop<Double> fadeIn = new Project.Prop<>(0.0);
    final Project.Prop<Double> fadeOut = new Project.Prop<>(0.0);
    int version;

    Clip(double length) {
        loopLength = new Project.Prop<>(length);
        this.length = new Project.Prop<>(length);
        playStop = length;
    }

    double end() {
        return arrangerStart + length.get();
    }

    boolean overlaps(double start, double end) {
        return Math.min(end, end()) - Math.max(start, arrangerStart) > SLACK_BEATS;
    }

    /** As Bitwig's own commands copy it. */
    Clip copy() {
        return copy(arrangerStart, length.get());
    }

    Clip copy(double start, double beats) {
        Clip copy = new Clip(beats);
        copy.arrangerStart = start;
        copy.name.set(name.get());
        copy.looping.set(looping.get());
        copy.loopStart.set(loopStart.get());
        copy.loopLength.set(loopLength.get());
        copy.playStart.set(playStart.get());
        copy.muted.set(muted.get());
        copy.audio = audio;
        copy.controllers.addAll(controllers);
        notes.forEach((place, note) -> copy.notes.put(place, note.with("model", new DocumentClips.NoteModel())));
        return copy;
    }

    /** Takes every key, and leaves what lies outside the span of a note that reaches into it. */
    void clear(double start, double end) {
        for (Map.Entry<Place, Note> each : new TreeMap<>(notes).entrySet()) {
            Place at = each.getKey();
            double until = at.start() + each.getValue().duration();
            if (Math.min(until, end) - Math.max(at.start(), start) <= SLACK_BEATS) {
                continue;
            }
            store(at, at.start() < start - SLACK_BEATS ? each.getValue().with("duration", start - at.start()) : null);
            if (until > end + SLACK_BEATS) {
                Note rest = each.getValue().with("duration", until - end).with("model", new DocumentClips.NoteModel());
                store(new Place(at.channel(), at.key(), end), rest);
            }
        }
    }

    /** Lengths snap to 2^-20 beat, and of two notes on one key the later shortens the earlier. */
    void put(Place place, Note note) {
        Place earlier = notes.lowerKey(place);
        if (place.sharesLane(earlier)
                && earlier.start() + notes.get(earlier).duration() > place.start() + SLACK_BEATS) {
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
