// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Adds a track, and gives its id.
 *
 * @param type What it holds.
 * @param name Its name.
 * @param colour A colour as {@code #rrggbb}.
 * @param afterTrackId The track that it follows. By default it goes last among its kind.
 */
public record CreateTrack(Type type, String name, String colour, String afterTrackId) implements HostWrite {
    public static final String KIND = "create_track";

    /** What it holds. */
    public enum Type implements Named {
        INSTRUMENT("Instrument"),
        AUDIO("Audio"),
        EFFECT("Effect");

        private final String wireName;

        Type(String wireName) {
            this.wireName = wireName;
        }

        @Override
        public String wireName() {
            return wireName;
        }
    }

    /** Leaves out all that is optional. */
    public CreateTrack(Type type, String name) {
        this(type, name, null, null);
    }

    public CreateTrack withType(Type type) {
        return new CreateTrack(type, name, colour, afterTrackId);
    }

    public CreateTrack withName(String name) {
        return new CreateTrack(type, name, colour, afterTrackId);
    }

    public CreateTrack withColour(String colour) {
        return new CreateTrack(type, name, colour, afterTrackId);
    }

    public CreateTrack withAfterTrackId(String afterTrackId) {
        return new CreateTrack(type, name, colour, afterTrackId);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static CreateTrack fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new CreateTrack(
                fields.required("type", Decoder.choice(Type.class)),
                fields.required("name", Decoder.STRING.maxSize(200)),
                fields.optional("colour", Decoder.STRING.maxSize(7).matching("^#[0-9a-fA-F]{6}$"), null),
                fields.optional("after_track_id", Decoder.STRING.minSize(1).maxSize(200), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("type", type);
        json.put("name", name);
        Fields.putIfPresent(json, "colour", colour);
        Fields.putIfPresent(json, "after_track_id", afterTrackId);
        return json;
    }
}
