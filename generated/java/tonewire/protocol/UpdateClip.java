// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Sets whichever of a clip's fields are given, and leaves its notes alone.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param clipId A host's own id for a track, device, clip, note, point or marker.
 * @param name Its name.
 * @param colour A colour as {@code #rrggbb}.
 * @param muted Whether it is muted.
 * @param loopEnabled Whether it loops.
 * @param loopStartBeats Quarter notes, whatever the meter.
 * @param loopLengthBeats Quarter notes, whatever the meter.
 */
public record UpdateClip(
        String trackId,
        String clipId,
        String name,
        String colour,
        Boolean muted,
        Boolean loopEnabled,
        Double loopStartBeats,
        Double loopLengthBeats) implements HostWrite {
    public static final String KIND = "update_clip";

    /** Leaves out all that is optional. */
    public UpdateClip(String trackId, String clipId) {
        this(trackId, clipId, null, null, null, null, null, null);
    }

    public UpdateClip withTrackId(String trackId) {
        return new UpdateClip(trackId, clipId, name, colour, muted, loopEnabled, loopStartBeats, loopLengthBeats);
    }

    public UpdateClip withClipId(String clipId) {
        return new UpdateClip(trackId, clipId, name, colour, muted, loopEnabled, loopStartBeats, loopLengthBeats);
    }

    public UpdateClip withName(String name) {
        return new UpdateClip(trackId, clipId, name, colour, muted, loopEnabled, loopStartBeats, loopLengthBeats);
    }

    public UpdateClip withColour(String colour) {
        return new UpdateClip(trackId, clipId, name, colour, muted, loopEnabled, loopStartBeats, loopLengthBeats);
    }

    public UpdateClip withMuted(Boolean muted) {
        return new UpdateClip(trackId, clipId, name, colour, muted, loopEnabled, loopStartBeats, loopLengthBeats);
    }

    public UpdateClip withLoopEnabled(Boolean loopEnabled) {
        return new UpdateClip(trackId, clipId, name, colour, muted, loopEnabled, loopStartBeats, loopLengthBeats);
    }

    public UpdateClip withLoopStartBeats(Double loopStartBeats) {
        return new UpdateClip(trackId, clipId, name, colour, muted, loopEnabled, loopStartBeats, loopLengthBeats);
    }

    public UpdateClip withLoopLengthBeats(Double loopLengthBeats) {
        return new UpdateClip(trackId, clipId, name, colour, muted, loopEnabled, loopStartBeats, loopLengthBeats);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static UpdateClip fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new UpdateClip(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("clip_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.optional("name", Decoder.STRING.maxSize(200), null),
                fields.optional("colour", Decoder.STRING.maxSize(7).matching("^#[0-9a-fA-F]{6}$"), null),
                fields.optional("muted", Decoder.BOOLEAN, null),
                fields.optional("loop_enabled", Decoder.BOOLEAN, null),
                fields.optional("loop_start_beats", Decoder.DOUBLE.atLeast(0).atMost(24576), null),
                fields.optional("loop_length_beats", Decoder.DOUBLE.atLeast(0).atMost(24576), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("clip_id", clipId);
        Fields.putIfPresent(json, "name", name);
        Fields.putIfPresent(json, "colour", colour);
        Fields.putIfPresent(json, "muted", muted);
        Fields.putIfPresent(json, "loop_enabled", loopEnabled);
        Fields.putIfPresent(json, "loop_start_beats", loopStartBeats);
        Fields.putIfPresent(json, "loop_length_beats", loopLengthBeats);
        return json;
    }
}
