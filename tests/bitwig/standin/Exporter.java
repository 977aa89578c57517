package standin;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The project as DAWproject objects. A device's parameter has only a name there, and lanes may be left out. */
final class Exporter {
    private final Project project;
    private final List<Object> arrangement = new ArrayList<>();
    private final Map<Project.Track, Object> exportedTracks = new LinkedHashMap<>();
    private final Map<Object, Object> contents = new IdentityHashMap<>();

    Exporter(Project project) {
        this.project = project;
    }

    Object run() {
        List<Object> structure = tracksIn(null);
        return of("Project", "structure", structure,
                "scenes", project.scenes.stream().map(this::scene).toList(),
                "arrangement", of("Arrangement", "lanes", of("Lanes", "lanes", arrangement)));
    }

    private List<Object> tracksIn(Project.Track group) {
        return project.tracks.stream().filter(track -> track.group == group).map(this::track).toList();
    }

    private Object track(Project.Track track) {
        Set<String> quirks = Node.studio.quirks;
        List<Object> lanes = new ArrayList<>();
        List<Object> mixerLanes = quirks.contains("exports_no_lanes") ? new ArrayList<>() : lanes;
        List<Object> deviceLanes = quirks.contains("exports_no_device_lanes") ? new ArrayList<>() : mixerLanes;
        Object channel = of("Channel",
                "volume", parameter(track.volume, "linear", mixerLanes),
                "pan", parameter(track.pan, "normalized", mixerLanes),
                "sends", TrackView.sendsOf(track).stream()
                        .map(send -> of("Send", "volume", parameter(send, "linear", mixerLanes))).toList(),
                "devices", track.devices.stream().map(device -> of("Device", "automatedParameters",
                        device.controlsByPath.values().stream().filter(Control::isAutomated)
                                .map(control -> parameter(control, control.span == 1
                                        ? "linear" : "normalized", deviceLanes)).toList())).toList());
        List<Clip> clips = quirks.contains("exports_no_clips") ? List.of() : track.arrangerClips;
        lanes.add(of("Clips", "clips", clips.stream().map(this::clip).toList()));
        Object exported = of("Track", "name", track.name.get(), "channel", channel, "tracks", tracksIn(track));
        arrangement.add(of("Lanes", "track", exported, "lanes", lanes));
        exportedTracks.put(track, exported);
        return exported;
    }

    private Object scene(Project.Scene scene) {
        List<Object> slots = new ArrayList<>();
        exportedTracks.forEach((track, exported) -> slots.add(
                of("ClipSlot", "track", exported, "clip", View.map(track.slot(scene).get(), this::clip))));
        return of("Scene", "content", of("Lanes", "lanes", slots));
    }

    private static Object parameter(Control control, String unit, List<Object> lanes) {
        Object parameter = of("RealParameter", "name", control.name);
        if (!control.lane.get().isEmpty()) {
            List<Object> points = control.lane.get().stream().map(point -> of("RealPoint",
                    "time", point.get(0),
                    "value", unit.equals("linear") ? point.get(1) : (point.get(1) - control.low) / control.span,
                    "interpolation", "linear")).toList();
            lanes.add(of("Points", "target", of("AutomationTarget", "parameter", parameter), "unit", unit, "points",
                    points));
        }
        return parameter;
    }

    /** In DAWproject, only the first of the clips that share their content holds it. The others refer to it. */
    private Object clip(Clip clip) {
        Object shared = clip.audio == null ? clip.notes : clip.audio;
        String field = contents.containsKey(shared) ? "reference" : "content";
        return of("Clip", "time", clip.arrangerStart, field, contents.computeIfAbsent(shared, key -> content(clip)));
    }

    private static Object content(Clip clip) {
        List<Object> notes = new ArrayList<>();
        clip.notes.forEach((place, note) -> notes.add(of("Note", "time", place.start(), "key", place.key(),
                "content", note.traits().get("pressure").equals(0.0) ? null : of("Points"))));
        List<Object> lanes = new ArrayList<>(List.of(clip.audio == null ? of("Notes", "notes", notes)
                : of("Clips", "clips", clip.audio.stream().map(Exporter::event).toList())));
        lanes.add(expression("channelController", "normalized",
                clip.controllers.stream().map(step -> step.get(2).doubleValue() / 127).toList()));
        return of("Lanes", "lanes", lanes);
    }

    /** No source shows a constant in the export, so a build may leave it out. */
    private static Object event(AudioEvent event) {
        List<Object> lanes = Node.studio.quirks.contains("exports_no_constants") ? List.of() : List.of(
                expression("gain", "linear", event.gainsDb.get().stream().map(db -> Math.pow(10, db / 20)).toList()),
                expression("transpose", "semitones", event.pitches.get()));
        return of("Clip", "time", 0.0, "content", of("Lanes", "lanes", lanes));
    }

    private static Object expression(String name, String unit, List<Double> values) {
        return of("Points", "target", of("AutomationTarget", "expression", name), "unit", unit,
                "points", values.stream().map(value -> of("RealPoint", "time", 0.0, "value", value)).toList());
    }

    private static Object of(String type, Object... fieldsAndValues) {
        Object object = Node.studio.build.create("dawproject." + type);
        for (int index = 0; index < fieldsAndValues.length; index += 2) {
            Build.set(object, (String) fieldsAndValues[index], fieldsAndValues[index + 1]);
        }
        return object;
    }
}
