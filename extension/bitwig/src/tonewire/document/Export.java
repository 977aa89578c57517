package tonewire.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tonewire.protocol.CurveInClip;
import tonewire.protocol.ExportedLane;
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

    /** The lanes and note expressions inside a track's arranger clips. */
    public List<CurveInClip> inClips(TrackName name) {
        List<CurveInClip> curves = new ArrayList<>();
        for (Object clip : timelines(track(name)).stream().flatMap(each -> items(each, "clips").stream()).toList()) {
            CurveInClip ofClip = new CurveInClip((Double) field(clip, "time"));
            within(field(clip, "content"), "lanes").forEach(timeline -> {
                if (!items(timeline, "points").isEmpty()) {
                    curves.add(ofClip);
                }
                items(timeline, "notes").stream().filter(note -> field(note, "content") != null).forEach(
                        note -> curves.add(ofClip.withNoteStartBeats((Double) field(note, "time"))
                                .withPitch(((Number) field(note, "key")).intValue())));
            });
        }
        return curves;
    }

    /** Whether the clip at a place has lanes of its own. */
    public boolean hasLanes(TrackName name, double clipBeats) {
        return inClip(name, clipBeats).anyMatch(curve -> curve.pitch() == null);
    }

    /** The notes with expressions in the clip at a place, each as its tick and key. */
    public Set<List<Long>> expressiveNotes(TrackName name, double clipBeats) {
        return inClip(name, clipBeats)
                .filter(curve -> curve.pitch() != null)
                .map(curve -> List.of(tick(curve.noteStartBeats()), (long) curve.pitch()))
                .collect(Collectors.toSet());
    }

    private Stream<CurveInClip> inClip(TrackName name, double clipBeats) {
        return inClips(name).stream().filter(curve -> tick(curve.clipStartBeats()) == tick(clipBeats));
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

    private static long tick(Object beats) {
        return Math.round((Double) beats * Visit.TICKS_PER_BEAT);
    }

    private static int indexOf(List<?> items, Predicate<Object> wanted) {
        return IntStream.range(0, items.size()).filter(at -> wanted.test(items.get(at))).findFirst().orElse(-1);
    }

    /** An object and all that is nested in it under one field. */
    private static Stream<Object> within(Object parent, String name) {
        return Stream.concat(
                Stream.ofNullable(parent), items(parent, name).stream().flatMap(each -> within(each, name)));
    }

    private static List<?> items(Object owner, String name) {
        return field(owner, name) instanceof List<?> items ? items : List.of();
    }

    /** Null where an object is of a kind without that field. */
    private static Object field(Object owner, String... path) {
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
