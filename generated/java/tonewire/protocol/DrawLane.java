// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Replaces a parameter's automation from the first point to the last. Arrangement clips that lie there are put back as
 * copies, whose notes may have new ids. A level line only sets a parameter that has no lane. Nothing is drawn for a
 * parameter that Live lacks.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param sceneIndex The slot whose clip gets it as an envelope, in place of the Arrangement.
 * @param instanceId The device.
 * @param place Or where the instrument is, with {@code /} for the track's own. With neither, {@code names} holds a
 *     mixer control's id.
 * @param names What Live's versions call the parameter.
 * @param unit As in a {@code StockSetting}, or {@code position} or {@code step}.
 * @param beats Of each point, in order.
 * @param numbers What the parameter displays at each.
 */
public record DrawLane(
        String trackId,
        Integer sceneIndex,
        String instanceId,
        String place,
        List<String> names,
        String unit,
        List<Double> beats,
        List<Double> numbers) implements HostWrite {
    public static final String KIND = "draw_lane";

    /** Leaves out all that is optional. */
    public DrawLane(String trackId, List<String> names, String unit, List<Double> beats, List<Double> numbers) {
        this(trackId, null, null, null, names, unit, beats, numbers);
    }

    public DrawLane withTrackId(String trackId) {
        return new DrawLane(trackId, sceneIndex, instanceId, place, names, unit, beats, numbers);
    }

    public DrawLane withSceneIndex(Integer sceneIndex) {
        return new DrawLane(trackId, sceneIndex, instanceId, place, names, unit, beats, numbers);
    }

    public DrawLane withInstanceId(String instanceId) {
        return new DrawLane(trackId, sceneIndex, instanceId, place, names, unit, beats, numbers);
    }

    public DrawLane withPlace(String place) {
        return new DrawLane(trackId, sceneIndex, instanceId, place, names, unit, beats, numbers);
    }

    public DrawLane withNames(List<String> names) {
        return new DrawLane(trackId, sceneIndex, instanceId, place, names, unit, beats, numbers);
    }

    public DrawLane withUnit(String unit) {
        return new DrawLane(trackId, sceneIndex, instanceId, place, names, unit, beats, numbers);
    }

    public DrawLane withBeats(List<Double> beats) {
        return new DrawLane(trackId, sceneIndex, instanceId, place, names, unit, beats, numbers);
    }

    public DrawLane withNumbers(List<Double> numbers) {
        return new DrawLane(trackId, sceneIndex, instanceId, place, names, unit, beats, numbers);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static DrawLane fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new DrawLane(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.optional("scene_index", Decoder.INT.atLeast(0), null),
                fields.optional("instance_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.optional("place", Decoder.STRING.maxSize(200), null),
                fields.required("names", Decoder.list(Decoder.STRING).minSize(1)),
                fields.required("unit", Decoder.STRING),
                fields.required("beats", Decoder.list(Decoder.DOUBLE).minSize(2).maxSize(4096)),
                fields.required("numbers", Decoder.list(Decoder.DOUBLE).maxSize(4096))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        Fields.putIfPresent(json, "scene_index", sceneIndex);
        Fields.putIfPresent(json, "instance_id", instanceId);
        Fields.putIfPresent(json, "place", place);
        json.put("names", names);
        json.put("unit", unit);
        json.put("beats", beats);
        json.put("numbers", numbers);
        return json;
    }
}
