// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

/** Where a project lives. */
public enum HostName implements Named {
    OFFLINE("offline"),
    BITWIG("bitwig"),
    LIVE("live");

    private final String wireName;

    HostName(String wireName) {
        this.wireName = wireName;
    }

    @Override
    public String wireName() {
        return wireName;
    }
}
