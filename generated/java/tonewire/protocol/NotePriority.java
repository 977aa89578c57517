// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

/** Which of several held keys a mono voice plays. */
public enum NotePriority implements Named {
    LAST("last"),
    HIGH("high"),
    LOW("low");

    private final String wireName;

    NotePriority(String wireName) {
        this.wireName = wireName;
    }

    @Override
    public String wireName() {
        return wireName;
    }
}
