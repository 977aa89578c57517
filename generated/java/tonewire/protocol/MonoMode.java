// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

/** With one voice, whether it is reused ({@code true_mono}) or two take turns ({@code digi_mono}). */
public enum MonoMode implements Named {
    TRUE_MONO("true_mono"),
    DIGI_MONO("digi_mono");

    private final String wireName;

    MonoMode(String wireName) {
        this.wireName = wireName;
    }

    @Override
    public String wireName() {
        return wireName;
    }
}
