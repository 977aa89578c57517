package standin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import standin.Project.Track;

/**
 * Opens a project in the layout of Bitwig 6.0.11, and saves edits into its objects: tempo, tracks, levels and
 * devices. No file shows how Bitwig 6 stores clips, so one in the arranger is saved as a blank.
 */
final class SavedProject {
    private static final double FADER_TOP = Math.cbrt(2);
    private static final int SAMPLE_RATE = 48_000;

    /** It lends its templates to a project that lacks an effect track or a device. */
    private static SavedProject latest;

    private final Container file;
    private final Stored group;
    private final Set<Stored> known;
    private final Stored trackTemplate;
    private final Stored effectTemplate;
    private final Stored holderTemplate;
    /** It is not known which of a track's two stored ids Bitwig reports. */
    private final int idField = Node.studio.quirks.contains("reports_second_id") ? 0xa51 : 0xf;

    private SavedProject(Path path) throws IOException {
        file = new Container(Files.readAllBytes(path));
        group = file.root.at(0x4dd);
        known = parts();
        Stored holder = group.list(0x4de).stream().flatMap(track -> holders(track).stream()).findFirst().orElse(null);
        boolean hasEveryKind = holder != null && !group.list(0x4df).isEmpty();
        trackTemplate = hasEveryKind ? copy(group.list(0x4de).get(0)) : latest.trackTemplate;
        effectTemplate = hasEveryKind ? copy(group.list(0x4df).get(0)) : latest.effectTemplate;
        holderTemplate = hasEveryKind ? copy(holder) : latest.holderTemplate;
        latest = this;
    }

    static Project open(Path path) throws IOException {
        Project project = new Project();
        SavedProject saved = new SavedProject(path);
        project.saved = saved;
        project.file = path;
        project.name = path.getFileName().toString().replace(".bwproject", "");
        project.tempo.set(saved.file.root.at(0x190, 0x211).number(0x2c8));
        saved.group.list(0x4de).forEach(stored -> saved.adopt(project, "Instrument", "Inst", stored));
        saved.group.list(0x4df).forEach(stored -> saved.adopt(project, "Effect", "FX", stored));
        saved.adopt(project, "Master", "Master", saved.group.at(0x4e0));
        saved.file.root.at(0x190, 0x352f, 0x2ddb).list(0x293).forEach(scene -> project.scenes.add(new Project.Scene()));
        return project;
    }

