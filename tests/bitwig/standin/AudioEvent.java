package standin;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One file in an audio clip, and how the document API shows it. Its gain and pitch have no getter. */
final class AudioEvent {
    final File file;
    final Project.Prop<Double> duration;
    final Project.Prop<String> mode = new Project.Prop<>("STRETCH");
    /** Each is a beat and a second. With none, the file is taken for 120 bpm. */
    final Project.Prop<List<List<Double>>> markers;
    /** One value is a constant, and several are a curve. */
    final Project.Prop<List<Double>> gainsDb = new Project.Prop<>(List.of());
    final Project.Prop<List<Double>> pitches = new Project.Prop<>(List.of());

    AudioEvent(File file, double beats) {
        this.file = file;
        duration = new Project.Prop<>(beats);
        markers = new Project.Prop<>(List.of(List.of(0.0, 0.0), List.of(2 * seconds(file), seconds(file))));
    }

    /** As a file that is dropped into Bitwig arrives, by its default settings. */
    static Clip dropped(String path) {
        File file = new File(path);
        Clip clip = new Clip(2 * seconds(file));
        clip.name.set(file.getName().replaceFirst("\\.\\w+$", ""));
        clip.audio = new ArrayList<>(List.of(new AudioEvent(file, clip.length.get())));
        return clip;
    }

    /** Of a WAV file, taking its header for nothing. */
    static double seconds(File file) {
        try {
            ByteBuffer data = ByteBuffer.wrap(Files.readAllBytes(file.toPath())).order(ByteOrder.LITTLE_ENDIAN);
            Stored.require(data.getInt(0) == 0x46464952, "not a WAV file");
            return (data.capacity() - 44.0) / data.getInt(28);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    static Object wrapMarkers(DocumentThread thread, List<List<Double>> markers) {
        return thread.wrap("timeline.WarpMarkers", markers, (name, arguments) -> switch (name) {
            case "getWarpMarkerCount" -> markers.size();
            case "getWarpMarkerAt" -> thread.wrap("timeline.WarpMarker", markers, (member, none) ->
                    markers.get((Integer) arguments[0]).get(member.equals("getSeconds") ? 1 : 0));
            default -> Node.run(() -> markers.add(List.of(DocumentView.floored(arguments[0]), (Double) arguments[1])));
        });
    }

    @SuppressWarnings("unchecked")
    Object wrap(DocumentThread thread, boolean isAttached) {
        return thread.wrap("timeline.AudioNote", this, (name, arguments) -> {
            if (isAttached && name.startsWith("set")) {
                thread.requireTransaction(name);
            }
            return switch (name) {
                case "getAudioFile" -> file;
                case "getAudioFileDurationInSeconds" -> seconds(file);
                case "getTime" -> 0.0;
                case "getDuration" -> duration.get();
                case "setDuration" -> Node.run(() -> duration.set(DocumentView.floored(arguments[0])));
                case "getWarpMode" -> List.of(Node.studio.build.type("extension.api.project.timeline.WarpMode")
                        .getEnumConstants()).stream().filter(e -> e.toString().equals(mode.get())).findAny().get();
                case "setWarpMode" -> Node.run(() -> mode.set(arguments[0].toString()));
                case "getWarpEvents" -> wrapMarkers(thread, markers.get());
                case "setWarpEvents" ->
                        Node.run(() -> markers.set((List<List<Double>>) DocumentView.target(arguments[0])));
                case "getGain" -> expression(thread, isAttached, gainsDb, "DECIBEL");
                case "getTranspose" -> expression(thread, isAttached, pitches, "SEMITONES");
                default -> thread.missing(name);
            };
        });
    }

    Map<String, Object> describe() {
        List<Double> last = markers.get().get(markers.get().size() - 1);
        return User.object(
                "file", file.toString(),
                "beats", duration.get(),
                "bpm", mode.get().equals("RAW") ? null : 60 * last.get(0) / last.get(1),
                "gains_db", gainsDb.get(),
                "pitches", pitches.get());
    }

    /** A value replaces a whole curve. */
    private static Object expression(
            DocumentThread thread, boolean isAttached, Project.Prop<List<Double>> values, String unit) {
        return thread.wrap("timeline.NoteExpression", values, (name, arguments) -> Node.run(() -> {
            if (isAttached) {
                thread.requireTransaction(name);
            }
            thread.require(arguments[1].toString().equals(unit), "an expression was given in another unit");
            values.set(List.of((Double) arguments[0]));
        }));
    }
}
