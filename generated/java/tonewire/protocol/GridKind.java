// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

/** Which Grid device holds the patch. */
public enum GridKind implements Named {
    POLY("poly"),
    FX("fx"),
    NOTE("note");

    private final String wireName;

    GridKind(String wireName) {
        this.wireName = wireName;
    }

    @Override
    public String wireName() {
        return wireName;
    }
}