    /** A project that has never been saved would raise a dialog, which nobody answers. */
    static void saveInPlace(Project project) {
        if (project.file != null) {
            try {
                Files.write(project.file, project.saved.encode(project));
                project.modified = false;
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }

    /** The recording is a quiet tone, since nothing here makes sound. */
    static void endRecording(Project project) {
        if (project.recording && project.file != null) {
            int frames = project.recordedMs * (SAMPLE_RATE / 1000);
            ByteBuffer wave = ByteBuffer.allocate(44 + 4 * frames).order(ByteOrder.LITTLE_ENDIAN);
            wave.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(wave.capacity() - 8);
            wave.put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII)).putInt(16).putShort((short) 1).putShort((short) 2);
            wave.putInt(SAMPLE_RATE).putInt(4 * SAMPLE_RATE).putShort((short) 4).putShort((short) 16);
            wave.put("data".getBytes(StandardCharsets.US_ASCII)).putInt(4 * frames);
            for (int frame = 0; frame < frames; frame++) {
                short sample = (short) (8192 * Math.sin(2 * Math.PI * 440 * frame / SAMPLE_RATE));
                wave.putShort(sample).putShort(sample);
            }
            try {
                Path folder = Files.createDirectories(project.file.resolveSibling("master-recordings"));
                Files.write(folder.resolve(project.name + " " + Node.studio.tick + ".wav"), wave.array());
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        project.recording = false;
    }

    /** Gives a device that came from the browser the real Poly Grid's record, emptied unless it is one. */
    Stored stored(Device device) {
        if (device.stored == null) {
            device.stored = copy(holderTemplate.at(0x197));
            if (!device.packageId.equals(String.valueOf(device.stored.get(0x99)))) {
                device.stored.put(0x99, 0x15, UUID.fromString(device.packageId));
                device.stored.put(0x9a, 0x08, device.name);
                device.stored.at(0x18f5).put(0x1a46, 0x12, List.of());
                device.stored.at(0xa4).put(0x20c, 0x12, List.of());
            }
        }
        return device.stored;
    }

    private void adopt(Project project, String type, String stem, Stored stored) {
        List<Device> devices = holders(stored).stream().map(holder -> Presets.device(holder.at(0x197))).toList();
        long number = project.tracks.stream().filter(track -> track.type.equals(type)).count() + 1;
        String automatic = !devices.isEmpty() ? devices.get(0).name : type.equals("Master") ? stem : stem + " "
                + number;
        Track track = project.addTrack(type, stored.text(0x15b).isEmpty() ? automatic : stored.text(0x15b), -1);
        track.stored = stored;
        track.id = stored.get(idField).toString();
        track.devices.addAll(devices);
        track.volume.position.set(stored.at(0x165, 0x1a4).number(0x2c8) / FADER_TOP);
        track.storedName = track.name.get();
    }

    private byte[] encode(Project project) throws IOException {
        file.root.at(0x190, 0x211).put(0x2c8, 0x07, project.tempo.get());
        project.tracks.forEach(this::ensureStored);
        project.tracks.forEach(track -> store(project, track));
        group.put(0x4df, 0x12, project.effects().stream().map(track -> track.stored).toList());
        group.put(0x4de, 0x12, project.tracks.stream()
                .filter(track -> !List.of("Effect", "Master").contains(track.type))
                .map(track -> track.stored)
                .toList());
        Set<Stored> present = parts();
        known.addAll(present);
        file.root.forget(each -> known.contains(each) && !present.contains(each), new HashSet<>());
        return file.write();
    }

    /** The tracks and their devices. */
    private Set<Stored> parts() {
        Set<Stored> parts = new HashSet<>(group.list(0x4de));
        parts.addAll(group.list(0x4df));
        for (Stored track : List.copyOf(parts)) {
            holders(track).forEach(holder -> parts.addAll(List.of(holder, holder.at(0x197))));
        }
        return parts;
    }

    private void ensureStored(Track track) {
        if (track.stored == null) {
            track.stored = copy(track.type.equals("Effect") ? effectTemplate : trackTemplate);
            identify(track);
        }
    }

    void identify(Track track) {
        track.stored.put(0xf, 0x15, UUID.randomUUID());
        track.stored.put(0xa51, 0x15, UUID.randomUUID());
        track.stored.put(idField, 0x15, UUID.fromString(track.id));
    }

    private void store(Project project, Track track) {
        Stored mixer = track.stored.at(0x165);
        if (!track.name.get().equals(track.storedName)) {
            track.stored.put(0x15b, 0x08, track.name.get());
            track.storedName = track.name.get();
        }
        if (Math.abs(mixer.at(0x1a4).number(0x2c8) - track.volume.position.get() * FADER_TOP) > 1e-12) {
            mixer.at(0x1a4).put(0x2c8, 0x07, track.volume.position.get() * FADER_TOP);
        }
        mixer.at(0x1a5).put(0x2c8, 0x07, 2 * track.pan.position.get() - 1);
        if (!track.type.equals("Master")) {
            List<Stored> sends = new ArrayList<>();
            for (Track effect : project.effects()) {
                Stored send = mixer.list(0xa5).stream()
                        .filter(each -> each.get(0xbd0) == effect.stored)
                        .findFirst()
                        .orElseGet(() -> copy(trackTemplate.at(0x165).list(0xa5).get(0)));
                send.put(0xbd0, 0x09, effect.stored);
                send.at(0xab3).put(0x2c8, 0x07, track.send(effect).position.get());
                sends.add(send);
            }
            mixer.put(0xa5, 0x12, sends);
        }
        track.stored.at(0x2bf8, 0x2d8e)
                .put(0x21f, 0x12, track.arrangerClips.stream().map(clip -> new Stored(0x47)).toList());
        track.stored.at(0x164).put(0x144, 0x12, track.devices.stream().map(device -> holder(track, device)).toList());
    }

    private Stored holder(Track track, Device device) {
        Stored stored = stored(device);
        stored.put(0xa3, 0x05, device.enabled.get());
        stored.put(0x12de, 0x08, device.presetName);
        device.controlsByPath.values().forEach(control -> control.store.accept(control.position.get()));
        return holders(track.stored).stream().filter(each -> each.get(0x197) == stored).findFirst().orElseGet(() -> {
            Stored holder = copy(holderTemplate);
            holder.put(0xf, 0x15, UUID.randomUUID());
            holder.put(0x197, 0x09, stored);
            return holder;
        });
    }

    private static List<Stored> holders(Stored track) {
        return track.at(0x164).list(0x144);
    }

    private static Stored copy(Stored original) {
        return original.copy(each -> each.kind == 0x2e || each.kind == 0x1dd || each.kind == 0x90);
    }
}
