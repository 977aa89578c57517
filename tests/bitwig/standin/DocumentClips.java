package standin;

import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Clips and notes through the document API. */
final class DocumentClips {
    /** A note's identity, and where it is. Its clip is null until it is added. */
    static final class NoteModel {
        Clip.Place place;
        Clip.Note note;
    }

    private final DocumentThread thread;

    DocumentClips(DocumentThread thread) {
        this.thread = thread;
    }

    Object make(String name, Object[] arguments) {
        switch (name) {
            case "createNoteClip", "createAudioClip" -> {
                Clip clip = new Clip(4);
                clip.isAttached = false;
                clip.isForSlot = (Boolean) arguments[0];
                clip.audio = name.equals("createAudioClip") ? new ArrayList<>() : null;
                return clip(clip);
            }
            case "createInstrumentNote" -> {
                NoteModel model = new NoteModel();
                model.place = new Clip.Place(
                        (Integer) arguments[0], (Integer) arguments[1], DocumentView.floored(arguments[2]));
                model.note =
                        new Clip.Note(DocumentView.floored(arguments[3]), (Double) arguments[4], Clip.DEFAULT_TRAITS)
                        .with("releaseVelocity", arguments[5]).with("model", model);
                return note(null, model);
            }
            case "createSampleReferenceForLocalFile" -> {
                double seconds = AudioEvent.seconds((File) arguments[0]);
                return thread.wrap("file.SampleReference", arguments[0], (member, given) -> seconds);
            }
            case "createWarpEvents" -> {
                return AudioEvent.wrapMarkers(thread, new ArrayList<>());
            }
            default -> {
                File file = (File) DocumentView.target(arguments[2]);
                return new AudioEvent(file, DocumentView.floored(arguments[1])).wrap(thread, false);
            }
        }
    }

    /** Its events come in no order. Clearing a span cuts whatever lies there. */
    Object timeline(Project.Track track) {
        return thread.wrap("timeline.ClipTimeline", track.arrangerClips, (name, arguments) -> {
            if (name.equals("getEvents")) {
                return reversed(track.arrangerClips.stream().map(this::clip));
            }
            thread.requireTransaction(name);
            if (name.equals("addEvent")) {
                Clip clip = (Clip) DocumentView.target(arguments[0]);
                thread.require(
                        track.arrangerClips.stream().noneMatch(each -> each.overlaps(clip.arrangerStart, clip.end())),
                        "a clip was put over another");
                thread.require(!clip.isForSlot && !clip.isAttached, "that is no new clip for the arranger");
                clip.isAttached = true;
                track.arrangerClips.append(clip);
                return null;
            }
            double slack = Node.studio.quirks.contains("clears_too_much") ? 1 : 0;
            track.clear(DocumentView.floored(arguments[0]) - slack, DocumentView.floored(arguments[1]) + slack);
            return null;
        });
    }

    Object clip(Clip clip) {
        return thread.wrap(clip.audio == null ? "timeline.NoteClip" : "timeline.AudioClip", clip, (name, arguments) -> {
            if (name.startsWith("set") && clip.isAttached) {
                thread.requireTransaction(name);
            }
            return switch (name) {
                case "getContent" -> thread.wrap("timeline.ClipContent", clip, (member, given) -> content(clip));
                case "getTitle" -> clip.name.get().isEmpty() ? null : clip.name.get();
                case "getColor" -> null;
                case "getTime" -> clip.arrangerStart;
                case "getDuration" -> clip.length.get();
                case "isLoopEnabled" -> clip.looping.get();
                case "getLoopStart" -> clip.loopStart.get();
                case "getLoopDuration" -> clip.loopLength.get();
                case "getPlayStartOffset" -> clip.playStart.get();
                case "isMuted" -> clip.muted.get();
                case "getFadeInTime" -> clip.fadeIn.get();
                case "getFadeOutTime" -> clip.fadeOut.get();
                default -> Node.run(() -> set(clip, name, arguments[0]));
            };
        });
    }

    /** A slot's clip is made for it, and starts at 0. */
    Object slot(Project.Prop<Clip> slot) {
        return thread.wrap("timeline.ClipSlot", slot, (name, arguments) -> {
            if (name.equals("getClip")) {
                return View.map(slot.get(), this::clip);
            }
            thread.requireTransaction(name);
            Clip clip = (Clip) DocumentView.target(arguments[0]);
            thread.require(clip.isForSlot && clip.arrangerStart == 0, "that is no clip for a slot");
            clip.isAttached = true;
            slot.set(clip);
            return null;
        });
    }

