package tonewire.bitwig;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import tonewire.document.Member;
import tonewire.document.Ticks;
import tonewire.document.Visit;
import tonewire.kernel.Refusal;
import tonewire.protocol.HostClip;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.UpdateClip;

/** Plans where the document's clips will lie. It checks at once, and leaves each change for later. */
final class ClipLayout {
    static final double SLACK_BEATS = 1e-5;

    private record Span(double start, double end) {
        double length() {
            return end - start;
        }

        boolean overlaps(Span other) {
            return Math.min(end, other.end) - Math.max(start, other.start) > SLACK_BEATS;
        }
    }

    private final DocumentTracks tracks;
    private final Visit visit;
    private final List<Runnable> changes;
    /** Where each track's clips will lie once the changes so far are made. */
    private final Map<String, List<Span>> taken = new HashMap<>();
    private final Set<ClipAddress> takenSlots = new HashSet<>();

    ClipLayout(DocumentTracks tracks, List<Runnable> changes) {
        this.tracks = tracks;
        this.changes = changes;
        visit = tracks.visit;
    }

    /** Gives the new clip's id. */
    String add(ArrangerClips lane, Object clip, HostClip shape) {
        return add(lane, clip, shape, tracks.identities.newClip());
    }

    String add(ArrangerClips lane, Object clip, HostClip shape, Identities.OfClip identity) {
        if (spans(lane).size() >= ArrangerClips.CAPACITY) {
            throw Area.full(ArrangerClips.CAPACITY, "clips on a track");
        }
        Span span = claim(lane, Ticks.nearest(shape.startBeats()), Ticks.nearest(shape.lengthBeats()));
        shape(clip, shape.withStartBeats(span.start()).withLengthBeats(span.length()));
        changes.add(() -> {
            visit.call(Member.ADD_CLIP, lane.timeline, clip);
            tracks.identities.noteBuilt(lane.clips().stream()
                    .filter(each -> Math.abs(span(each).start() - span.start()) <= Ticks.BEATS)
                    .findFirst().orElseThrow(() -> new IllegalStateException("the new clip is not there")), identity);
        });
        return identity.id;
    }

    /** The scene must exist, or asking for its slot would make it. */
    String addToSlot(TrackHandle track, int sceneIndex, Object clip, HostClip shape) {
        ClipAddress address = new ClipAddress(track.id(), sceneIndex);
        Object slot = visit.call(Member.SLOT, tracks.find(track), sceneIndex);
        if (visit.at(slot, Member.SLOT_CLIP) != null || !takenSlots.add(address)) {
            throw address.taken();
        }
        shape(clip, shape.withStartBeats(0.0));
        changes.add(() -> {
            visit.call(Member.SET_SLOT_CLIP, slot, clip);
            tracks.identities.noteBuilt(visit.at(slot, Member.SLOT_CLIP), tracks.identities.newClip());
        });
        return address.clipId();
    }

    /** Only whole ticks can be cleared, and that cuts whatever else lies there. */
    void remove(ArrangerClips lane, Object clip) {
        Span span = span(clip);
        Span cleared = new Span(Ticks.down(span.start()), Ticks.up(span.end()));
        spans(lane).remove(span);
        if (spans(lane).stream().anyMatch(cleared::overlaps)) {
            throw new Refusal(
                    Code.CONFLICT,
                    "That clip overlaps another, or meets it between two ticks. The other would be cut too.",
                    "Ask the user to do it in Bitwig.");
        }
        changes.add(() -> {
            tracks.identities.forget(clip);
            double start = Ticks.forSetter(cleared.start());
            visit.call(Member.CLEAR_CLIPS, lane.timeline, start, Ticks.forSetter(cleared.end()));
        });
    }

    /** The clip stays itself, with all that is hidden in it. But the timeline is not sorted again. */
    void place(ArrangerClips lane, Object clip, double startBeats, double lengthBeats) {
        Span was = span(clip);
        spans(lane).remove(was);
        Span span = claim(lane, stored(startBeats, was.start()), stored(lengthBeats, was.length()));
        if (spans(lane).stream().anyMatch(e -> e != span && e.start() < was.start() != e.start() < span.start())) {
            throw new Refusal(
                    Code.UNSUPPORTED,
                    "Bitwig lets no extension move a clip past another.",
                    "Use grid_copy_clip, and then grid_delete_clip if the copy has all that you need.");
        }
        // It shrinks before it moves and grows afterwards, so that it is never over a neighbour.
        changes.add(() -> {
            setLength(clip, Math.min(span.length(), was.length()));
            if (span.start() != was.start()) {
                visit.call(Member.SET_CLIP_TIME, clip, Ticks.forSetter(span.start()));
            }
            setLength(clip, span.length());
        });
    }

