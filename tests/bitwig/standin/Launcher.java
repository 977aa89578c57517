package standin;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rules 30 to 32: clips start and stop on bar lines, and with arranger record on they are recorded. */
final class Launcher {
    /** A null clip is a stop. */
    private record Launch(Clip clip, double beats) {}

    private final Project project;
    private final Map<Project.Track, Launch> queued = new HashMap<>();
    private final Map<Project.Track, Double> playingSince = new HashMap<>();

    Launcher(Project project) {
        this.project = project;
    }

    /** The quantization is in bars, or `none`. */
    void launch(Project.Track track, Clip clip, String quantization) {
        if (clip == null && (track.playingClip == null || (project.recordEnabled && !track.armed))) {
            return;
        }
        boolean waits = project.playing && !quantization.equals("none");
        if (clip != null) {
            project.play();
        }
        double grid = waits
                ? Double.parseDouble(quantization) * 4 * project.numerator.get() / project.denominator.get() : 0;
        queued.put(track, new Launch(clip, waits ? Math.ceil(project.playhead / grid) * grid : project.playhead));
        advance();
    }

    void advance() {
        for (Project.Track track : List.copyOf(queued.keySet())) {
            if (queued.get(track).beats() <= project.playhead) {
                Launch launch = queued.remove(track);
                change(track, launch.clip(), launch.beats());
            }
        }
    }

    void stopAll() {
        queued.clear();
        project.tracks.forEach(track -> change(track, null, project.playhead));
    }

    private void change(Project.Track track, Clip next, double beats) {
        Double since = playingSince.put(track, beats);
        boolean records = project.recordEnabled && !Node.studio.quirks.contains("records_nothing");
        if (records && track.playingClip != null && since != null && beats > since) {
            requireReady();
            Clip recorded = track.playingClip.copy(since, beats - since);
            project.step(() -> {
                track.clear(since, beats);
                track.arrangerClips.append(recorded);
            });
        }
        track.playingClip = next;
        track.followsLauncher |= next != null;
    }

    private void requireReady() {
        if (project.looping.get() || project.switches.containsValue(true) || !project.preRoll.equals("none")) {
            Node.studio.violation(31, "it recorded with the loop, punch, pre-roll, overdub or automation writing on");
        }
        if (project.tracks.stream()
                .anyMatch(track -> track.armed && track.slots.values().stream().allMatch(slot -> slot.get() == null))) {
            Node.studio.violation(31, "it recorded with another track armed");
        }
    }
}