    /** The timeline is not sorted again, and nothing keeps the clip off its neighbours. */
    private void place(Clip clip, double start, double beats) {
        double was = clip.arrangerStart;
        for (Project.Track track : Node.studio.project.tracks) {
            for (Clip other : track.arrangerClips.contains(clip) ? track.arrangerClips : List.<Clip>of()) {
                thread.require(other == clip || !other.overlaps(start, start + beats), "a clip was put over another");
                thread.require(other == clip || other.arrangerStart < was == other.arrangerStart < start,
                        "a clip was moved past another, which leaves the timeline's order stale");
            }
        }
        Project.change(() -> clip.arrangerStart = start, () -> clip.arrangerStart = was);
        clip.length.set(beats);
    }

    private void set(Clip clip, String name, Object value) {
        switch (name) {
            case "setTitle" -> clip.name.set((String) value);
            case "setColor" -> clip.colour.set(List.of(0f, 0f, 0f));
            case "setTime" -> place(clip, DocumentView.floored(value), clip.length.get());
            case "setDuration" -> place(clip, clip.arrangerStart, DocumentView.floored(value));
            case "setFadeInTime" -> clip.fadeIn.set((Double) value);
            case "setFadeOutTime" -> clip.fadeOut.set((Double) value);
            case "setIsLoopEnabled" -> clip.looping.set((Boolean) value);
            case "setIsMuted" -> clip.muted.set((Boolean) value);
            case "setLoopStart" -> clip.loopStart.set(DocumentView.floored(value));
            case "setLoopDuration" -> clip.loopLength.set(DocumentView.floored(value));
            default -> {
                clip.playStart.set(DocumentView.floored(value));
                // The offset was seen to move the length by a tick.
                clip.length.set(clip.length.get() - 1 / 960.0);
            }
        }
    }

    private Object content(Clip clip) {
        return thread.wrap("timeline.EventTimeline", clip, (name, arguments) -> {
            if (name.equals("getEvents") && clip.audio != null) {
                return clip.audio.stream().map(event -> event.wrap(thread, clip.isAttached)).toList();
            }
            if (name.equals("getEvents")) {
                return reversed(List.copyOf(clip.notes.keySet()).stream().map(place -> note(clip, model(clip, place))));
            }
            if (clip.isAttached) {
                thread.requireTransaction(name);
            }
            if (name.equals("clearTime")) {
                clip.clear(DocumentView.floored(arguments[0]), DocumentView.floored(arguments[1]));
            } else if (DocumentView.target(arguments[0]) instanceof AudioEvent event) {
                clip.audio.add(event);
            } else {
                NoteModel model = (NoteModel) DocumentView.target(arguments[0]);
                clip.put(model.place, model.note);
            }
            return null;
        });
    }

    private static NoteModel model(Clip clip, Clip.Place place) {
        Clip.Note note = clip.notes.get(place);
        NoteModel model = note.traits().get("model") instanceof NoteModel known ? known : new NoteModel();
        model.place = place;
        model.note = note.traits().containsKey("model") ? note : note.with("model", model);
        clip.notes.put(place, model.note);
        return model;
    }

    private Object note(Clip clip, NoteModel model) {
        return thread.wrap("timeline.InstrumentNote", model, (name, arguments) -> switch (name) {
            case "getTime" -> model.place.start();
            case "getKey" -> model.place.key();
            case "getChannel" -> model.place.channel();
            case "getDuration" -> model.note.duration();
            case "getOnVelocity" -> (double) (float) model.note.velocity();
            case "getOffVelocity" -> model.note.traits().get("releaseVelocity");
            case "isMuted" -> model.note.traits().get("isMuted");
            default -> Node.run(() -> change(clip, model, name, arguments[0]));
        });
    }

    private void change(Clip clip, NoteModel model, String name, Object value) {
        if (clip != null) {
            thread.requireTransaction(name);
            model.note = clip.notes.get(model.place);
            clip.remove(model.place);
        }
        switch (name) {
            case "setTime" ->
                    model.place = new Clip.Place(model.place.channel(), model.place.key(), DocumentView.floored(value));
            case "setDuration" -> model.note = model.note.with("duration", DocumentView.floored(value));
            case "setOnVelocity" -> model.note = model.note.with("velocity", value);
            default -> model.note = model.note.with("isMuted", value);
        }
        if (clip != null) {
            clip.put(model.place, model.note);
        }
    }

    private static List<Object> reversed(Stream<Object> items) {
        List<Object> list = new ArrayList<>(items.toList());
        Collections.reverse(list);
        return list;
    }
}
