// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

/** What a track holds. Live's MIDI tracks are {@code Instrument}, and its returns are {@code Effect}. */
public enum TrackType implements Named {
    INSTRUMENT("Instrument"),
    AUDIO("Audio"),
    HYBRID("Hybrid"),
    GROUP("Group"),
    EFFECT("Effect"),
    MASTER("Master");

    private final String wireName;

    TrackType(String wireName) {
        this.wireName = wireName;
    }

    @Override
    public String wireName() {
        return wireName;
    }
}
