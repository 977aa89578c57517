package standin;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** The truth about an open project, which the API shows only late and in part. */
final class Project {
    static final List<Object> GREY = List.of(0.4f, 0.4f, 0.4f);

    private record Change(Runnable undo, Runnable redo) {}

    /** The changes of the undo step that is being made, or null outside one. */
    private static List<Change> changes;

    /** A value whose changes can be undone. */
    static final class Prop<V> {
        private V value;

        Prop(V value) {
            this.value = value;
        }

        V get() {
            return value;
        }

        void set(V next) {
            V previous = value;
            if (!Objects.equals(previous, next)) {
                change(() -> value = next, () -> value = previous);
            }
        }
    }

    /** A list whose changes can be undone. */
    static final class Items<V> extends ArrayList<V> {
        void insert(int index, V item) {
            change(() -> add(index, item), () -> remove(item));
        }

        void append(V item) {
            insert(size(), item);
        }

        void delete(V item) {
            int index = indexOf(item);
            if (index >= 0) {
                change(() -> remove(item), () -> add(index, item));
            }
        }
    }

    static final class Scene {
        final Prop<String> name = new Prop<>("");
    }

    static final class Marker {
        final Prop<String> name = new Prop<>("Untitled");
        final Prop<Double> position = new Prop<>(0.0);
    }

    static final class Track {
        final String type;
        final Prop<String> name;
        final Prop<Boolean> muted = new Prop<>(false);
        final Prop<Boolean> soloed = new Prop<>(false);
        final Prop<Boolean> armed = new Prop<>(false);
        final Prop<List<Object>> colour = new Prop<>(GREY);
        final Control volume = new Control("Volume", Math.pow(10, -10 / 60.0) / Math.cbrt(2), 2);
        final Control pan = new Control("Pan", 0.5, 0);
        final Items<Device> devices = new Items<>();
        final List<Clip> arrangerClips = new ArrayList<>();
        final Map<Track, Control> sends = new HashMap<>();
        final Map<Scene, Prop<Clip>> slots = new HashMap<>();
        String id = UUID.randomUUID().toString();
        Track group;
        boolean expanded = true;
        Device selectedDevice;
        Clip selectedClip;
        Clip playingClip;
        Stored stored;
        String storedName;

        Track(String type, String name) {
            this.type = type;
            this.name = new Prop<>(name);
        }

        Control send(Track effect) {
            Control send = sends.computeIfAbsent(effect, key -> new Control("", 0, 1));
            send.name = effect.name.get();
            return send;
        }

        Prop<Clip> slot(Scene scene) {
            return slots.computeIfAbsent(scene, key -> new Prop<>(null));
        }

        Device device() {
            boolean present = selectedDevice != null && selectedDevice.chain(this).contains(selectedDevice);
            return present ? selectedDevice : View.itemOrNull(devices, 0);
        }
    }

    final Items<Track> tracks = new Items<>();
    final Items<Scene> scenes = new Items<>();
    final Items<Marker> markers = new Items<>();
    final Prop<Double> tempo = new Prop<>(110.0);
    final Prop<Integer> numerator = new Prop<>(4);
    final Prop<Integer> denominator = new Prop<>(4);
    final Prop<Boolean> looping = new Prop<>(false);
    final Prop<Double> loopStart = new Prop<>(0.0);
    final Prop<Double> loopLength = new Prop<>(8.0);
    final Deque<List<Change>> done = new ArrayDeque<>();
    final Deque<List<Change>> undone = new ArrayDeque<>();
    String name;
    Path file;
    SavedProject saved;
    boolean modified;
    boolean playing;
    boolean recordEnabled;
    boolean engineActive = true;
    boolean recording;
    int recordedMs;
    double playStart;
    double playhead;
    Track selectedTrack;
    List<Integer> selectedSlot = List.of();
    Track arrangerTrack;
    Clip arrangerClip;

    static void change(Runnable redo, Runnable undo) {
        redo.run();
        if (changes != null) {
            changes.add(new Change(undo, redo));
        }
    }

    void step(Runnable edit) {
        changes = new ArrayList<>();
        try {
            edit.run();
        } finally {
            if (!changes.isEmpty()) {
                done.push(changes);
                undone.clear();
                modified = true;
            }
            changes = null;
        }
    }

    void undo() {
        if (!done.isEmpty()) {
            undone.push(done.pop());
            for (int index = undone.peek().size() - 1; index >= 0; index--) {
                undone.peek().get(index).undo().run();
            }
            modified = true;
        }
    }

    void redo() {
        if (!undone.isEmpty()) {
            done.push(undone.pop());
            done.peek().forEach(change -> change.redo().run());
            modified = true;
        }
    }

    /** Lets time pass, and returns whether anything moved. */
    boolean advance(int elapsedMs) {
        if (playing) {
            playhead += tempo.get() * elapsedMs / 60_000;
            if (looping.get() && playhead >= loopStart.get() + loopLength.get()) {
                playhead -= loopLength.get();
            }
        }
        recordedMs += recording ? elapsedMs : 0;
        return playing || recording;
    }

    /** Rule 9: ordinary tracks, then effects, then the master. */
    Track addTrack(String type, String trackName, int position) {
        Track track = new Track(type, trackName);
        List<Track> peers = tracks.stream().filter(each -> rank(each) == rank(track) && each.group == null).toList();
        int end = (int) tracks.stream().filter(each -> rank(each) <= rank(track)).count();
        tracks.insert(position < 0 || position >= peers.size() ? end : tracks.indexOf(peers.get(position)), track);
        return track;
    }

    void deleteTrack(Track track) {
        List.copyOf(tracks).stream().filter(each -> each.group == track).forEach(this::deleteTrack);
        if (!track.type.equals("Master")) {
            tracks.delete(track);
        }
    }

    List<Track> effects() {
        return tracks.stream().filter(track -> track.type.equals("Effect")).toList();
    }

    List<Marker> markersInOrder() {
        return markers.stream().sorted(Comparator.comparing(marker -> marker.position.get())).toList();
    }

    Track master() {
        return tracks.get(tracks.size() - 1);
    }

    Track selected() {
        return tracks.contains(selectedTrack) ? selectedTrack : tracks.get(0);
    }

    Clip clip(Track track, int sceneIndex) {
        return View.map(View.itemOrNull(scenes, sceneIndex), scene -> track.slot(scene).get());
    }

    int sceneOf(Track track, Clip clip) {
        for (int index = 0; index < scenes.size(); index++) {
            if (clip != null && clip(track, index) == clip) {
                return index;
            }
        }
        return -1;
    }

    void play() {
        playhead = playing ? playhead : playStart;
        playing = engineActive;
    }

    /** A second stop sends the play start to zero. */
    void stop() {
        playStart = playing ? playStart : 0;
        playing = false;
        tracks.forEach(track -> track.playingClip = null);
    }

    private static int rank(Track track) {
        return List.of("Effect", "Master").indexOf(track.type);
    }
}
