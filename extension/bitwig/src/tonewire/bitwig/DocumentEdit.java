package tonewire.bitwig;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import tonewire.document.Member;
import tonewire.document.Visit;
import tonewire.kernel.Refusal;
import tonewire.protocol.CreateArrangerClip;
import tonewire.protocol.CreateAudioClip;
import tonewire.protocol.EditNotes;
import tonewire.protocol.HostClip;
import tonewire.protocol.HostNote;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.HostWrite;
import tonewire.protocol.InsertMarker;
import tonewire.protocol.NotesFacet;
import tonewire.protocol.ReplaceLane;
import tonewire.protocol.SetGridValue;
import tonewire.protocol.TrackType;
import tonewire.protocol.UpdateClip;

/** Writes through the document API. Each is checked and built first; only then is anything attached. */
final class DocumentEdit {
    static final double SLACK_BEATS = 1e-4;

    private static final Supplier<String> NO_ID = () -> null;
    private static final double PERCENT = 100;

    private record Span(double start, double end) {
        boolean overlaps(Span other) {
            return Math.min(end, other.end) - Math.max(start, other.start) > SLACK_BEATS;
        }
    }

    private final DocumentTracks tracks;
    private final Visit visit;
    private final List<Runnable> changes = new ArrayList<>();
    /** Where each track's clips will lie once the changes so far are made. */
    private final Map<String, List<Span>> taken = new HashMap<>();
    private final Set<Double> markerPlaces = new HashSet<>();
    private Sharing sharing;

    DocumentEdit(DocumentTracks tracks) {
        this.tracks = tracks;
        visit = tracks.visit;
    }

    void carryOut() {
        visit.change(changes);
    }

    /** Gives the id of what the write will have made. */
    Supplier<String> plan(HostWrite write, TrackHandle track, int sceneCount) {
        if (write instanceof ReplaceLane lane) {
            replaceLane(lane, track);
            return NO_ID;
        }
        if (write instanceof SetGridValue value) {
            setValue(value, track);
            return NO_ID;
        }
        ArrangerClips lane = new ArrangerClips(tracks, track);
        if (write instanceof CreateArrangerClip clip) {
            return createClip(clip, lane);
        }
        if (write instanceof CreateAudioClip clip) {
            return createAudioClip(clip, lane);
        }
        Object clip = unchanged(lane, (String) write.toJson().get("clip_id"));
        if (write instanceof UpdateClip update) {
            update(update, clip);
        } else if (write instanceof EditNotes edit) {
            sharing = sharing == null ? new Sharing(tracks, sceneCount) : sharing;
            editNotes(edit, lane, clip);
        } else {
            remove(lane, clip);
        }
        return NO_ID;
    }

    Supplier<String> insertMarker(InsertMarker write) {
        Object markers = visit.at(visit.project, Member.CUE_MARKERS);
        visit.list(markers, Member.MARKERS_OF).forEach(each -> markerPlaces.add(visit.beats(each, Member.MARKER_TIME)));
        double beats = Math.rint(write.positionBeats() * Visit.TICKS_PER_BEAT) / Visit.TICKS_PER_BEAT;
        if (!markerPlaces.add(beats)) {
            throw new Refusal(Code.CONFLICT, "There is already a marker at beat " + beats + ".");
        }
        Object marker = visit.make(Member.NEW_MARKER, Visit.onTick(beats));
        visit.call(Member.SET_MARKER_TITLE, marker, write.name());
        changes.add(() -> visit.call(Member.ADD_MARKER, markers, marker));
        return () -> Markers.idOf(write.name(), beats);
    }

    /** The guards were read a turn ago, on the other thread. */
    private Object unchanged(ArrangerClips lane, String clipId) {
        Object clip = lane.find(clipId);
        Identities.OfClip identity = tracks.identities.of(clip);
        NotesFacet reported = identity.reported;
        identity.reported = null;
        if (reported != null && !reported.equals(lane.content(clip))) {
            throw new Refusal(Code.STALE, "The clip has changed since it was read.", "Read it again.");
        }
        return clip;
    }

    private Supplier<String> createClip(CreateArrangerClip write, ArrangerClips lane) {
        requireType(lane.track, TrackType.INSTRUMENT, "notes");
        NoteRewrite.check(write.notes());
        HostClip shape = new HostClip("", write.name(), HostClip.Content.NOTES)
                .withStartBeats(write.startBeats())
                .withLengthBeats(write.lengthBeats());
        Identities.OfClip identity = tracks.identities.newClip();
        add(lane, noteClip(write.notes()), shape, identity);
        return () -> identity.id;
    }

