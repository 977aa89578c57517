package tonewire.bitwig;

import com.bitwig.extension.controller.api.Application;
import com.bitwig.extension.controller.api.ClipLauncherSlot;
import com.bitwig.extension.controller.api.ControllerHost;
import com.bitwig.extension.controller.api.MasterRecorder;
import com.bitwig.extension.controller.api.Project;
import com.bitwig.extension.controller.api.SettableDoubleValue;
import com.bitwig.extension.controller.api.SettableIntegerValue;
import com.bitwig.extension.controller.api.Transport;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.ActivityFacet;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.HostQuery;
import tonewire.protocol.MasterRecorderProbe;
import tonewire.protocol.Play;
import tonewire.protocol.PositionProbe;
import tonewire.protocol.Seek;
import tonewire.protocol.SetEngine;
import tonewire.protocol.SetLoop;
import tonewire.protocol.SetMasterRecording;
import tonewire.protocol.SetMeter;
import tonewire.protocol.SetTempo;
import tonewire.protocol.Stop;

/** The transport, the audio engine and the master recorder. */
final class Playback implements Area {
    private static final int TRANSPORT_LIMIT_MS = 1000;
    private static final int ENGINE_LIMIT_MS = 15_000;
    static final int MAX_TEMPO_BPM = 666;

    private final ControllerHost host;
    private final Application application;
    private final Project project;
    private final Transport transport;
    private final MasterRecorder recorder;
    private final Rows rows;
    private boolean switching;
    private int recordingCount;
    private Runnable endLimitedRecording = () -> {};

    Playback(ControllerHost host, Application application, Project project, Transport transport, Rows rows) {
        this.host = host;
        this.application = application;
        this.project = project;
        this.transport = transport;
        this.rows = rows;
        recorder = host.createMasterRecorder();
        Area.watch(recorder.duration(), application.hasActiveEngine(), project.hasArmedTracks());
        Area.watch(transport.isPlaying(), transport.isArrangerRecordEnabled(), transport.tempo().value());
        Area.watch(transport.playPosition(), transport.playStartPosition());
        Area.watch(transport.timeSignature().numerator(), transport.timeSignature().denominator());
        Area.watch(transport.isArrangerLoopEnabled(), transport.arrangerLoopStart(), transport.arrangerLoopDuration());
        recorder.isActive().addValueObserver(active -> recordingCount++);
    }

    /** Rounded, because Bitwig derives it from a control position. */
    static double tempoBpm(Transport transport) {
        return Math.round(transport.tempo().value().getRaw() * 1e4) / 1e4;
    }

    boolean isPlaying() {
        return transport.isPlaying().get();
    }

    double positionBeats() {
        return isPlaying() ? transport.playPosition().get() : transport.playStartPosition().get();
    }

    @Override
    public ActivityFacet readActivity(HostQuery query) {
        return activity();
    }

    ActivityFacet activity() {
        boolean armed = rows.anyArmed(project.hasArmedTracks().get());
        boolean recording = transport.isArrangerRecordEnabled().get();
        boolean launchPending = false;
        for (Row row : rows.present()) {
            for (ClipLauncherSlot slot : row.slots.subList(0, rows.sceneCount())) {
                recording |= slot.isRecording().get() || slot.isRecordingQueued().get();
                launchPending |= slot.isPlaybackQueued().get() || (slot.isPlaying().get() && slot.isStopQueued().get());
            }
        }
        return new ActivityFacet(isPlaying(), recording, armed, application.hasActiveEngine().get(), launchPending);
    }

    @Override
    public PositionProbe readPosition(HostQuery query) {
        return new PositionProbe(positionBeats());
    }

    @Override
    public MasterRecorderProbe readMasterRecorder(HostQuery query) {
        return new MasterRecorderProbe(recorder.isActive().get(), recorder.duration().get());
    }

    @Override
    public Steps play(Play write) {
        return switchTransport(true, transport::play);
    }

    @Override
    public Steps stop(Stop write) {
        return switchTransport(false, transport::stop);
    }

