package standin;

import com.bitwig.extension.controller.api.Application;
import com.bitwig.extension.controller.api.ControllerHost;
import com.bitwig.extension.controller.api.CursorTrack;
import com.bitwig.extension.controller.api.NoteStep;
import com.bitwig.extension.controller.api.PinnableCursorClip;
import com.bitwig.extension.controller.api.SettableRangedValue;
import com.bitwig.extension.controller.api.Track;
import com.bitwig.extension.controller.api.TrackBank;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A careless extension. It shows, for each of the 21 rules, that the stand-in holds it to that rule. */
final class RuleBreaker {
    private final Studio studio;
    private final Map<String, Object> caught = new LinkedHashMap<>();
    private ControllerHost host;
    private Application application;
    private TrackBank bank;
    private Track first;
    private Track last;
    private SettableRangedValue tempo;
    private CursorTrack cursor;
    private PinnableCursorClip clip;
    private PinnableCursorClip witness;

    RuleBreaker(Studio studio) {
        this.studio = studio;
    }

    /** Needs the real project: three tracks, an effect track and the master. */
    @SuppressWarnings("deprecation")
    Map<String, Object> run() {
        HostView view = new HostView();
        host = (ControllerHost) view.proxy(ControllerHost.class);
        studio.initialize(this::init);
        studio.roots.add(view);
        Project project = studio.project;

        studio.tick();
        note(4, first.name().get().isEmpty());
        studio.settle();
        note(1, refused(1, host::createTransport) && refused(1, application::undoAction));
        note(2, refused(2, () -> first.mute().get()) && refused(2, first.mute()::markInterested));
        note(5, CompletableFuture.supplyAsync(() -> refused(5, () -> first.name().get())).join());
        host.scheduleTask(() -> LockSupport.parkNanos(50_000_000), 0);
        note(6, refused(6, studio::tick));
        note(7, refused(7, first::getVolume));

        first.name().set("Renamed");
        boolean unseen = !first.name().get().equals("Renamed");
        studio.tick();
        note(3, unseen && first.name().get().equals("Renamed"));
        first.volume().value().set(0.1);
        tempo.set(140.0);
        studio.settle();
        note(16, project.tracks.get(0).volume.position.get() != 0.1);
        boolean tempoKept = tempo.getRaw() == 110;
        tempo.setRaw(900);
        studio.settle();
        note(17, tempoKept && tempo.getRaw() == 666);

        String firstId = first.channelId().get();
        boolean masterWasLast = last.trackType().get().equals("Master");
        application.createInstrumentTrack(0);
        studio.tick();
        note(19, bank.itemCount().get() == 5);
        studio.settle();
        note(8, bank.itemCount().get() == 6);
        note(9, masterWasLast && last.trackType().get().equals("Effect"));
        note(10, !first.channelId().get().equals(firstId));
        first.endOfDeviceChainInsertionPoint().insertBitwigDevice(UUID.randomUUID());
        studio.settle();
        note(18, project.tracks.get(0).devices.isEmpty() && studio.violations.isEmpty());

        cursors(project);
        notes(project);
        studio.project = new Project();
        studio.project.addTrack("Master", "Elsewhere", -1);
        studio.touch();
        studio.settle();
        note(11, first.name().get().equals("Elsewhere"));
        return caught;
    }

    private void cursors(Project project) {
        cursor.selectChannel(last);
        studio.settle();
        note(13, project.selected().type.equals("Effect"));
        project.select(project.master());
        studio.touch();
        studio.settle();
        note(12, cursor.name().get().equals("FX 1"));
        cursor.selectChannel(first);
        cursor.name().set("Aimed");
        studio.tick();
        note(14, cursor.name().get().equals("FX 1") && project.tracks.get(0).name.get().equals("Aimed"));
    }

    private void notes(Project project) {
        first.createNewLauncherClip(2, 4);
        studio.settle();
        first.selectSlot(0);
        studio.settle();
        note(15, clip.exists().get() && clip.clipLauncherSlot().sceneIndex().get() == 2);
        int steps = project.done.size();
        for (int x = 0; x < 4; x++) {
            clip.setStep(0, x, 60, 100, 0.25);
        }
        studio.settle();
        note(20, project.done.size() == steps + 4);
        studio.quirks.add("echoes_notes");
        clip.setStep(0, 8, 60, 100, 0.25);
        studio.settle();
        note(21, clip.getStep(0, 8, 60).state() == NoteStep.State.NoteOn
                && witness.getStep(0, 8, 60).state() == NoteStep.State.Empty);
    }

    private void init() {
        application = host.createApplication();
        bank = host.createTrackBank(5, 0, 8, true);
        first = bank.getItemAt(0);
        last = bank.getItemAt(4);
        tempo = host.createTransport().tempo().value();
        cursor = host.createCursorTrack("careless", "Careless", 0, 8, false);
        clip = cursor.createLauncherCursorClip(16, 128);
        witness = cursor.createLauncherCursorClip(16, 128);
        Stream.of(
                        bank.itemCount(), first.name(), first.channelId(), last.trackType(), tempo, cursor.name(),
                        clip.exists(), clip.clipLauncherSlot().sceneIndex())
                .forEach(value -> value.markInterested());
    }

    private boolean refused(int rule, Runnable misuse) {
        try {
            misuse.run();
        } catch (IllegalStateException expected) {
            // Swallowing it does not hide it.
        }
        return studio.violations.removeIf(violation -> violation.startsWith("rule " + rule + ":"));
    }

    private void note(int rule, boolean enforced) {
        caught.put(String.valueOf(rule), enforced);
    }
}
