package tonewire.bitwig;

import com.bitwig.extension.controller.api.ClipLauncherSlot;
import com.bitwig.extension.controller.api.ControllerHost;
import com.bitwig.extension.controller.api.SettableBooleanValue;
import com.bitwig.extension.controller.api.SettableEnumValue;
import com.bitwig.extension.controller.api.Transport;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.HostQuery;
import tonewire.protocol.RecordScenes;
import tonewire.protocol.SceneRecordingProbe;

/**
 * Records launcher scenes into the arranger, which is the public API's one way in there.
 *
 * <p>It outlasts its exchange, so that a client which has gone cannot leave Bitwig recording.
 */
final class SceneRecording implements Area {
    /** A launch must reach Bitwig within the bar before its own, so a bar lasts at least this long. */
    private static final double LEAST_BAR_SECONDS = 0.36;
    private static final int PATIENCE_LOOKS = 150;
    private static final int RETURN_LOOK_MS = 500;
    private static final String NEXT_BAR = "1";

    /** Something that is changed for the recording, and put back. */
    private record Setting<T>(Supplier<T> read, Consumer<T> write, T wanted, T before) {
        Setting(Supplier<T> read, Consumer<T> write, T wanted) {
            this(read, write, wanted, read.get());
        }

        void go(boolean back) {
            if (!shows(back)) {
                write.accept(back ? before : wanted);
            }
        }

        boolean shows(boolean back) {
            return read.get().equals(back ? before : wanted);
        }
    }

    private final ControllerHost host;
    private final Transport transport;
    private final Rows rows;
    private final Supplier<String> documentId;
    private final List<SettableBooleanValue> switches;
    private Take take;

    SceneRecording(ControllerHost host, Transport transport, Rows rows, Supplier<String> documentId) {
        this.host = host;
        this.transport = transport;
        this.rows = rows;
        this.documentId = documentId;
        switches = List.of(
                transport.isArrangerLoopEnabled(),
                transport.isPunchInEnabled(),
                transport.isPunchOutEnabled(),
                transport.isArrangerOverdubEnabled(),
                transport.isClipLauncherOverdubEnabled(),
                transport.isArrangerAutomationWriteEnabled());
        switches.forEach(Area::watch);
        Area.watch(transport.preRoll(), transport.defaultLaunchQuantization(), transport.tempo().hasAutomation());
    }

    @Override
    public SceneRecordingProbe readSceneRecording(HostQuery query) {
        return take == null
                ? new SceneRecordingProbe(false, 0)
                : new SceneRecordingProbe(take.active, take.reachedBeats).withFailure(take.failure);
    }

    @Override
    public Steps recordScenes(RecordScenes write) {
        if ((take != null && take.active) || transport.isPlaying().get() || transport.isArrangerRecordEnabled().get()) {
            throw new Refusal(Code.CONFLICT, "Bitwig is playing or recording.");
        }
        if (transport.tempo().hasAutomation().get()) {
            throw new Refusal(Code.CONFLICT, "The tempo is automated, and recording would override that.");
        }
        write.trackIds().forEach(rows::get);
        write.cues().forEach(cue -> rows.requireScene(cue.sceneIndex()));
        Take next = new Take(write);
        return new Steps().change(() -> {
            take = next;
            next.prepare();
        });
    }

    @Override
    public void close() {
        if (take != null && take.active && take.isInFront()) {
            take.stop();
            take.putBack();
        }
    }

    private final class Take {
        boolean active = true;
        double reachedBeats;
        String failure;

        private final RecordScenes plan;
        private final String projectId = documentId.get();
        private final double barBeats;
        private final List<Setting<?>> settings = new ArrayList<>();
        private final Setting<Boolean> record = switched(transport.isArrangerRecordEnabled(), true);

        Take(RecordScenes plan) {
            this.plan = plan;
            barBeats =
                    4.0 * transport.timeSignature().numerator().get() / transport.timeSignature().denominator().get();
            if (plan.cues().stream().anyMatch(cue -> !NoteEdit.isOnGrid(cue.startBeats() / barBeats, 1))) {
                throw new Refusal(Code.INVALID, "A scene can be launched only on a bar line.");
            }
            double tempoBpm = Math.min(Playback.MAX_TEMPO_BPM, Math.floor(barBeats * 60 / LEAST_BAR_SECONDS));
            switches.forEach(each -> settings.add(switched(each, false)));
            SettableEnumValue quantization = transport.defaultLaunchQuantization();
            settings.add(new Setting<>(transport.preRoll()::get, transport.preRoll()::set, "none"));
            settings.add(new Setting<>(quantization::get, quantization::set, NEXT_BAR));
            settings.add(
                    new Setting<>(() -> Playback.tempoBpm(transport), transport.tempo().value()::setRaw, tempoBpm));
            settings.add(
                    new Setting<>(transport.playStartPosition()::get, transport.playStartPosition()::set, startOf(0)));
            // An unarmed track was once seen to ignore its stop.
            settings.add(new Setting<>(rows::armedIds, rows::arm, Set.copyOf(plan.trackIds())));
        }