    private Supplier<String> createAudioClip(CreateAudioClip write, ArrangerClips lane) {
        requireType(lane.track, TrackType.AUDIO, "audio");
        Object sample;
        try {
            sample = Objects.requireNonNull(visit.make(Member.NEW_SAMPLE, new File(write.path())));
        } catch (IllegalStateException | NullPointerException unreadable) {
            throw new Refusal(Code.UNREADABLE_FILE, "Bitwig cannot read " + write.path() + " as audio.");
        }
        Object tempo = visit.at(visit.project, Member.TRANSPORT, Member.TEMPO);
        double beats = visit.real(sample, Member.SAMPLE_SECONDS) / 60
                * (Double) visit.call(Member.VALUE, tempo, visit.unit("BPM"));
        Object event = visit.make(Member.NEW_AUDIO_NOTE, 0.0, Visit.onTick(beats), sample);
        // Or else Bitwig takes the file for 120 bpm, and stretches it.
        visit.call(Member.SET_WARP_MODE, event, visit.constant("timeline.WarpMode", "RAW"));
        Object clip = visit.make(Member.NEW_AUDIO_CLIP, false);
        visit.call(Member.ADD_EVENT, visit.at(clip, Member.AUDIO_CONTENT, Member.EVENT_TIMELINE), event);
        HostClip shape = new HostClip("", write.name(), HostClip.Content.AUDIO)
                .withStartBeats(write.startBeats())
                .withLengthBeats(beats);
        Identities.OfClip identity = tracks.identities.newClip();
        add(lane, clip, shape, identity);
        return () -> identity.id;
    }

    private void editNotes(EditNotes write, ArrangerClips lane, Object clip) {
        NoteRewrite rewrite = new NoteRewrite(visit, lane, clip, write);
        Identities.OfClip identity = tracks.identities.of(clip);
        HostClip shape = lane.content(clip).clip();
        if (sharing.mayShare(clip)) {
            // An edit in place would change the other clips too, and no readable call un-shares it.
            rewrite.requireNothingHiddenInClip();
            remove(lane, clip);
            add(lane, noteClip(rewrite.result()), shape, identity);
        } else {
            changes.add(rewrite.inPlace());
        }
        changes.add(() -> rewrite.passOnIds(lane.find(identity.id), identity));
    }

    private Object noteClip(List<HostNote> notes) {
        Object clip = visit.make(Member.NEW_NOTE_CLIP, false);
        Object timeline = visit.at(clip, Member.CONTENT, Member.EVENT_TIMELINE);
        notes.forEach(note -> visit.call(Member.ADD_EVENT, timeline, NoteRewrite.event(visit, note)));
        return clip;
    }

    private void add(ArrangerClips lane, Object clip, HostClip shape, Identities.OfClip identity) {
        Span span = new Span(shape.startBeats(), shape.startBeats() + shape.lengthBeats());
        List<Span> spans = spans(lane);
        if (shape.lengthBeats() <= 0) {
            throw new Refusal(Code.INVALID, "A clip needs a length above 0.");
        }
        if (spans.stream().anyMatch(span::overlaps)) {
            throw new Refusal(
                    Code.CONFLICT, "Another clip of " + lane.track.name() + " lies at beat " + span.start() + ".");
        }
        if (spans.size() >= ArrangerClips.CAPACITY) {
            throw new Refusal(
                    Code.LIMIT_EXCEEDED, "Tonewire addresses " + ArrangerClips.CAPACITY + " clips on a track.");
        }
        spans.add(span);
        visit.call(Member.SET_CLIP_TIME, clip, Visit.onTick(span.start()));
        settings(clip, new UpdateClip("", "")
                .withName(shape.name())
                .withColour(shape.colour())
                .withMuted(shape.muted())
                .withLoopEnabled(Boolean.TRUE.equals(shape.loopEnabled()))
                .withLoopStartBeats(Objects.requireNonNullElse(shape.loopStartBeats(), 0.0))
                .withLoopLengthBeats(Objects.requireNonNullElse(shape.loopLengthBeats(), shape.lengthBeats())));
        // The offset can move the length, so the length comes last.
        visit.call(Member.SET_CLIP_OFFSET, clip, Visit.onTick(Objects.requireNonNullElse(shape.offsetBeats(), 0.0)));
        visit.call(Member.SET_CLIP_DURATION, clip, Visit.onTick(shape.lengthBeats()));
        changes.add(() -> {
            visit.call(Member.ADD_CLIP, lane.timeline, clip);
            identity.isBuiltHere = true;
            tracks.identities.assign(lane.clips().stream()
                    .filter(each -> Math.abs(span(each).start() - span.start()) <= 1.0 / Visit.TICKS_PER_BEAT)
                    .findFirst().orElseThrow(() -> new IllegalStateException("the new clip is not there")), identity);
        });
    }

