package standin;

import com.bitwig.extension.callback.IntegerValueChangedCallback;
import com.bitwig.extension.controller.api.ClipLauncherSlot;
import com.bitwig.extension.controller.api.Send;
import java.io.IOException;
import java.util.List;
import standin.Project.Track;

/** A track, in a bank or under a cursor. */
class TrackView extends View<Track> {
    private static final int CLIP_TICKS = 4;
    /** Measured with heavy plug-ins. */
    private static final int DUPLICATE_TICKS = 22;
    private static final List<Object> BLACK = List.of(0f, 0f, 0f);

    private record Slot(Track track, Project.Scene scene) {
        Clip clip() {
            return track.slot(scene).get();
        }
    }

    private final int sends;
    private final int scenes;

    TrackView(Aim<Track> aim, int sends, int scenes) {
        super(aim);
        this.sends = sends;
        this.scenes = scenes;
    }

    @Override
    Object call(String name, Object[] arguments) {
        return switch (name) {
            case "exists" -> exists();
            case "channelId" -> value("", track -> track.id);
            case "name" -> settable("", track -> track.name);
            case "trackType" -> value("", track -> track.type);
            case "position" -> value(-1, track -> studio.project.tracks.stream()
                    .filter(each -> each.group == track.group).toList().indexOf(track));
            case "mute" -> settable(false, track -> track.muted);
            case "solo" -> settable(false, track -> track.soloed);
            case "arm" -> value(false, track -> track.armed).onSet(on -> edit(track -> track.armed = (Boolean) on));
            case "color" -> settable(BLACK, track -> track.colour);
            case "monitorMode" -> settable("", track -> track.monitorMode);
            case "duplicate" -> edit(DUPLICATE_TICKS, Project::duplicateTrack);
            case "isGroupExpanded" -> value(false, track -> track.expanded);
            case "volume" -> child(new ControlView(via(track -> track.volume)));
            case "pan" -> child(new ControlView(via(track -> track.pan)));
            case "sendBank" ->
                    child(new BankView<>(via(TrackView::sendsOf), sends, aim -> new ControlView(aim).as(Send.class)));
            case "clipLauncherSlotBank" -> child(new BankView<>(
                    via(track -> studio.project.scenes.stream().map(scene -> new Slot(track, scene)).toList()),
                    scenes,
                    aim -> new SlotView(aim).as(ClipLauncherSlot.class)));
            case "createParentTrack" -> child(new TrackView(via(TrackView::parentOf), 0, 0));
            case "createDeviceBank" -> child(
                    DeviceView.bank(via(track -> DeviceView.chainOf(track, track.devices)), (Integer) arguments[0]));
            case "startOfDeviceChainInsertionPoint" ->
                    DeviceView.point(this, (track, device) -> DeviceView.insert(track, null, 0, device));
            case "endOfDeviceChainInsertionPoint" -> DeviceView.point(
                    this, (track, device) -> DeviceView.insert(track, null, track.devices.size(), device));
            case "addVuMeterObserver" ->
                    value(-1, track -> studio.project.playing && !track.isSilenced() ? (Integer) arguments[0] / 2 : 0)
                    .call("addValueObserver", new Object[] {(IntegerValueChangedCallback) arguments[3]});
            case "deleteObject" -> edit(Studio.TRACK_TICKS, Project::deleteTrack);
            case "stop" ->
                    edit(1, (project, track) -> project.launcher.launch(track, null, project.launchQuantization));
            case "returnToArrangement" -> edit(track -> {
                track.playingClip = null;
                track.followsLauncher = false;
            });
            case "createNewLauncherClip" -> edit(CLIP_TICKS, (project, track) -> {
                Project.Prop<Clip> slot = track.slot(project.scenes.get((Integer) arguments[0]));
                slot.set(slot.get() == null ? new Clip((Integer) arguments[1]) : slot.get());
                selectSlot(track, (Integer) arguments[0]);
            });
            case "selectSlot" -> run(() -> selectSlot(aim.target().get(), (Integer) arguments[0]));
            default -> missing(name);
        };
    }

