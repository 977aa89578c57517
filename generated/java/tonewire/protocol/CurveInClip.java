// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A lane inside an arranger clip, or with a pitch the expressions of one of its notes.
 *
 * @param clipStartBeats Where the clip lies.
 * @param noteStartBeats In the clip's own time.
 * @param pitch The note's key.
 */
public record CurveInClip(double clipStartBeats, Double noteStartBeats, Integer pitch) implements Message {
    /** Leaves out all that is optional. */
    public CurveInClip(double clipStartBeats) {
        this(clipStartBeats, null, null);
    }

    public CurveInClip withClipStartBeats(double clipStartBeats) {
        return new CurveInClip(clipStartBeats, noteStartBeats, pitch);
    }

    public CurveInClip withNoteStartBeats(Double noteStartBeats) {
        return new CurveInClip(clipStartBeats, noteStartBeats, pitch);
    }

    public CurveInClip withPitch(Integer pitch) {
        return new CurveInClip(clipStartBeats, noteStartBeats, pitch);
    }

    public static CurveInClip fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new CurveInClip(
                fields.required("clip_start_beats", Decoder.DOUBLE),
                fields.optional("note_start_beats", Decoder.DOUBLE, null),
                fields.optional("pitch", Decoder.INT, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("clip_start_beats", clipStartBeats);
        Fields.putIfPresent(json, "note_start_beats", noteStartBeats);
        Fields.putIfPresent(json, "pitch", pitch);
        return json;
    }
}