    /** Clearing a span cuts whatever else lies there. */
    private void remove(ArrangerClips lane, Object clip) {
        Span span = span(clip);
        spans(lane).remove(span);
        if (spans(lane).stream().anyMatch(span::overlaps)) {
            throw new Refusal(Code.CONFLICT, "That clip overlaps another, which would be cut too.");
        }
        changes.add(() -> {
            tracks.identities.forget(clip);
            visit.call(Member.CLEAR_CLIPS, lane.timeline, span.start() + 1e-9, span.end() + 1e-9);
        });
    }

    private void update(UpdateClip write, Object clip) {
        if (write.loopLengthBeats() != null && write.loopLengthBeats() <= 0) {
            throw new Refusal(Code.INVALID, "A loop needs a length above 0.");
        }
        double lengthBeats = visit.beats(clip, Member.CLIP_DURATION);
        changes.add(() -> {
            settings(clip, write);
            if (visit.beats(clip, Member.CLIP_DURATION) != lengthBeats) {
                visit.call(Member.SET_CLIP_DURATION, clip, Visit.onTick(lengthBeats));
            }
        });
    }

    private void settings(Object clip, UpdateClip wanted) {
        set(Member.SET_CLIP_TITLE, clip, wanted.name(), name -> name);
        set(Member.SET_CLIP_COLOUR, clip, wanted.colour(), Colours::parse);
        set(Member.SET_CLIP_MUTED, clip, wanted.muted(), muted -> muted);
        set(Member.SET_CLIP_LOOPS, clip, wanted.loopEnabled(), loops -> loops);
        set(Member.SET_CLIP_LOOP_START, clip, wanted.loopStartBeats(), Visit::onTick);
        set(Member.SET_CLIP_LOOP_DURATION, clip, wanted.loopLengthBeats(), Visit::onTick);
    }

    private <T> void set(Member setter, Object clip, T value, Function<T, Object> convert) {
        if (value != null) {
            visit.call(setter, clip, convert.apply(value));
        }
    }

    private void replaceLane(ReplaceLane write, TrackHandle track) {
        boolean isMix = write.instanceId() == null;
        Object parameter = isMix
                ? tracks.mixerControl(track, write.parameterId())
                : tracks.parameter(track, write.instanceId(), write.parameterId());
        // On the mixer this is a percentage of amplitude, and not of the fader's travel.
        Object lane =
                visit.make(Member.NEW_LANE, visit.unit(isMix ? "PERCENTAGE_OF_RANGE" : DocumentTracks.NATIVE_UNIT));
        write.points().forEach(point -> visit.call(
                Member.ADD_POINT, lane, Visit.onTick(point.timeBeats()), point.value() * (isMix ? PERCENT : 1)));
        changes.add(() -> visit.call(Member.SET_LANE, parameter, lane));
    }

    private void setValue(SetGridValue write, TrackHandle track) {
        Object parameter = tracks.parameter(track, write.instanceId(), write.parameterId());
        double present = tracks.value(parameter);
        if (Math.abs(present - write.held()) > 1e-5 * Math.max(1, Math.abs(present))) {
            throw new Refusal(Code.STALE, write.parameterId() + " is at " + present + ", not at " + write.held() + ".");
        }
        changes.add(
                () -> visit.call(Member.SET_VALUE, parameter, write.value(), visit.unit(DocumentTracks.NATIVE_UNIT)));
    }

    private List<Span> spans(ArrangerClips lane) {
        return taken.computeIfAbsent(
                lane.track.id(), id -> new ArrayList<>(lane.clips().stream().map(this::span).toList()));
    }

    private Span span(Object clip) {
        double start = visit.beats(clip, Member.CLIP_TIME);
        return new Span(start, start + visit.beats(clip, Member.CLIP_DURATION));
    }

    private static void requireType(TrackHandle track, TrackType wanted, String content) {
        if (track.type() != wanted && track.type() != TrackType.HYBRID) {
            throw new Refusal(Code.INVALID, track.name() + " cannot hold " + content + ".");
        }
    }
}
