package standin;

import com.bitwig.extension.controller.api.Action;
import com.bitwig.extension.controller.api.CueMarker;
import com.bitwig.extension.controller.api.Scene;
import com.bitwig.extension.controller.api.Track;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** The host, and the objects that stand for the whole project. Rule 11: all follow the one in front. */
final class HostView extends View<Project> {
    private static final int TRANSPORT_TICKS = 3;
    private static final Map<String, Consumer<Project>> ACTIONS = new LinkedHashMap<>();

    static {
        ACTIONS.put("Save", SavedProject::saveInPlace);
        ACTIONS.put("Stop Transport", Project::stop);
        ACTIONS.put("Undo", Project::undo);
        ACTIONS.put("Redo", Project::redo);
        ACTIONS.put("Create Scene", project -> project.step(() -> project.scenes.append(new Project.Scene())));
        ACTIONS.put("Toggle Loop", project -> project.step(() -> project.looping.set(!project.looping.get())));
    }

    HostView() {
        super(Aim.at(() -> studio.project));
    }

    @Override
    Object call(String name, Object[] arguments) {
        return switch (name) {
            case "getHostVersion" -> studio.build.version + " (stand-in)";
            case "getHostApiVersion" -> 25;
            case "scheduleTask" -> run(() -> studio.schedule((Runnable) arguments[0], (Long) arguments[1]));
            case "requestFlush" -> run(studio::touch);
            case "errorln",
                    "showPopupNotification" -> run(() -> studio.violations.add("the extension said: " + arguments[0]));
            case "createApplication" -> part(this::application);
            case "getProject" -> part(this::project);
            case "createTransport" -> part(this::transport);
            case "createMasterRecorder" -> part(this::recorder);
            case "createArranger" -> studio.quirks.contains("lacks_arranger") ? refuse(name) : part((member, given) ->
                    member.equals("createCueMarkerBank") ? markerBank((Integer) given[0]) : missing(member));
            case "createTrackBank" -> trackBank((Integer) arguments[0], (Integer) arguments[1], (Integer) arguments[2]);
            case "createMasterTrack" -> child(new TrackView(via(Project::master), 0, 0));
            case "createCursorTrack" -> child(new TrackCursor((Boolean) arguments[4], (Integer) arguments[3]).view);
            case "createArrangerCursorClip" -> child(ClipView.inArranger((Integer) arguments[0]));
            case "createBitwigDeviceMatcher" -> new DeviceView.Matcher(arguments[0].toString());
            default -> missing(name);
        };
    }

    private static Object refuse(String name) {
        throw new NoSuchMethodError(name);
    }

    private Object application(String name, Object[] arguments) {
        return switch (name) {
            case "projectName" -> value("", project -> project.name);
            case "hasActiveEngine" -> value(false, project -> project.engineActive);
            case "activateEngine",
                    "deactivateEngine" -> edit(20, (project, same) -> project.engineActive = name.startsWith("a"));
            case "canUndo" -> value(false, project -> !project.done.isEmpty());
            case "canRedo" -> value(false, project -> !project.undone.isEmpty());
            case "undo" -> outsideHistory(Project::undo);
            case "redo" -> outsideHistory(Project::redo);
            case "createInstrumentTrack", "createAudioTrack",
                    "createEffectTrack" -> edit(Studio.TRACK_TICKS, (project, same) -> {
                String type = name.substring("create".length(), name.length() - "Track".length());
                project.select(project.addTrack(type, type + " " + project.tracks.size(), (Integer) arguments[0]));
            });
            case "getActions" -> ACTIONS.keySet().stream().map(id -> action(id).proxy(Action.class))
                    .toArray(Action[]::new);
            default -> missing(name);
        };
    }

    /** Rule 27: Save works only from flush(), and with MIDI ports. Rule 18: no action says whether it did anything. */
    private Node action(String id) {
        return part((name, arguments) -> switch (name) {
            case "getId", "getName" -> id;
            case "getCategory" -> part((member, given) -> member.equals("getName") ? "General" : missing(member));
            case "invoke" -> id.equals("Save") && !(studio.flushing && studio.hasMidiPorts)
                    ? null
                    : outsideHistory(ACTIONS.get(id));
            default -> missing(name);
        });
    }

    private Object project(String name, Object[] arguments) {
        return switch (name) {
            case "isModified" -> value(false, project -> project.modified);
            case "hasArmedTracks" ->
                    value(false, project -> project.tracks.stream().anyMatch(track -> track.armed));
            case "createScene" ->
                    edit(Studio.TRACK_TICKS, (project, same) -> project.scenes.append(new Project.Scene()));
            default -> missing(name);
        };
    }

