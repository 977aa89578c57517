package standin;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A MIDI file as a launcher clip. It refuses what would make Bitwig add tracks or raise a dialog. */
final class MidiReader {
    private MidiReader() {}

    static Clip read(String path) throws IOException {
        ByteBuffer data = ByteBuffer.wrap(Files.readAllBytes(Path.of(path)));
        Stored.require(Path.of(path).isAbsolute() && path.endsWith(".mid"), "not an absolute path to a .mid file");
        Stored.require(data.getInt() == 0x4d546864 && data.getInt() == 6, "no MIDI header");
        data.getShort();
        Stored.require(data.getShort() == 1, "more than one track");
        double ticksPerBeat = data.getShort();
        Stored.require(data.getInt() == 0x4d54726b && data.getInt() == data.remaining(), "a wrong track length");

        Map<Integer, double[]> sounding = new HashMap<>();
        Map<Clip.Place, Clip.Note> notes = new HashMap<>();
        Set<Integer> channels = new HashSet<>();
        List<List<Number>> controllers = new ArrayList<>();
        long tick = 0;
        while (true) {
            tick += quantity(data);
            double beat = tick / ticksPerBeat;
            int status = data.get() & 0xff;
            int key = data.get();
            int velocity = data.get();
            if (status == 0xff) {
                Stored.require(key == 0x2f && sounding.isEmpty(), "a meta event, or a note that never ends");
                Clip clip = new Clip(Math.max(4, Math.ceil(beat / 4) * 4));
                notes.forEach(clip::put);
                clip.controllers.addAll(Node.studio.quirks.contains("drops_controllers") ? List.of() : controllers);
                return clip;
            }
            channels.add(status & 15);
            Stored.require(
                    channels.size() == 1
                            && List.of(8, 9, 11).contains(status >> 4), "another channel or kind of event");
            if (status >> 4 == 11) {
                // Rule 29: it becomes automation in the clip.
                controllers.add(List.of(beat, key, velocity));
                continue;
            }
            double[] begun = sounding.remove(key);
            if (begun != null) {
                notes.put(
                        new Clip.Place(status & 15, key, begun[0]),
                        new Clip.Note(beat - begun[0], begun[1] / 127, Clip.DEFAULT_TRAITS)
                                .with("releaseVelocity", velocity / 127.0));
            }
            if (status >> 4 == 9 && velocity > 0) {
                sounding.put(key, new double[] {beat, velocity});
            }
        }
    }

    private static long quantity(ByteBuffer data) {
        long value = 0;
        for (int next = 0x80; (next & 0x80) != 0; value = value << 7 | next & 0x7f) {
            next = data.get();
        }
        return value;
    }
}
