// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

/** What a device does. */
public enum DeviceType implements Named {
    INSTRUMENT("instrument"),
    AUDIO_EFFECT("audio_effect"),
    NOTE_EFFECT("note_effect"),
    UNKNOWN("unknown");

    private final String wireName;

    DeviceType(String wireName) {
        this.wireName = wireName;
    }

    @Override
    public String wireName() {
        return wireName;
    }
}