    private Object transport(String name, Object[] arguments) {
        return switch (name) {
            case "play" -> edit(TRANSPORT_TICKS, (project, same) -> project.play());
            case "stop" -> edit(TRANSPORT_TICKS, (project, same) -> project.stop());
            case "isPlaying" -> value(false, project -> project.playing);
            case "isArrangerRecordEnabled" -> value(false, project -> project.recordEnabled)
                    .onSet(on -> edit(project -> project.recordEnabled = (Boolean) on));
            case "isPunchInEnabled", "isPunchOutEnabled", "isArrangerOverdubEnabled", "isClipLauncherOverdubEnabled",
                    "isArrangerAutomationWriteEnabled", "isClipLauncherAutomationWriteEnabled" ->
                            value(false, project -> project.switches.getOrDefault(name, false))
                    .onSet(on -> edit(project -> project.switches.put(name, (Boolean) on)));
            case "preRoll" -> value("", project -> project.preRoll)
                    .onSet(bars -> edit(project -> project.preRoll = (String) bars));
            case "defaultLaunchQuantization" -> value("", project -> project.launchQuantization)
                    .onSet(bars -> edit(project -> project.launchQuantization = (String) bars));
            case "playPosition" ->
                    value(0.0, project -> project.staleTicks > 0 ? project.stalePlayhead : project.playhead);
            case "playStartPosition" -> value(0.0, project -> project.playStart)
                    .onSet(beats -> edit(project -> project.playStart = (Double) beats));
            case "jumpToPlayStartPosition" -> edit(project -> project.playhead = project.playStart);
            case "isArrangerLoopEnabled" -> settable(false, project -> project.looping);
            case "arrangerLoopStart" -> settable(0.0, project -> project.loopStart);
            case "arrangerLoopDuration" -> settable(0.0, project -> project.loopLength);
            case "timeSignature" -> part((member, given) -> switch (member) {
                case "numerator" -> settable(0, project -> project.numerator);
                case "denominator" -> settable(0, project -> project.denominator);
                default -> missing(member);
            });
            case "tempo" -> part((member, given) -> switch (member) {
                case "value" -> tempo();
                case "hasAutomation" -> value(false, project -> studio.quirks.contains("automates_tempo"));
                default -> missing(member);
            });
            case "addCueMarkerAtPlaybackPosition" -> edit(Studio.TRACK_TICKS, (project, same) -> {
                Project.Marker marker = new Project.Marker();
                marker.position.set(project.playing ? project.playhead : project.playStart);
                if (project.markers.stream().noneMatch(each -> each.position.get().equals(marker.position.get()))) {
                    project.markers.append(marker);
                }
            });
            default -> missing(name);
        };
    }

    /** Rule 17: only the raw value is in bpm, from 20 to 666. */
    private Node tempo() {
        Value<Project> raw = value(0.0, project -> project.tempo.get());
        return part((name, arguments) -> switch (name) {
            case "getRaw" -> raw.get("get");
            case "get" -> ((Double) raw.get("get") - 20) / 646;
            case "setRaw" -> edit(project -> project.tempo.set(Math.max(20, Math.min(666, (Double) arguments[0]))));
            case "set" -> null;
            default -> raw.call(name, arguments);
        });
    }

    private Object recorder(String name, Object[] arguments) {
        return switch (name) {
            case "isActive" -> value(false, project -> project.recording);
            case "duration" -> value(0, project -> project.recordedMs);
            case "start" -> edit(project -> {
                project.recording = true;
                project.recordedMs = 0;
            });
            case "stop" -> edit(SavedProject::endRecording);
            default -> missing(name);
        };
    }

    /** Without the filter, the tracks of a folded group are missing as if deleted. */
    private Node trackBank(int size, int sends, int scenes) {
        boolean[] showsAll = {false};
        return child(new BankView<Project.Track>(
                via(project -> project.tracks.stream()
                        .filter(track -> showsAll[0] || track.group == null || track.group.expanded)
                        .toList()),
                size,
                aim -> new TrackView(aim, sends, scenes).as(Track.class)) {
            @Override
            Object call(String name, Object[] arguments) {
                if (name.equals("setContentFilter")) {
                    if (studio.quirks.contains("lacks_content_filter")) {
                        throw new NoSuchMethodError(name);
                    }
                    showsAll[0] = arguments[0].toString().equals("ALL_CHANNELS");
                    return null;
                }
                return name.equals("sceneBank") ? sceneBank(scenes) : super.call(name, arguments);
            }
        });
    }

    private Node sceneBank(int size) {
        return child(new BankView<Project.Scene>(via(project -> project.scenes), size, aim -> new View<>(aim) {
            @Override
            Object call(String name, Object[] arguments) {
                return switch (name) {
                    case "name" -> settable("", scene -> scene.name);
                    case "deleteObject" -> edit(Studio.TRACK_TICKS, (project, scene) -> project.scenes.delete(scene));
                    case "nextSceneInsertionPoint" -> part((member, given) -> {
                        Object copied = ((View<?>) behind(((Object[]) given[0])[0])).aim.target().get();
                        return edit(Studio.TRACK_TICKS, (project, scene) ->
                                project.copyScene((Project.Scene) copied, project.scenes.indexOf(scene) + 1));
                    });
                    case "launch" -> edit(TRANSPORT_TICKS, (project, scene) -> {
                        project.play();
                        project.tracks.forEach(track -> track.playingClip = track.slot(scene).get());
                    });
                    default -> missing(name);
                };
            }
        }.as(Scene.class)));
    }

    private Node markerBank(int size) {
        return child(new BankView<Project.Marker>(via(Project::markersInOrder), size, aim -> new View<>(aim) {
            @Override
            Object call(String name, Object[] arguments) {
                return switch (name) {
                    case "exists" -> exists();
                    case "name" -> settable("", marker -> marker.name);
                    case "position" -> settable(0.0, marker -> marker.position);
                    case "deleteObject" ->
                            edit(Studio.TRACK_TICKS, (project, marker) -> project.markers.delete(marker));
                    default -> missing(name);
                };
            }
        }.as(CueMarker.class)));
    }

    private Object outsideHistory(Consumer<Project> command) {
        Project project = studio.project;
        return run(() -> studio.later(Studio.TRACK_TICKS + studio.lagTicks, () -> command.accept(project)));
    }
}
