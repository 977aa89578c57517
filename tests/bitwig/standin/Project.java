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
import java.util.TreeMap;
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
        final Prop<List<Object>> colour = new Prop<>(GREY);
        final Control volume = new Control("Volume", Math.pow(10, -10 / 60.0) / Math.cbrt(2), 2);
        final Control pan = new Control("Pan", 0.5, 0).spanning(-1, 2);
        final Prop<String> monitorMode = new Prop<>("AUTO");
        final Prop<Track> output = new Prop<>(null);
        final Items<Device> devices = new Items<>();
        final Items<Clip> arrangerClips = new Items<>();
        final Map<Track, Control> sends = new HashMap<>();
        final Map<Scene, Prop<Clip>> slots = new HashMap<>();
        String id = UUID.randomUUID().toString();
        /** Selecting a track changes it, so it is taken to lie outside the undo history. */
        boolean armed;
        boolean followsLauncher;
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

        /** Deletes the arranger's clips within a span, and cuts those that reach into it. */
        void clear(double start, double end) {
            for (Clip clip : List.copyOf(arrangerClips)) {
                if (clip.overlaps(start, end)) {
                    arrangerClips.delete(clip);
                    if (clip.arrangerStart < start - Clip.SLACK_BEATS) {
                        arrangerClips.append(clip.copy(clip.arrangerStart, start - clip.arrangerStart));
                    }
                    if (clip.end() > end + Clip.SLACK_BEATS) {
                        arrangerClips.append(clip.copy(end, clip.end() - end));
                    }
                }
            }
        }

        /** The one thing about sound that is modelled: a controller that is routed to turn a Grid's output off. */
        boolean isSilenced() {
            boolean isTurnedUp = playingClip != null && !playingClip.controllers.isEmpty()
                    && playingClip.controllers.stream().allMatch(step -> step.get(2).intValue() == 127);
            return (isTurnedUp && devices.stream().anyMatch(Presets::ducksByController))
                    || (Node.studio.quirks.contains("loses_samples") && devices.stream().anyMatch(Presets::hasSampler));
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
    final Launcher launcher = new Launcher(this);
    /** Punch, overdub and automation writing, by the names of their getters. */
    final Map<String, Boolean> switches = new TreeMap<>();
    String preRoll = "none";
    String launchQuantization = "1";
    /** Rule 31: where the playhead still seems to be, and for how many ticks. */
    double stalePlayhead;
    int staleTicks;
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
    private Track selectedTrack;
    private Track armedBySelection;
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
        if (changes != null) {
            edit.run();
            return;
        }
        beginStep();
        try {
            edit.run();
        } finally {
            endStep();
        }
    }

    void beginStep() {
        changes = new ArrayList<>();
    }

    void endStep() {
        if (!changes.isEmpty()) {
            done.push(changes);
            undone.clear();
            modified = true;
        }
        changes = null;
    }

    /** Rule 23: selecting a track that can hold notes arms it, and takes the arm from the one before. */
    void select(Track track) {
        if (track != selectedTrack && List.of("Instrument", "Hybrid").contains(track.type)) {
            if (armedBySelection != null) {
                armedBySelection.armed = false;
            }
            armedBySelection = track;
            track.armed = true;
        }
        selectedTrack = track;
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
            staleTicks--;
            launcher.advance();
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

    /** The copy lands next to it, under the same name, and may be armed as it is. */
    void duplicateTrack(Track track) {
        Track copy = new Track(track.type, track.name.get());
        copy.group = track.group;
        copy.armed = track.armed;
        copy.volume.position.set(track.volume.position.get());
        track.devices.forEach(device -> copy.devices.add(device.copy()));
        track.arrangerClips.forEach(clip -> copy.arrangerClips.add(clip.copy()));
        scenes.forEach(scene -> copy.slot(scene).set(View.map(track.slot(scene).get(), Clip::copy)));
        tracks.insert(tracks.indexOf(track) + 1, copy);
        if (Node.studio.quirks.contains("selects_copies")) {
            select(copy);
        }
    }

    void copyScene(Scene scene, int index) {
        Scene copy = new Scene();
        copy.name.set(scene.name.get());
        tracks.forEach(track -> track.slot(copy).set(View.map(track.slot(scene).get(), Clip::copy)));
        scenes.insert(index, copy);
    }

    Track outputOf(Track track) {
        return tracks.contains(track.output.get()) ? track.output.get() : track.group == null ? master() : track.group;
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
        if (!playing) {
            stalePlayhead = playhead;
            staleTicks = recordEnabled ? 3 : 0;
            playhead = playStart;
        }
        playing = engineActive;
    }

    /** A second stop sends the play start to zero. */
    void stop() {
        playStart = playing ? playStart : 0;
        playing = false;
        launcher.stopAll();
    }

    private static int rank(Track track) {
        return List.of("Effect", "Master").indexOf(track.type);
    }
}
