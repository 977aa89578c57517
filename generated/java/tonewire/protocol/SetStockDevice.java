// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Adds one of Live's own devices, or takes one that is there, and sets it. It gives the device's id. A setting that
 * does not take is named in the device's {@code unmet_settings}.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param packageId What to add.
 * @param instanceId The device to set, or with {@code package_id} to replace.
 * @param anchorId The device that a new one goes before; by default it goes last.
 * @param pad Sets this pad's Simpler, and adds it if the pad is empty.
 * @param place Where the device is or goes, if not on the track itself.
 * @param name A name for the device. With {@code pad}, it has the pad's name and choke group set again.
 * @param settings In order.
 * @param samplePath The file for a Simpler.
 * @param isOneShot Whether a Simpler plays its file to the end.
 * @param voices How many notes a Simpler or Drift plays at once.
 * @param sourceTrackId The track that a Compressor listens to.
 * @param padCopies For a kit that is being added.
 */
public record SetStockDevice(
        String trackId,
        String packageId,
        String instanceId,
        String anchorId,
        StockPad pad,
        String place,
        String name,
        List<StockSetting> settings,
        String samplePath,
        Boolean isOneShot,
        Integer voices,
        String sourceTrackId,
        List<PadCopy> padCopies) implements HostWrite {
    public static final String KIND = "set_stock_device";

    /** Leaves out all that is optional. */
    public SetStockDevice(String trackId, List<StockSetting> settings) {
        this(trackId, null, null, null, null, null, null, settings, null, null, null, null, null);
    }

    public SetStockDevice withTrackId(String trackId) {
        return new SetStockDevice(
                trackId,
                packageId,
                instanceId,
                anchorId,
                pad,
                place,
                name,
                settings,
                samplePath,
                isOneShot,
                voices,
                sourceTrackId,
                padCopies);
    }

    public SetStockDevice withPackageId(String packageId) {
        return new SetStockDevice(
                trackId,
                packageId,
                instanceId,
                anchorId,
                pad,
                place,
                name,
                settings,
                samplePath,
                isOneShot,
                voices,
                sourceTrackId,
                padCopies);
    }

    public SetStockDevice withInstanceId(String instanceId) {
        return new SetStockDevice(
                trackId,
                packageId,
                instanceId,
                anchorId,
                pad,
                place,
                name,
                settings,
                samplePath,
                isOneShot,
                voices,
                sourceTrackId,
                padCopies);
    }

    public SetStockDevice withAnchorId(String anchorId) {
        return new SetStockDevice(
                trackId,
                packageId,
                instanceId,
                anchorId,
                pad,
                place,
                name,
                settings,
                samplePath,
                isOneShot,
                voices,
                sourceTrackId,
                padCopies);
    }

    public SetStockDevice withPad(StockPad pad) {
        return new SetStockDevice(
                trackId,
                packageId,
                instanceId,
                anchorId,
                pad,
                place,
                name,
                settings,
                samplePath,
                isOneShot,
                voices,
                sourceTrackId,
                padCopies);
    }

    public SetStockDevice withPlace(String place) {
        return new SetStockDevice(
                trackId,
                packageId,
                instanceId,
                anchorId,
                pad,
                place,
                name,
                settings,
                samplePath,
                isOneShot,
                voices,
                sourceTrackId,
                padCopies);
    }

    public SetStockDevice withName(String name) {
        return new SetStockDevice(
                trackId,
                packageId,
                instanceId,
                anchorId,
                pad,
                place,
                name,
                settings,
                samplePath,
                isOneShot,
                voices,
                sourceTrackId,
                padCopies);
    }

    public SetStockDevice withSettings(List<StockSetting> settings) {
        return new SetStockDevice(
                trackId,
                packageId,
                instanceId,
                anchorId,
                pad,
                place,
                name,
                settings,
                samplePath,
                isOneShot,
                voices,
                sourceTrackId,
                padCopies);
    }

    public SetStockDevice withSamplePath(String samplePath) {
        return new SetStockDevice(
                trackId,
                packageId,
                instanceId,
                anchorId,
                pad,
                place,
                name,
                settings,
                samplePath,
                isOneShot,
                voices,
                sourceTrackId,
                padCopies);
    }

    public SetStockDevice withIsOneShot(Boolean isOneShot) {
        return new SetStockDevice(
                trackId,
                packageId,
                instanceId,
                anchorId,
                pad,
                place,
                name,
                settings,
                samplePath,
                isOneShot,
                voices,
                sourceTrackId,
                padCopies);
    }

    public SetStockDevice withVoices(Integer voices) {
        return new SetStockDevice(
                trackId,
                packageId,
                instanceId,
                anchorId,
                pad,
                place,
                name,
                settings,
                samplePath,
                isOneShot,
                voices,
                sourceTrackId,
                padCopies);
    }

    public SetStockDevice withSourceTrackId(String sourceTrackId) {
        return new SetStockDevice(
                trackId,
                packageId,
                instanceId,
                anchorId,
                pad,
                place,
                name,
                settings,
                samplePath,
                isOneShot,
                voices,
                sourceTrackId,
                padCopies);
    }

    public SetStockDevice withPadCopies(List<PadCopy> padCopies) {
        return new SetStockDevice(
                trackId,
                packageId,
                instanceId,
                anchorId,
                pad,
                place,
                name,
                settings,
                samplePath,
                isOneShot,
                voices,
                sourceTrackId,
                padCopies);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static SetStockDevice fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SetStockDevice(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.optional("package_id", Decoder.STRING, null),
                fields.optional("instance_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.optional("anchor_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.optional("pad", StockPad::fromJson, null),
                fields.optional("place", Decoder.STRING.maxSize(200), null),
                fields.optional("name", Decoder.STRING, null),
                fields.required("settings", Decoder.list(StockSetting::fromJson)),
                fields.optional("sample_path", Decoder.STRING, null),
                fields.optional("is_one_shot", Decoder.BOOLEAN, null),
                fields.optional("voices", Decoder.INT, null),
                fields.optional("source_track_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.optional("pad_copies", Decoder.list(PadCopy::fromJson), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        Fields.putIfPresent(json, "package_id", packageId);
        Fields.putIfPresent(json, "instance_id", instanceId);
        Fields.putIfPresent(json, "anchor_id", anchorId);
        Fields.putIfPresent(json, "pad", pad);
        Fields.putIfPresent(json, "place", place);
        Fields.putIfPresent(json, "name", name);
        json.put("settings", settings);
        Fields.putIfPresent(json, "sample_path", samplePath);
        Fields.putIfPresent(json, "is_one_shot", isOneShot);
        Fields.putIfPresent(json, "voices", voices);
        Fields.putIfPresent(json, "source_track_id", sourceTrackId);
        Fields.putIfPresent(json, "pad_copies", padCopies);
        return json;
    }
}