    void update(Object clip, UpdateClip write) {
        if (write.loopLengthBeats() != null && write.loopLengthBeats() <= 0) {
            throw new Refusal(Code.INVALID, "A loop needs a length above 0.");
        }
        double lengthBeats = visit.beats(clip, Member.CLIP_DURATION);
        changes.add(() -> {
            settings(clip, write);
            setLength(clip, lengthBeats);
        });
    }

    /** A time that stays as it is need not pass a setter. */
    private static double stored(double wantedBeats, double presentBeats) {
        return Math.abs(wantedBeats - presentBeats) > SLACK_BEATS ? Ticks.nearest(wantedBeats) : presentBeats;
    }

    /** A clip that would reach into a neighbour by no more than a tick gives way. */
    private Span claim(ArrangerClips lane, double startBeats, double lengthBeats) {
        double start = spans(lane).stream().map(Span::end).filter(end -> isJustPast(end, startBeats))
                .findAny().map(Ticks::up).orElse(startBeats);
        double length = spans(lane).stream().map(Span::start).filter(next -> isJustPast(start + lengthBeats, next))
                .findAny().map(next -> Ticks.down(next - start)).orElse(lengthBeats);
        if (Ticks.count(length) < 1) {
            throw new Refusal(Code.INVALID, "A clip needs a length of 1/" + Ticks.PER_BEAT + " beat or more.");
        }
        Span span = new Span(start, start + length);
        for (Span other : spans(lane)) {
            if (span.overlaps(other)) {
                throw new Refusal(Code.CONFLICT, "Another clip of " + lane.track.name() + " is in the way, from beat "
                        + other.start() + " to " + other.end() + ".");
            }
        }
        spans(lane).add(span);
        return span;
    }

    private static boolean isJustPast(double beats, double edgeBeats) {
        return beats - edgeBeats > SLACK_BEATS && beats - edgeBeats < Ticks.BEATS + SLACK_BEATS;
    }

    private void shape(Object clip, HostClip shape) {
        visit.call(Member.SET_CLIP_TIME, clip, Ticks.forSetter(shape.startBeats()));
        settings(clip, new UpdateClip("", "")
                .withName(shape.name())
                .withColour(shape.colour())
                .withMuted(shape.muted())
                .withLoopEnabled(Boolean.TRUE.equals(shape.loopEnabled()))
                .withLoopStartBeats(Objects.requireNonNullElse(shape.loopStartBeats(), 0.0))
                .withLoopLengthBeats(Objects.requireNonNullElse(shape.loopLengthBeats(), shape.lengthBeats())));
        // The offset can move the length, so the length comes last.
        visit.call(Member.SET_CLIP_OFFSET, clip, Ticks.forSetter(Objects.requireNonNullElse(shape.offsetBeats(), 0.0)));
        visit.call(Member.SET_CLIP_DURATION, clip, Ticks.forSetter(shape.lengthBeats()));
    }

    private void setLength(Object clip, double beats) {
        if (Math.abs(visit.beats(clip, Member.CLIP_DURATION) - beats) > SLACK_BEATS) {
            visit.call(Member.SET_CLIP_DURATION, clip, Ticks.forSetter(beats));
        }
    }

    private void settings(Object clip, UpdateClip wanted) {
        set(Member.SET_CLIP_TITLE, clip, wanted.name(), name -> name);
        set(Member.SET_CLIP_COLOUR, clip, wanted.colour(), Colours::parse);
        set(Member.SET_CLIP_MUTED, clip, wanted.muted(), muted -> muted);
        set(Member.SET_CLIP_LOOPS, clip, wanted.loopEnabled(), loops -> loops);
        set(Member.SET_CLIP_LOOP_START, clip, wanted.loopStartBeats(), Ticks::forSetter);
        set(Member.SET_CLIP_LOOP_DURATION, clip, wanted.loopLengthBeats(), Ticks::forSetter);
    }

    private <T> void set(Member setter, Object clip, T value, Function<T, Object> convert) {
        if (value != null) {
            visit.call(setter, clip, convert.apply(value));
        }
    }

    private List<Span> spans(ArrangerClips lane) {
        return taken.computeIfAbsent(
                lane.track.id(), id -> new ArrayList<>(lane.clips().stream().map(this::span).toList()));
    }

    private Span span(Object clip) {
        double start = visit.beats(clip, Member.CLIP_TIME);
        return new Span(start, start + visit.beats(clip, Member.CLIP_DURATION));
    }
}