    /** Rule 13: the user sees it. Rule 15: an empty slot leaves the cursors on some other clip. */
    static void selectSlot(Track track, int sceneIndex) {
        Project project = studio.project;
        // In a folded group, only the first slot is reached.
        Clip clip = project.clip(track, track.group == null || track.group.expanded ? sceneIndex : 0);
        for (int index = 0; clip == null && index < project.scenes.size(); index++) {
            clip = project.clip(track, index);
        }
        track.selectedClip = clip;
        project.select(track);
        project.selectedSlot = List.of(project.tracks.indexOf(track), sceneIndex);
        studio.touch();
    }

    /** On 6.1.4, a group's parent was seen to be neither the root nor another group. */
    private static Track parentOf(Track track) {
        if (track.type.equals("Group") && studio.quirks.contains("hides_parents_of_groups")) {
            return track;
        }
        return track.group == null ? studio.project.master() : track.group;
    }

    static List<Control> sendsOf(Track track) {
        return track.type.equals("Master") ? List.of() : studio.project.effects().stream().map(track::send).toList();
    }

    private static final class SlotView extends View<Slot> {
        SlotView(Aim<Slot> aim) {
            super(aim);
        }

        @Override
        @SuppressWarnings("unchecked")
        Object call(String name, Object[] arguments) {
            return switch (name) {
                case "hasContent" -> value(false, slot -> slot.clip() != null);
                case "isSelected" -> value(false, slot -> studio.project.selectedSlot.equals(List.of(
                        studio.project.tracks.indexOf(slot.track()), studio.project.scenes.indexOf(slot.scene()))));
                case "name" -> value("", slot -> slot.clip() == null ? "" : slot.clip().name.get());
                case "color" -> value(BLACK, slot -> slot.clip() == null ? BLACK : slot.clip().colour.get())
                        .onSet(colour -> edit(slot -> slot.clip().colour.set((List<Object>) colour)));
                case "isPlaying" ->
                        value(false, slot -> slot.clip() != null && slot.clip() == slot.track().playingClip);
                case "isPlaybackQueued", "isStopQueued", "isRecording",
                        "isRecordingQueued" -> value(false, slot -> false);
                case "deleteObject" -> edit(CLIP_TICKS, (project, slot) -> slot.track().slot(slot.scene()).set(null));
                case "launch" -> edit(CLIP_TICKS, (project, slot) -> {
                    project.play();
                    slot.track().playingClip = slot.clip();
                });
                case "launchWithOptions" -> edit(CLIP_TICKS, (project, slot) ->
                        project.launcher.launch(slot.track(), slot.clip(), (String) arguments[0]));
                case "replaceInsertionPoint" -> part((member, given) -> switch (member) {
                    case "insertFile" -> edit(Studio.PRESET_TICKS, (project, slot) -> load(slot, (String) given[0]));
                    case "copySlotsOrScenes" -> {
                        Slot source = ((SlotView) behind(((Object[]) given[0])[0])).aim.target().get();
                        yield edit(CLIP_TICKS, (project, slot) -> put(slot, source.clip().copy()));
                    }
                    default -> missing(member);
                });
                default -> missing(name);
            };
        }

        /** Whatever the slot held is replaced without a word. */
        private static void put(Slot slot, Clip clip) {
            slot.track().slot(slot.scene()).set(clip);
            selectSlot(slot.track(), studio.project.scenes.indexOf(slot.scene()));
        }

        private static void load(Slot slot, String path) {
            try {
                put(slot, path.endsWith(".wav") ? AudioEvent.dropped(path) : MidiReader.read(path));
            } catch (IOException | RuntimeException unreadable) {
                studio.refusals.add(path + ": " + unreadable);
            }
        }
    }
}
