package standin;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** A project through the document API, with the traps that others have measured. */
final class DocumentView {
    private record Events(String unit, List<double[]> points) {}

    private final DocumentThread thread;
    private final Project project;
    private final DocumentClips clips;

    DocumentView(DocumentThread thread, Project project) {
        this.thread = thread;
        this.project = project;
        clips = new DocumentClips(thread);
    }

    /** The setters round down to 1/960 beat, and the model keeps 2^-20. */
    static double floored(Object beats) {
        return Math.rint(Math.floor((Double) beats * 960) / 960 * (1 << 20)) / (1 << 20);
    }

    static Object target(Object wrapper) {
        try {
            return wrapper.getClass().getMethod("getTarget").invoke(wrapper);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    Object answer(String name) {
        return switch (name) {
            case "getTrackGroup" -> group(null);
            case "getFactory" -> thread.wrap("Factory", this, this::make);
            case "getTransport" -> thread.wrap("Transport", this, (member, given) -> thread.wrap(
                    "parameter.DoubleParameter", project.tempo, (inner, unit) ->
                            inner.equals("getValue") && unit[0].toString().equals("BPM")
                                    ? project.tempo.get() : thread.missing(inner)));
            default -> thread.wrap("timeline.CueMarkers", project.markers, (member, given) -> switch (member) {
                case "getEvents" -> project.markers.stream().map(this::marker).toList();
                case "addEvent" -> Node.run(() -> {
                    thread.requireTransaction(member);
                    project.markers.append((Project.Marker) target(given[0]));
                });
                default -> thread.missing(member);
            });
        };
    }

    private Object make(String name, Object[] arguments) {
        return switch (name) {
            case "createCueMarker" -> {
                Project.Marker marker = new Project.Marker();
                marker.position.set(floored(arguments[0]));
                yield marker(marker);
            }
            case "createDoubleAutomationEvents" -> {
                Events events = new Events(arguments[0].toString(), new ArrayList<>());
                yield thread.wrap("parameter.AutomationEvents", events, (member, given) ->
                        Node.run(() -> events.points().add(new double[] {floored(given[0]), (Double) given[1]})));
            }
            default -> clips.make(name, arguments);
        };
    }

    private Object marker(Project.Marker marker) {
        return thread.wrap("timeline.CueMarker", marker, (name, arguments) -> switch (name) {
            case "getTime" -> marker.position.get();
            case "setTitle" -> Node.run(() -> marker.name.set((String) arguments[0]));
            default -> thread.missing(name);
        });
    }

    private Object group(Project.Track own) {
        Function<Boolean, List<Object>> members = effects -> project.tracks.stream()
                .filter(each -> each.group == own && each != project.master() && each.type.equals("Effect") == effects)
                .map(each -> each.type.equals("Group") ? group(each) : track(each))
                .toList();
        return thread.wrap(
                "track.TrackGroup", own == null ? project.tracks : own.devices, (name, arguments) -> switch (name) {
            case "mainTracks" -> members.apply(false);
            case "effectTracks" -> members.apply(true);
            case "masterTrack", "asTrack" -> track(own == null ? project.master() : own);
            default -> thread.missing(name);
        });
    }

    private Object track(Project.Track track) {
        return thread.wrap("track.Track", track, (name, arguments) -> switch (name) {
            case "asTrack" -> track(track);
            case "getTitle" -> track.name.get();
            case "clipTimeline" -> {
                if (List.of("Group", "Master").contains(track.type)) {
                    throw new UnsupportedOperationException("it has no timeline");
                }
                yield clips.timeline(track);
            }
            case "clipSlot" -> {
                thread.require((Integer) arguments[0] < project.scenes.size(), "clipSlot() made a scene");
                yield clips.slot(track.slot(project.scenes.get((Integer) arguments[0])));
            }
            case "audioDestination" -> destination(track);
            case "destinationSelector" -> thread.wrap("routing.DestinationSelector", track.output, (member, given) -> {
                if (member.equals("getDestination")) {
                    return destination(project.outputOf(track));
                }
                thread.requireTransaction(member);
                return Node.run(() -> track.output.set((Project.Track) target(given[0])));
            });
            case "mixer" -> thread.wrap("mixer.Mixer", track.volume, (member, given) -> switch (member) {
                case "getVolume" -> parameter(track.volume);
                case "getPan" -> parameter(track.pan);
                case "getSendCount" -> TrackView.sendsOf(track).size();
                default -> thread.wrap("mixer.Send", track, (inner, none) ->
                        parameter(TrackView.sendsOf(track).get((Integer) given[0])));
            });
            case "deviceChain" -> thread.wrap("mixer.DeviceChain", track.devices, (member, given) ->
                    track.devices.stream().map(this::device).toList());
            default -> thread.missing(name);
        });
    }

    private Object destination(Project.Track track) {
        return thread.wrap("routing.AudioDestination", track, (name, arguments) -> track(track));
    }

    private Object device(Device device) {
        return thread.wrap(device.plugInTicks > 0 ? "mixer.Device" : "mixer.NativeDevice", device, (name, arguments) ->
                View.map(Presets.parameter(device, "CONTENTS/" + arguments[0]), this::parameter));
    }

    private Object parameter(Control control) {
        return thread.wrap("parameter.DoubleParameter", control, (name, arguments) -> switch (name) {
            case "getValue" -> control.nativeValue() * scale(arguments[0].toString());
            case "setValue" ->
                    Node.run(() -> control.setNative((Double) arguments[0] / scale(arguments[1].toString())));
            default -> Node.run(() -> automate(control, (Events) target(arguments[0])));
        });
    }

    /** No source says what the API alone stores for a Grid or a lane, so builds may differ. */
    private static double scale(String unit) {
        boolean differs = Node.studio.quirks.contains("scales_values_otherwise");
        return (unit.equals("PERCENTAGE_OF_RANGE") ? 100 : 1) * (differs ? 2 : 1);
    }

    /** One point changes only the value, and a lane that starts late gains a point at beat 0. */
    private void automate(Control control, Events events) {
        thread.requireTransaction("setAutomation");
        List<List<Double>> points = new ArrayList<>();
        events.points().forEach(point -> points.add(List.of(point[0], point[1] / scale(events.unit()))));
        if (points.size() < 2) {
            points.forEach(point -> control.setNative(point.get(1)));
            return;
        }
        if (points.get(0).get(0) > 0) {
            points.add(0, List.of(0.0, control.nativeValue()));
        }
        if (Node.studio.quirks.contains("merges_lanes")) {
            points.addAll(control.lane.get());
            points.sort(Comparator.comparing(point -> point.get(0)));
        }
        control.lane.set(points);
    }
}
