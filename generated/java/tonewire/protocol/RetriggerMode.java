// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

/** When a mono voice restarts its envelopes while keys overlap. */
public enum RetriggerMode implements Named {
    NEVER("never"),
    NOTE_ON("note_on"),
    ALWAYS("always");

    private final String wireName;

    RetriggerMode(String wireName) {
        this.wireName = wireName;
    }

    @Override
    public String wireName() {
        return wireName;
    }
}
