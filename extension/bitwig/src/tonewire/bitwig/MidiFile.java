package tonewire.bitwig;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.ControllerStep;
import tonewire.protocol.HostNote;
import tonewire.protocol.HostProblem.Code;

/**
 * Notes and controllers as a temporary MIDI file. It has one track, one channel and no tempo: Bitwig would make
 * new tracks of further channels, and ask about a tempo in a dialog.
 */
final class MidiFile {
    private static final int TICKS_PER_BEAT = NoteEdit.FINE_STEPS_PER_BEAT;
    private static final int NOTE_OFF = 0x80;
    private static final int NOTE_ON = 0x90;
    private static final int CONTROLLER = 0xb0;
    private static final byte[] END_OF_TRACK = {(byte) 0xff, 0x2f, 0};
    /** Bitwig's thread never waits for a disk. */
    private static final Executor DISK = task -> new Thread(task, "tonewire-file").start();

    private record Event(long tick, int status, int pitch, int velocity) {}

    private final CompletableFuture<Path> file;

    MidiFile(List<HostNote> notes, List<ControllerStep> controllers, int lengthBeats) {
        file = CompletableFuture.supplyAsync(() -> store(encode(notes, controllers, lengthBeats)), DISK);
    }

    /** Whether such a file carries the notes' times exactly. */
    static boolean holds(List<HostNote> notes) {
        return notes.stream()
                .allMatch(note -> note.channel() == notes.get(0).channel()
                        && Math.round(note.velocity()) > 0
                        && ticks(note.durationBeats()) > 0
                        && NoteEdit.isOnGrid(note.durationBeats(), TICKS_PER_BEAT));
    }

    /** Waits until the file is there. It stays until the exchange's writes are over. */
    Steps written() {
        return new Steps()
                .atTheEnd(() -> file.thenAcceptAsync(path -> path.toFile().delete(), DISK))
                .await(file)
                .then(() -> {
                    if (!file.isDone() || file.isCompletedExceptionally()) {
                        throw new Refusal(Code.UNWRITABLE_FILE, "Bitwig could not write to its temporary folder.");
                    }
                });
    }

    String path() {
        return file.join().toString();
    }

    private static Path store(byte[] content) {
        try {
            return Files.write(Files.createTempFile("tonewire-", ".mid"), content).toAbsolutePath();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static byte[] encode(List<HostNote> notes, List<ControllerStep> controllers, int lengthBeats) {
        List<Event> events = new ArrayList<>();
        for (HostNote note : notes) {
            long start = ticks(note.startBeats());
            long end = start + ticks(note.durationBeats());
            events.add(new Event(start, NOTE_ON | note.channel(), note.pitch(), (int) Math.round(note.velocity())));
            events.add(new Event(end, NOTE_OFF | note.channel(), note.pitch(), Notes.DEFAULT_RELEASE_VELOCITY));
        }
        int channel = notes.isEmpty() ? 0 : notes.get(0).channel();
        controllers.forEach(step ->
                events.add(new Event(ticks(step.timeBeats()), CONTROLLER | channel, step.controller(), step.value())));
        // A note starts last, once its key is free and the controllers stand where they should.
        events.sort(Comparator.comparingLong(Event::tick).thenComparing(event -> (event.status() & 0xf0) == NOTE_ON));
        ByteArrayOutputStream track = new ByteArrayOutputStream();
        long now = 0;
        for (Event event : events) {
            writeDelay(track, event.tick() - now);
            track.writeBytes(new byte[] {(byte) event.status(), (byte) event.pitch(), (byte) event.velocity()});
            now = event.tick();
        }
        writeDelay(track, Math.max(0, ticks(lengthBeats) - now));
        track.writeBytes(END_OF_TRACK);
        return ByteBuffer.allocate(22 + track.size())
                .put("MThd".getBytes(StandardCharsets.US_ASCII))
                .putInt(6)
                .putShort((short) 0)
                .putShort((short) 1)
                .putShort((short) TICKS_PER_BEAT)
                .put("MTrk".getBytes(StandardCharsets.US_ASCII))
                .putInt(track.size())
                .put(track.toByteArray())
                .array();
    }

    private static void writeDelay(ByteArrayOutputStream track, long ticks) {
        for (int shift = 21; shift > 0; shift -= 7) {
            if (ticks >> shift > 0) {
                track.write((int) (ticks >> shift & 0x7f | 0x80));
            }
        }
        track.write((int) (ticks & 0x7f));
    }

    private static long ticks(double beats) {
        return Math.round(beats * TICKS_PER_BEAT);
    }
}
