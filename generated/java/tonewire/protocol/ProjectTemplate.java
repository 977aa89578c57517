// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

/** {@code starter} has a keyboard Grid, a reverb, a delay and eight scenes; {@code empty} has only the master track. */
public enum ProjectTemplate implements Named {
    STARTER("starter"),
    EMPTY("empty");

    private final String wireName;

    ProjectTemplate(String wireName) {
        this.wireName = wireName;
    }

    @Override
    public String wireName() {
        return wireName;
    }
}
