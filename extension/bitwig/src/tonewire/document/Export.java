package tonewire.document;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tonewire.kernel.Refusal;
import tonewire.protocol.CurveInClip;
import tonewire.protocol.ExportedLane;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.LanePoint;

/** The project as objects of the DAWproject library, read through their public fields. */
public final class Export {
    /** The export has no ids, so a track is the one of its name that has this many namesakes before it. */
    public record TrackName(String name, int ordinal, int namesakes) {}

    private final Object project;

    Export(Object project) {
        this.project = project;
    }

    /** A track's lanes. `deviceIds` are those of its top level. */
    public List<ExportedLane> lanes(TrackName name, List<String> deviceIds) {
        List<ExportedLane> lanes = new ArrayList<>();
        Object track = track(name);
        for (Object timeline : timelines(track)) {
            Object parameter = field(timeline, "target", "parameter");
            List<?> points = items(timeline, "points");
            if (parameter == null || !points.stream().allMatch(point -> field(point, "value") instanceof Double)) {
                continue;
            }
            Object channel = field(track, "channel");
            List<?> devices = items(channel, "devices");
            int device = indexOf(devices, each -> items(each, "automatedParameters").contains(parameter));
            lanes.add(new ExportedLane(
                            Objects.toString(field(parameter, "name"), ""),
                            "normalized".equalsIgnoreCase(String.valueOf(field(timeline, "unit"))),
                            points.stream().map(Export::point).toList())
                    .withParameterId(mixerId(channel, parameter))
                    .withInstanceId(device >= 0 && devices.size() == deviceIds.size() ? deviceIds.get(device) : null));
        }
        return lanes;
    }

    /** The lanes and note expressions inside a track's arranger clips. One that is left out counts as having a lane. */
    public List<CurveInClip> inClips(TrackName name, List<Double> startsBeats) {
        Map<Long, ExportedClip> exported = new HashMap<>();
        arranged(name).forEach(clip -> exported.putIfAbsent(tick(field(clip, "time")), new ExportedClip(clip)));
        return startsBeats.stream()
                .flatMap(start -> exported.containsKey(tick(start))
                        ? exported.get(tick(start)).curves(start) : Stream.of(new CurveInClip(start)))
                .toList();
    }

    public ExportedClip clipAt(TrackName name, double beats) {
        return one(arranged(name).filter(clip -> tick(field(clip, "time")) == tick(beats)));
    }

    public ExportedClip clipIn(TrackName name, int sceneIndex) {
        Object track = track(name);
        return one(items(project, "scenes").stream().skip(sceneIndex).limit(1)
                .flatMap(scene -> within(field(scene, "content"), "lanes"))
                .filter(slot -> track != null && field(slot, "track") == track)
                .flatMap(slot -> Stream.ofNullable(field(slot, "clip"))));
    }

    /** A clip that the export leaves out may hold anything. */
    private static ExportedClip one(Stream<?> clips) {
        return clips.findFirst().map(ExportedClip::new).orElseThrow(() -> new Refusal(
                Code.UNSUPPORTED, "Bitwig hides what else the clip holds.", "Ask the user to do it in Bitwig."));
    }

    private Stream<?> arranged(TrackName name) {
        return timelines(track(name)).stream().flatMap(timeline -> items(timeline, "clips").stream());
    }

    private Object track(TrackName name) {
        List<Object> namesakes = items(project, "structure").stream()
                .flatMap(track -> within(track, "tracks"))
                .filter(track -> name.name().equals(field(track, "name")))
                .toList();
        return namesakes.size() == name.namesakes() ? namesakes.get(name.ordinal()) : null;
    }

    private List<Object> timelines(Object track) {
        return within(field(project, "arrangement", "lanes"), "lanes")
                .filter(timeline -> track != null && field(timeline, "track") == track)
                .flatMap(timeline -> within(timeline, "lanes"))
                .filter(timeline -> field(timeline, "track") == null || field(timeline, "track") == track)
                .distinct()
                .toList();
    }

    private static String mixerId(Object channel, Object parameter) {
        int send = indexOf(items(channel, "sends"), each -> field(each, "volume") == parameter);
        if (send >= 0) {
            return "send:" + send;
        }
        return parameter == field(channel, "volume") ? "gain" : parameter == field(channel, "pan") ? "pan" : null;
    }

    private static LanePoint point(Object point) {
        return new LanePoint((Double) field(point, "time"), (Double) field(point, "value"));
    }

    static long tick(Object beats) {
        return Ticks.count((Double) beats);
    }

    private static int indexOf(List<?> items, Predicate<Object> wanted) {
        return IntStream.range(0, items.size()).filter(at -> wanted.test(items.get(at))).findFirst().orElse(-1);
    }

    /** An object and all that is nested in it under one field. */
    private static Stream<Object> within(Object parent, String name) {
        return Stream.concat(
                Stream.ofNullable(parent), items(parent, name).stream().flatMap(each -> within(each, name)));
    }

    static List<?> items(Object owner, String name) {
        return field(owner, name) instanceof List<?> items ? items : List.of();
    }

    /** Null where an object is of a kind without that field. */
    static Object field(Object owner, String... path) {
        Object found = owner;
        try {
            for (int step = 0; step < path.length && found != null; step++) {
                found = found.getClass().getField(path[step]).get(found);
            }
            return found;
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }
}