        void prepare() {
            settings.forEach(setting -> setting.go(false));
            once(() -> settings.stream().allMatch(setting -> setting.shows(false)), "take the settings", () -> {
                record.go(false);
                once(() -> record.shows(false), "switch recording on", this::start);
            });
        }

        /** The first positions that Bitwig reports may be those of its previous run. */
        private void start() {
            double stale = transport.playPosition().get();
            launch(0, "none");
            if (tracks().noneMatch(row -> slot(row, 0).hasContent().get())) {
                transport.play();
            }
            BooleanSupplier runs = () -> transport.isPlaying().get()
                    && transport.playPosition().get() != stale
                    && transport.playPosition().get() < startOf(0) + barBeats;
            once(runs, "start to play", () -> follow(1, 0));
        }

        /** The cue after the last stops the tracks at the end, and the one after that ends the recording. */
        private void follow(int cue, int idleLooks) {
            double position = transport.playPosition().get();
            int idle = position == reachedBeats ? idleLooks + 1 : 0;
            double dueBeats = startOf(cue);
            if (!transport.isPlaying().get() || position < reachedBeats || idle > PATIENCE_LOOKS) {
                finish("Playback was stopped or moved.");
                return;
            }
            reachedBeats = position;
            boolean isOver = cue > plan.cues().size();
            if (isOver && position >= dueBeats) {
                finish(null);
            } else if (isOver || position <= dueBeats - barBeats) {
                later(() -> follow(cue, idle));
            } else if (position > dueBeats - barBeats / 4) {
                finish("Bitwig was too busy to launch the scene at beat " + dueBeats + " in time.");
            } else {
                launch(cue, NEXT_BAR);
                later(() -> follow(cue + 1, idle));
            }
        }

        private void launch(int cue, String quantization) {
            tracks().forEach(row -> {
                if (cue < plan.cues().size() && slot(row, cue).hasContent().get()) {
                    slot(row, cue).launchWithOptions(quantization, "from_start");
                } else {
                    row.track.stop();
                }
            });
        }

        private void finish(String why) {
            failure = why;
            stop();
            await(() -> !transport.isPlaying().get(), PATIENCE_LOOKS, stopped -> {
                putBack();
                await(() -> settings.stream().allMatch(setting -> setting.shows(true)), PATIENCE_LOOKS, restored -> {
                    failure = failure != null || restored ? failure : "Bitwig did not take its settings back.";
                    active = false;
                });
            });
        }

        private void stop() {
            if (transport.isPlaying().get()) {
                transport.stop();
            }
        }

        private void putBack() {
            // Until then a track follows the launcher, and its recorded clips are silent.
            tracks().forEach(row -> row.track.returnToArrangement());
            settings.add(record);
            settings.forEach(setting -> setting.go(true));
        }

        private boolean isInFront() {
            return documentId.get().equals(projectId);
        }

        private void once(BooleanSupplier shown, String what, Runnable next) {
            await(shown, PATIENCE_LOOKS, isShown -> {
                if (isShown) {
                    next.run();
                } else {
                    finish("Bitwig did not " + what + ".");
                }
            });
        }

        private void await(BooleanSupplier shown, int looks, Consumer<Boolean> next) {
            later(() -> {
                if (shown.getAsBoolean() || looks == 0) {
                    next.accept(shown.getAsBoolean());
                } else {
                    await(shown, looks - 1, next);
                }
            });
        }

        private void later(Runnable task) {
            host.scheduleTask(() -> {
                if (isInFront()) {
                    task.run();
                } else {
                    failure = "Another project came to the front. The recording is stopped once its own is back.";
                    active = false;
                    awaitReturn();
                }
            }, Steps.TURN_MS);
        }

        /** Only the project in front can be reached. If the user has ended the recording, it is theirs again. */
        private void awaitReturn() {
            host.scheduleTask(() -> {
                if (!isInFront()) {
                    awaitReturn();
                } else if (take == this && record.shows(false)) {
                    active = true;
                    finish(failure);
                }
            }, RETURN_LOOK_MS);
        }

        private double startOf(int cue) {
            return cue < plan.cues().size()
                    ? plan.cues().get(cue).startBeats()
                    : Math.ceil(plan.endBeats() / barBeats - 1e-6) * barBeats;
        }

        private Stream<Row> tracks() {
            return plan.trackIds().stream().map(rows::find).filter(Objects::nonNull);
        }

        private ClipLauncherSlot slot(Row row, int cue) {
            return row.slots.get(plan.cues().get(cue).sceneIndex());
        }
    }

    private static Setting<Boolean> switched(SettableBooleanValue value, boolean on) {
        return new Setting<>(value::get, value::set, on);
    }
}
