// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One track's mixer. Takes a track.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param trackName The track's name.
 * @param controls Gain, pan, then the sends in order.
 * @param complete False if there are sends that the host cannot address.
 * @param ducking How a track dips at each note of another.
 */
public record MixFacet(
        String trackId,
        String trackName,
        List<MixerControl> controls,
        boolean complete,
        TrackDucking ducking) implements HostState {
    public static final String KIND = "mix";

    /** Leaves out all that is optional. */
    public MixFacet(String trackId, String trackName, List<MixerControl> controls, boolean complete) {
        this(trackId, trackName, controls, complete, null);
    }

    public MixFacet withTrackId(String trackId) {
        return new MixFacet(trackId, trackName, controls, complete, ducking);
    }

    public MixFacet withTrackName(String trackName) {
        return new MixFacet(trackId, trackName, controls, complete, ducking);
    }

    public MixFacet withControls(List<MixerControl> controls) {
        return new MixFacet(trackId, trackName, controls, complete, ducking);
    }

    public MixFacet withComplete(boolean complete) {
        return new MixFacet(trackId, trackName, controls, complete, ducking);
    }

    public MixFacet withDucking(TrackDucking ducking) {
        return new MixFacet(trackId, trackName, controls, complete, ducking);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static MixFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new MixFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("track_name", Decoder.STRING),
                fields.required("controls", Decoder.list(MixerControl::fromJson)),
                fields.required("complete", Decoder.BOOLEAN),
                fields.optional("ducking", TrackDucking::fromJson, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("track_name", trackName);
        json.put("controls", controls);
        json.put("complete", complete);
        Fields.putIfPresent(json, "ducking", ducking);
        return json;
    }
}
