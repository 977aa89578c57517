package tonewire.document;

import java.util.List;

/** A part of the document API that works only if all its members link, and those of the parts that it needs. */
public enum Ability {
    READING(
            "reading the arranger",
            "Arranger clips are read from the saved project, or from the one that is selected."),
    EXPORTING("reading automation", "Automation is read from the saved project.", READING),
    CLIPS("writing arranger clips", "Songs go into the launcher, or come as a DAWproject.", EXPORTING),
    AUDIO("writing audio clips", "Audio comes in a DAWproject.", CLIPS),
    MOVES("moving and copying arranger clips", "Clips are copied only from slot to slot.", CLIPS),
    AUDIO_SETTINGS("setting audio clips", "Gain, pitch and warping are set in Bitwig.", AUDIO),
    OUTPUTS("setting outputs", "Of a track's routing, only its monitoring is read and set.", READING),
    MARKERS("writing markers", "Markers are added at the playhead, one by one.", READING),
    LANES("writing automation", "Movement comes as controller lanes in launcher clips.", EXPORTING),
    VALUES("setting Grid parameters", "A value is staged, unless a remote control has it.", READING);

    public final String title;
    public final String without;
    final List<Ability> needs;

    Ability(String title, String without, Ability... needs) {
        this.title = title;
        this.without = without;
        this.needs = List.of(needs);
    }

    boolean writes() {
        return this != READING && this != EXPORTING;
    }
}
