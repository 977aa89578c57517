// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Sets whichever of a track's fields are given.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param name Its name.
 * @param colour A colour as {@code #rrggbb}.
 * @param muted Whether it is muted.
 * @param soloed Whether it is soloed.
 * @param armed Whether it is armed.
 */
public record UpdateTrack(
        String trackId,
        String name,
        String colour,
        Boolean muted,
        Boolean soloed,
        Boolean armed) implements HostWrite {
    public static final String KIND = "update_track";

    /** Leaves out all that is optional. */
    public UpdateTrack(String trackId) {
        this(trackId, null, null, null, null, null);
    }

    public UpdateTrack withTrackId(String trackId) {
        return new UpdateTrack(trackId, name, colour, muted, soloed, armed);
    }

    public UpdateTrack withName(String name) {
        return new UpdateTrack(trackId, name, colour, muted, soloed, armed);
    }

    public UpdateTrack withColour(String colour) {
        return new UpdateTrack(trackId, name, colour, muted, soloed, armed);
    }

    public UpdateTrack withMuted(Boolean muted) {
        return new UpdateTrack(trackId, name, colour, muted, soloed, armed);
    }

    public UpdateTrack withSoloed(Boolean soloed) {
        return new UpdateTrack(trackId, name, colour, muted, soloed, armed);
    }

    public UpdateTrack withArmed(Boolean armed) {
        return new UpdateTrack(trackId, name, colour, muted, soloed, armed);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static UpdateTrack fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new UpdateTrack(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.optional("name", Decoder.STRING.maxSize(200), null),
                fields.optional("colour", Decoder.STRING.maxSize(7).matching("^#[0-9a-fA-F]{6}$"), null),
                fields.optional("muted", Decoder.BOOLEAN, null),
                fields.optional("soloed", Decoder.BOOLEAN, null),
                fields.optional("armed", Decoder.BOOLEAN, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        Fields.putIfPresent(json, "name", name);
        Fields.putIfPresent(json, "colour", colour);
        Fields.putIfPresent(json, "muted", muted);
        Fields.putIfPresent(json, "soloed", soloed);
        Fields.putIfPresent(json, "armed", armed);
        return json;
    }
}
