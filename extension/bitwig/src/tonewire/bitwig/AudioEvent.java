package tonewire.bitwig;

import java.io.File;
import java.util.List;
import java.util.Objects;
import tonewire.document.Ability;
import tonewire.document.ExportedClip;
import tonewire.document.Member;
import tonewire.document.Ticks;
import tonewire.document.Visit;
import tonewire.kernel.Refusal;
import tonewire.protocol.ClipAudio;
import tonewire.protocol.HostProblem.Code;

/** The one event of an audio clip. Its gain and pitch have no getter, and come from the export. */
record AudioEvent(Visit visit, Object event, double gainDb, double pitchSemitones) {
    private static final String WARP_MODE = "timeline.WarpMode";

    /** Null if the clip has several events, or a curve of gain or pitch. */
    static AudioEvent of(Visit visit, Object clip, ExportedClip exported) {
        if (!visit.can(Ability.AUDIO_SETTINGS)) {
            return null;
        }
        List<?> events = visit.list(clip, Member.AUDIO_CONTENT, Member.EVENT_TIMELINE, Member.EVENTS);
        Double gainDb = exported.constant("gain");
        Double pitch = exported.constant("transpose");
        return events.size() != 1 || gainDb == null || pitch == null
                ? null : new AudioEvent(visit, events.get(0), gainDb, pitch);
    }

    /** What tells apart the clips that cannot share their events. */
    static List<?> filesOf(Visit visit, Object clip) {
        return !visit.is(clip, "timeline.AudioClip") ? List.of()
                : visit.list(clip, Member.AUDIO_CONTENT, Member.EVENT_TIMELINE, Member.EVENTS).stream()
                        .map(event -> visit.at(event, Member.AUDIO_FILE)).toList();
    }

    static Object sample(Visit visit, File file) {
        try {
            return Objects.requireNonNull(visit.make(Member.NEW_SAMPLE, file));
        } catch (IllegalStateException | NullPointerException unreadable) {
            throw new Refusal(Code.UNREADABLE_FILE, "Bitwig cannot read " + file + " as audio.");
        }
    }

    /** An event that is not warped. Or else Bitwig takes the file for 120 bpm, and stretches it. */
    static Object raw(Visit visit, Object sample, double beats) {
        Object event = visit.make(Member.NEW_AUDIO_NOTE, 0.0, Ticks.forSetter(beats), sample);
        visit.call(Member.SET_WARP_MODE, event, visit.constant(WARP_MODE, "RAW"));
        return event;
    }

    static Object clipOf(Visit visit, Object event) {
        Object clip = visit.make(Member.NEW_AUDIO_CLIP, false);
        visit.call(Member.ADD_EVENT, visit.at(clip, Member.AUDIO_CONTENT, Member.EVENT_TIMELINE), event);
        return clip;
    }

    ClipAudio describe() {
        return new ClipAudio(isWarped(), gainDb, transposes() ? pitchSemitones : 0).withSourceBpm(sourceBpm());
    }

    boolean isWarped() {
        return !mode().equals("RAW");
    }

    boolean transposes() {
        return isWarped() && !mode().equals("REPITCH");
    }

    /** Null unless it is warped evenly from its start. */
    Double sourceBpm() {
        Object markers = isWarped() ? visit.at(event, Member.WARP_MARKERS) : null;
        if (markers == null || (Integer) visit.at(markers, Member.WARP_COUNT) != 2) {
            return null;
        }
        Object first = visit.call(Member.WARP_MARKER, markers, 0);
        Object last = visit.call(Member.WARP_MARKER, markers, 1);
        double seconds = visit.real(last, Member.WARP_SECONDS);
        boolean isFromStart = visit.real(first, Member.WARP_BEATS) == 0 && visit.real(first, Member.WARP_SECONDS) == 0;
        double beats = visit.real(last, Member.WARP_BEATS);
        return isFromStart && seconds > 0 ? Math.round(60e6 * beats / seconds) / 1e6 : null;
    }

    /** Where in its file an event starts is hidden, and so is reversal. They are known only of our own. */
    boolean isAsImported(DocumentTracks tracks, Object clip) {
        return tracks.identities.of(clip).isBuiltHere
                && visit.beats(event, Member.AUDIO_TIME) == 0
                && (!isWarped() || sourceBpm() != null);
    }

    Object copyOf(Object clip) {
        Object sample = sample(visit, (File) visit.at(event, Member.AUDIO_FILE));
        AudioEvent copy = new AudioEvent(visit, raw(visit, sample, visit.beats(event, Member.AUDIO_DURATION)), 0, 0);
        if (isWarped()) {
            copy.warp(sourceBpm(), mode());
        }
        copy.set(gainDb == 0 ? null : gainDb, pitchSemitones == 0 ? null : pitchSemitones);
        Object copied = clipOf(visit, copy.event);
        visit.call(Member.SET_FADE_IN, copied, visit.real(clip, Member.FADE_IN));
        visit.call(Member.SET_FADE_OUT, copied, visit.real(clip, Member.FADE_OUT));
        return copied;
    }

    /** Null leaves a value as it is. */
    void set(Double newGainDb, Double newPitchSemitones) {
        if (newGainDb != null) {
            visit.call(Member.SET_EXPRESSION, visit.at(event, Member.AUDIO_GAIN), newGainDb, visit.unit("DECIBEL"));
        }
        if (newPitchSemitones != null) {
            Object expression = visit.at(event, Member.AUDIO_TRANSPOSE);
            visit.call(Member.SET_EXPRESSION, expression, newPitchSemitones, visit.unit("SEMITONES"));
        }
    }

    /** Warps it from a tempo, or with none stops that. Its beats become so many times as many. */
    void retime(Double sourceBpm, double scale) {
        double beats = visit.beats(event, Member.AUDIO_DURATION) * scale;
        if (sourceBpm == null) {
            visit.call(Member.SET_WARP_MODE, event, visit.constant(WARP_MODE, "RAW"));
        } else {
            warp(sourceBpm, isWarped() ? mode() : "STRETCH");
        }
        visit.call(Member.SET_AUDIO_DURATION, event, Ticks.forSetter(beats));
    }

    private void warp(double sourceBpm, String mode) {
        // The last marker is on a tick, which no rounding moves, and within the file.
        double beats = visit.real(event, Member.AUDIO_FILE_SECONDS) * sourceBpm / 60;
        double onTick = Math.max(Ticks.BEATS, Ticks.down(beats));
        Object markers = visit.make(Member.NEW_WARP_MARKERS);
        visit.call(Member.ADD_WARP_MARKER, markers, 0.0, 0.0);
        visit.call(Member.ADD_WARP_MARKER, markers, Ticks.forSetter(onTick), onTick * 60 / sourceBpm);
        visit.call(Member.SET_WARP_MODE, event, visit.constant(WARP_MODE, mode));
        visit.call(Member.SET_WARP_MARKERS, event, markers);
    }

    private String mode() {
        return ((Enum<?>) visit.at(event, Member.WARP_MODE)).name();
    }
}
