package tonewire.bitwig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tonewire.kernel.DiscoveryFile;
import tonewire.protocol.Json;
import tonewire.protocol.UnvisitedClip;

/**
 * The launcher clips of ours that the user has not opened. Bitwig hides the curves in a clip, and no
 * save of it can be read, so this is the only proof that one has none of theirs. It outlasts a restart,
 * and so does the proof that the arranger of a track of ours has no {@link Operators}.
 */
final class ClipVisits {
    private static final int MOST_TRACKS_KEPT = 256;
    /** In place of a scene's name. Nobody can type it. */
    private static final String ARRANGER = "\tarranger";

    private final Path file = DiscoveryFile.home().resolve("bitwig-clips.json");
    /** By track id and scene name, the times at which the watch has been interrupted since. */
    private final Map<String, Map<String, List<Double>>> clips = new LinkedHashMap<>();
    private final Set<String> seenTrackIds = new HashSet<>();
    /** Which clips put their arrangers in doubt is known only until a restart. */
    private final Set<String> doubtedTrackIds = new HashSet<>();

    /** The file is used up, so that a run which crashes passes nothing on. */
    ClipVisits() {
        try {
            String text = Files.readString(file);
            Files.delete(file);
            ((Map<?, ?>) Json.parse(text)).forEach((trackId, scenes) -> ((Map<?, ?>) scenes).forEach(
                    (name, times) -> of((String) trackId).put((String) name, ((List<?>) times).stream()
                            .map(time -> ((Number) time).doubleValue()).toList())));
        } catch (IOException | RuntimeException unreadable) {
            clips.clear();
        }
    }

    /** Unsaved changes at first sight were made while nobody watched. */
    void noteSeen(List<String> trackIds, boolean isModified) {
        for (String trackId : trackIds) {
            if (seenTrackIds.add(trackId) && isModified) {
                clips.remove(trackId);
            }
        }
    }

    void noteMade(String trackId, String sceneName) {
        noteSeen(List.of(trackId), true);
        of(trackId).put(sceneName, List.of());
    }

    void noteTrackMade(String trackId) {
        noteMade(trackId, ARRANGER);
    }

    void noteArrangerInDoubt(String trackId) {
        doubtedTrackIds.add(trackId);
    }

    boolean hasWatchedArranger(String trackId) {
        return clips.getOrDefault(trackId, Map.of()).containsKey(ARRANGER);
    }

    void noteVisit(String trackId, String sceneName) {
        if (clips.containsKey(trackId)) {
            clips.get(trackId).remove(sceneName);
        }
    }

    void noteRenamed(List<String> trackIds, String sceneName, String newName) {
        trackIds.stream().filter(clips::containsKey).map(clips::get).forEach(scenes -> {
            List<Double> restarts = scenes.remove(sceneName);
            scenes.compute(newName, (name, other) -> restarts);
        });
    }

    List<UnvisitedClip> describe(String trackId) {
        return clips.getOrDefault(trackId, Map.of()).entrySet().stream()
                .filter(clip -> !clip.getKey().equals(ARRANGER))
                .map(clip -> new UnvisitedClip(clip.getKey(), clip.getValue())).toList();
    }

    void close() throws IOException {
        doubtedTrackIds.forEach(trackId -> noteVisit(trackId, ARRANGER));
        Map<String, Map<String, List<Double>>> kept = new LinkedHashMap<>();
        clips.keySet().stream().skip(Math.max(0, clips.size() - MOST_TRACKS_KEPT))
                .forEach(trackId -> kept.put(trackId, clips.get(trackId)));
        double now = System.currentTimeMillis();
        seenTrackIds.stream().filter(kept::containsKey).forEach(trackId -> kept.get(trackId).replaceAll((name, times) -> {
            List<Double> longer = new ArrayList<>(times);
            longer.add(now);
            return longer;
        }));
        if (!kept.isEmpty()) {
            Files.writeString(file, Json.write(kept));
        }
    }

    private Map<String, List<Double>> of(String trackId) {
        return clips.computeIfAbsent(trackId, id -> new TreeMap<>());
    }
}
