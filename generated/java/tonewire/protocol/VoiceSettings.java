// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How a Grid turns notes into voices.
 *
 * @param voices How many notes sound at once.
 * @param voiceStacking Voices played for each note.
 * @param monoMode With one voice, whether it is reused ({@code true_mono}) or two take turns ({@code digi_mono}).
 * @param retriggerMode When a mono voice restarts its envelopes while keys overlap.
 * @param notePriority Which of several held keys a mono voice plays.
 * @param legatoGlide Glide only between overlapping notes.
 * @param glideMs How long the pitch takes to reach a new note.
 * @param stealSameKey A repeated key takes over its own sounding voice.
 * @param stealFadeMs How fast a stolen voice fades.
 */
public record VoiceSettings(
        int voices,
        int voiceStacking,
        MonoMode monoMode,
        RetriggerMode retriggerMode,
        NotePriority notePriority,
        boolean legatoGlide,
        double glideMs,
        boolean stealSameKey,
        double stealFadeMs) implements Message {
    /** Leaves out all that is optional. */
    public VoiceSettings() {
        this(1, 1, MonoMode.TRUE_MONO, RetriggerMode.ALWAYS, NotePriority.LAST, false, 0.0, false, 10.0);
    }

    public VoiceSettings withVoices(int voices) {
        return new VoiceSettings(
                voices,
                voiceStacking,
                monoMode,
                retriggerMode,
                notePriority,
                legatoGlide,
                glideMs,
                stealSameKey,
                stealFadeMs);
    }

    public VoiceSettings withVoiceStacking(int voiceStacking) {
        return new VoiceSettings(
                voices,
                voiceStacking,
                monoMode,
                retriggerMode,
                notePriority,
                legatoGlide,
                glideMs,
                stealSameKey,
                stealFadeMs);
    }

    public VoiceSettings withMonoMode(MonoMode monoMode) {
        return new VoiceSettings(
                voices,
                voiceStacking,
                monoMode,
                retriggerMode,
                notePriority,
                legatoGlide,
                glideMs,
                stealSameKey,
                stealFadeMs);
    }

    public VoiceSettings withRetriggerMode(RetriggerMode retriggerMode) {
        return new VoiceSettings(
                voices,
                voiceStacking,
                monoMode,
                retriggerMode,
                notePriority,
                legatoGlide,
                glideMs,
                stealSameKey,
                stealFadeMs);
    }

    public VoiceSettings withNotePriority(NotePriority notePriority) {
        return new VoiceSettings(
                voices,
                voiceStacking,
                monoMode,
                retriggerMode,
                notePriority,
                legatoGlide,
                glideMs,
                stealSameKey,
                stealFadeMs);
    }

    public VoiceSettings withLegatoGlide(boolean legatoGlide) {
        return new VoiceSettings(
                voices,
                voiceStacking,
                monoMode,
                retriggerMode,
                notePriority,
                legatoGlide,
                glideMs,
                stealSameKey,
                stealFadeMs);
    }

    public VoiceSettings withGlideMs(double glideMs) {
        return new VoiceSettings(
                voices,
                voiceStacking,
                monoMode,
                retriggerMode,
                notePriority,
                legatoGlide,
                glideMs,
                stealSameKey,
                stealFadeMs);
    }

    public VoiceSettings withStealSameKey(boolean stealSameKey) {
        return new VoiceSettings(
                voices,
                voiceStacking,
                monoMode,
                retriggerMode,
                notePriority,
                legatoGlide,
                glideMs,
                stealSameKey,
                stealFadeMs);
    }

    public VoiceSettings withStealFadeMs(double stealFadeMs) {
        return new VoiceSettings(
                voices,
                voiceStacking,
                monoMode,
                retriggerMode,
                notePriority,
                legatoGlide,
                glideMs,
                stealSameKey,
                stealFadeMs);
    }

    public static VoiceSettings fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new VoiceSettings(
                fields.optional("voices", Decoder.INT.atLeast(1).atMost(64), 1),
                fields.optional("voice_stacking", Decoder.INT.atLeast(1).atMost(16), 1),
                fields.optional("mono_mode", Decoder.choice(MonoMode.class), MonoMode.TRUE_MONO),
                fields.optional("retrigger_mode", Decoder.choice(RetriggerMode.class), RetriggerMode.ALWAYS),
                fields.optional("note_priority", Decoder.choice(NotePriority.class), NotePriority.LAST),
                fields.optional("legato_glide", Decoder.BOOLEAN, false),
                fields.optional("glide_ms", Decoder.DOUBLE.atLeast(0), 0.0),
                fields.optional("steal_same_key", Decoder.BOOLEAN, false),
                fields.optional("steal_fade_ms", Decoder.DOUBLE.atLeast(0), 10.0)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        Fields.putIfPresent(json, "voices", voices);
        Fields.putIfPresent(json, "voice_stacking", voiceStacking);
        Fields.putIfPresent(json, "mono_mode", monoMode);
        Fields.putIfPresent(json, "retrigger_mode", retriggerMode);
        Fields.putIfPresent(json, "note_priority", notePriority);
        Fields.putIfPresent(json, "legato_glide", legatoGlide);
        Fields.putIfPresent(json, "glide_ms", glideMs);
        Fields.putIfPresent(json, "steal_same_key", stealSameKey);
        Fields.putIfPresent(json, "steal_fade_ms", stealFadeMs);
        return json;
    }
}