    /**
     * A second stop() would send the play start to zero. Stopping passes the queue, so it first
     * waits for any switch that does not show yet.
     */
    private Steps switchTransport(boolean playing, Runnable command) {
        return new Steps().allow(() -> !switching, 2 * TRANSPORT_LIMIT_MS).plan(() -> {
            if (isPlaying() == playing) {
                return new Steps();
            }
            return new Steps()
                    .change(() -> {
                        command.run();
                        switching = true;
                    })
                    .allow(() -> isPlaying() == playing, TRANSPORT_LIMIT_MS)
                    .then(() -> switching = false);
        });
    }

    @Override
    public Steps seek(Seek write) {
        double target = write.positionBeats();
        Steps steps = set(transport.playStartPosition(), target);
        if (isPlaying()) {
            // The playhead moves on, so it is awaited within the beat after the target.
            steps.change(transport::jumpToPlayStartPosition)
                    .pause(1)
                    .allow(() -> Math.abs(positionBeats() - target - 0.5) <= 0.5, TRANSPORT_LIMIT_MS);
        }
        return steps;
    }

    @Override
    public Steps setTempo(SetTempo write) {
        if (write.tempoBpm() > MAX_TEMPO_BPM) {
            throw new Refusal(Code.OUT_OF_RANGE, "Bitwig's tempo ends at " + MAX_TEMPO_BPM + " bpm.");
        }
        return new Steps()
                .change(() -> transport.tempo().value().setRaw(write.tempoBpm()))
                .eventually(() -> Math.abs(tempoBpm(transport) - write.tempoBpm()) < 1e-3);
    }

    @Override
    public Steps setMeter(SetMeter write) {
        if (Integer.bitCount(write.denominator()) != 1) {
            throw new Refusal(Code.INVALID, "A meter's denominator is a power of two.");
        }
        return set(transport.timeSignature().numerator(), write.numerator())
                .then(set(transport.timeSignature().denominator(), write.denominator()));
    }

    @Override
    public Steps setLoop(SetLoop write) {
        Steps steps = new Steps();
        if (write.startBeats() != null) {
            steps.then(set(transport.arrangerLoopStart(), write.startBeats()));
        }
        if (write.durationBeats() != null) {
            steps.then(set(transport.arrangerLoopDuration(), write.durationBeats()));
        }
        return steps.change(() -> transport.isArrangerLoopEnabled().set(write.enabled()))
                .eventually(() -> transport.isArrangerLoopEnabled().get() == write.enabled());
    }

    @Override
    public Steps setEngine(SetEngine write) {
        if (application.hasActiveEngine().get() == write.active()) {
            return new Steps();
        }
        return new Steps()
                .change(write.active() ? application::activateEngine : application::deactivateEngine)
                .allow(() -> application.hasActiveEngine().get() == write.active(), ENGINE_LIMIT_MS);
    }

    @Override
    public Steps setMasterRecording(SetMasterRecording write) {
        if (recorder.isActive().get() == write.active()) {
            return new Steps();
        }
        int started = recordingCount + 1;
        Steps steps = new Steps().change(write.active() ? recorder::start : recorder::stop);
        if (write.active() && write.limitMs() != null) {
            // It ends even if the client is gone, but never ends a later recording of the user's.
            Runnable end = () -> {
                if (recordingCount == started && recorder.isActive().get()) {
                    recorder.stop();
                }
            };
            steps.allow(recorder.isActive()::get, STRUCTURE_LIMIT_MS)
                    .then(() -> endLimitedRecording = end)
                    .then(() -> host.scheduleTask(end, write.limitMs()));
        }
        return steps.allow(() -> recorder.isActive().get() == write.active(), STRUCTURE_LIMIT_MS);
    }

    @Override
    public void close() {
        endLimitedRecording.run();
    }

    private static Steps set(SettableDoubleValue value, double target) {
        return new Steps().change(() -> value.set(target)).eventually(() -> Area.near(value.get(), target));
    }

    private static Steps set(SettableIntegerValue value, int target) {
        return new Steps().change(() -> value.set(target)).eventually(() -> value.get() == target);
    }
}
