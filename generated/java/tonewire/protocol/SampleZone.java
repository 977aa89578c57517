// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The part of an audio file that a Sampler plays, and for which notes.
 *
 * @param entry The audio's name, when the file is a {@code .multisample} archive.
 * @param rootKey The MIDI note that plays it as recorded.
 * @param keyTracking 1 follows the keyboard, and 0 plays one pitch.
 * @param tuneSemitones Fine tuning.
 * @param gainDb Its level.
 * @param startSeconds Where playing starts in the file.
 * @param endSeconds Where it ends.
 * @param loop How it repeats.
 * @param loopStartSeconds Where the loop starts in the file.
 * @param loopEndSeconds Where the loop ends; left out, at {@code end_seconds}.
 * @param loopCrossfadeSeconds How much of the loop's end fades into its next pass.
 * @param reverse True to play it backwards.
 * @param lowKey The lowest MIDI note that plays it.
 * @param highKey The highest.
 * @param lowVelocity The lowest velocity that plays it.
 * @param highVelocity The highest.
 * @param lowSelect The lowest {@code SELECT}, from 0 to 127, that plays it.
 * @param highSelect The highest.
 * @param roundRobin True when it takes turns with the zones that it overlaps.
 */
public record SampleZone(
        String entry,
        int rootKey,
        double keyTracking,
        double tuneSemitones,
        double gainDb,
        double startSeconds,
        double endSeconds,
        Loop loop,
        double loopStartSeconds,
        Double loopEndSeconds,
        double loopCrossfadeSeconds,
        boolean reverse,
        int lowKey,
        int highKey,
        int lowVelocity,
        int highVelocity,
        int lowSelect,
        int highSelect,
        boolean roundRobin) implements Message {
    /** How it repeats. */
    public enum Loop implements Named {
        NONE("none"),
        FORWARD("forward"),
        PING_PONG("ping_pong");

        private final String wireName;

        Loop(String wireName) {
            this.wireName = wireName;
        }

        @Override
        public String wireName() {
            return wireName;
        }
    }

    /** Leaves out all that is optional. */
    public SampleZone(double endSeconds) {
        this(null, 60, 0.0, 0.0, 0.0, 0.0, endSeconds, Loop.NONE, 0.0, null, 0.0, false, 0, 127, 1, 127, 0, 127, false);
    }

    public SampleZone withEntry(String entry) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withRootKey(int rootKey) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withKeyTracking(double keyTracking) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withTuneSemitones(double tuneSemitones) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withGainDb(double gainDb) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withStartSeconds(double startSeconds) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withEndSeconds(double endSeconds) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withLoop(Loop loop) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withLoopStartSeconds(double loopStartSeconds) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withLoopEndSeconds(Double loopEndSeconds) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withLoopCrossfadeSeconds(double loopCrossfadeSeconds) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withReverse(boolean reverse) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withLowKey(int lowKey) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withHighKey(int highKey) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withLowVelocity(int lowVelocity) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withHighVelocity(int highVelocity) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withLowSelect(int lowSelect) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withHighSelect(int highSelect) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public SampleZone withRoundRobin(boolean roundRobin) {
        return new SampleZone(
                entry,
                rootKey,
                keyTracking,
                tuneSemitones,
                gainDb,
                startSeconds,
                endSeconds,
                loop,
                loopStartSeconds,
                loopEndSeconds,
                loopCrossfadeSeconds,
                reverse,
                lowKey,
                highKey,
                lowVelocity,
                highVelocity,
                lowSelect,
                highSelect,
                roundRobin);
    }

    public static SampleZone fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new SampleZone(
                fields.optional("entry", Decoder.STRING.maxSize(4096), null),
                fields.optional("root_key", Decoder.INT, 60),
                fields.optional("key_tracking", Decoder.DOUBLE, 0.0),
                fields.optional("tune_semitones", Decoder.DOUBLE, 0.0),
                fields.optional("gain_db", Decoder.DOUBLE, 0.0),
                fields.optional("start_seconds", Decoder.DOUBLE, 0.0),
                fields.required("end_seconds", Decoder.DOUBLE),
                fields.optional("loop", Decoder.choice(Loop.class), Loop.NONE),
                fields.optional("loop_start_seconds", Decoder.DOUBLE, 0.0),
                fields.optional("loop_end_seconds", Decoder.DOUBLE, null),
                fields.optional("loop_crossfade_seconds", Decoder.DOUBLE, 0.0),
                fields.optional("reverse", Decoder.BOOLEAN, false),
                fields.optional("low_key", Decoder.INT, 0),
                fields.optional("high_key", Decoder.INT, 127),
                fields.optional("low_velocity", Decoder.INT, 1),
                fields.optional("high_velocity", Decoder.INT, 127),
                fields.optional("low_select", Decoder.INT, 0),
                fields.optional("high_select", Decoder.INT, 127),
                fields.optional("round_robin", Decoder.BOOLEAN, false)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        Fields.putIfPresent(json, "entry", entry);
        Fields.putIfPresent(json, "root_key", rootKey);
        Fields.putIfPresent(json, "key_tracking", keyTracking);
        Fields.putIfPresent(json, "tune_semitones", tuneSemitones);
        Fields.putIfPresent(json, "gain_db", gainDb);
        Fields.putIfPresent(json, "start_seconds", startSeconds);
        json.put("end_seconds", endSeconds);
        Fields.putIfPresent(json, "loop", loop);
        Fields.putIfPresent(json, "loop_start_seconds", loopStartSeconds);
        Fields.putIfPresent(json, "loop_end_seconds", loopEndSeconds);
        Fields.putIfPresent(json, "loop_crossfade_seconds", loopCrossfadeSeconds);
        Fields.putIfPresent(json, "reverse", reverse);
        Fields.putIfPresent(json, "low_key", lowKey);
        Fields.putIfPresent(json, "high_key", highKey);
        Fields.putIfPresent(json, "low_velocity", lowVelocity);
        Fields.putIfPresent(json, "high_velocity", highVelocity);
        Fields.putIfPresent(json, "low_select", lowSelect);
        Fields.putIfPresent(json, "high_select", highSelect);
        Fields.putIfPresent(json, "round_robin", roundRobin);
        return json;
    }
}
