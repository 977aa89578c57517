// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One track.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param index Its place in the flat list, and what {@code track_index} means.
 * @param position The DAW's own number for it, which is not an index.
 * @param name Its name.
 * @param type What a track holds.
 * @param colour A colour as {@code #rrggbb}.
 * @param parentId The group that holds it.
 * @param parentUnknown True for a group that may lie inside one above it, where the DAW does not say.
 * @param muted Whether it is muted.
 * @param soloed Whether it is soloed.
 * @param armed Whether it is armed.
 */
public record HostTrack(
        String trackId,
        int index,
        int position,
        String name,
        TrackType type,
        String colour,
        String parentId,
        Boolean parentUnknown,
        boolean muted,
        boolean soloed,
        boolean armed) implements Message {
    /** Leaves out all that is optional. */
    public HostTrack(
            String trackId,
            int index,
            int position,
            String name,
            TrackType type,
            boolean muted,
            boolean soloed,
            boolean armed) {
        this(trackId, index, position, name, type, null, null, null, muted, soloed, armed);
    }

    public HostTrack withTrackId(String trackId) {
        return new HostTrack(
                trackId,
                index,
                position,
                name,
                type,
                colour,
                parentId,
                parentUnknown,
                muted,
                soloed,
                armed);
    }

    public HostTrack withIndex(int index) {
        return new HostTrack(
                trackId,
                index,
                position,
                name,
                type,
                colour,
                parentId,
                parentUnknown,
                muted,
                soloed,
                armed);
    }

    public HostTrack withPosition(int position) {
        return new HostTrack(
                trackId,
                index,
                position,
                name,
                type,
                colour,
                parentId,
                parentUnknown,
                muted,
                soloed,
                armed);
    }

    public HostTrack withName(String name) {
        return new HostTrack(
                trackId,
                index,
                position,
                name,
                type,
                colour,
                parentId,
                parentUnknown,
                muted,
                soloed,
                armed);
    }

    public HostTrack withType(TrackType type) {
        return new HostTrack(
                trackId,
                index,
                position,
                name,
                type,
                colour,
                parentId,
                parentUnknown,
                muted,
                soloed,
                armed);
    }

    public HostTrack withColour(String colour) {
        return new HostTrack(
                trackId,
                index,
                position,
                name,
                type,
                colour,
                parentId,
                parentUnknown,
                muted,
                soloed,
                armed);
    }

    public HostTrack withParentId(String parentId) {
        return new HostTrack(
                trackId,
                index,
                position,
                name,
                type,
                colour,
                parentId,
                parentUnknown,
                muted,
                soloed,
                armed);
    }

    public HostTrack withParentUnknown(Boolean parentUnknown) {
        return new HostTrack(
                trackId,
                index,
                position,
                name,
                type,
                colour,
                parentId,
                parentUnknown,
                muted,
                soloed,
                armed);
    }

    public HostTrack withMuted(boolean muted) {
        return new HostTrack(
                trackId,
                index,
                position,
                name,
                type,
                colour,
                parentId,
                parentUnknown,
                muted,
                soloed,
                armed);
    }

    public HostTrack withSoloed(boolean soloed) {
        return new HostTrack(
                trackId,
                index,
                position,
                name,
                type,
                colour,
                parentId,
                parentUnknown,
                muted,
                soloed,
                armed);
    }

    public HostTrack withArmed(boolean armed) {
        return new HostTrack(
                trackId,
                index,
                position,
                name,
                type,
                colour,
                parentId,
                parentUnknown,
                muted,
                soloed,
                armed);
    }

    public static HostTrack fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostTrack(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("index", Decoder.INT),
                fields.required("position", Decoder.INT),
                fields.required("name", Decoder.STRING),
                fields.required("type", Decoder.choice(TrackType.class)),
                fields.optional("colour", Decoder.STRING.maxSize(7).matching("^#[0-9a-fA-F]{6}$"), null),
                fields.optional("parent_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.optional("parent_unknown", Decoder.BOOLEAN, null),
                fields.required("muted", Decoder.BOOLEAN),
                fields.required("soloed", Decoder.BOOLEAN),
                fields.required("armed", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("track_id", trackId);
        json.put("index", index);
        json.put("position", position);
        json.put("name", name);
        json.put("type", type);
        Fields.putIfPresent(json, "colour", colour);
        Fields.putIfPresent(json, "parent_id", parentId);
        Fields.putIfPresent(json, "parent_unknown", parentUnknown);
        json.put("muted", muted);
        json.put("soloed", soloed);
        json.put("armed", armed);
        return json;
    }
}
