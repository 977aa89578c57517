// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Names one facet or probe, and the object to read it from. Each kind says which of the other fields it takes, and
 * ignores the rest. A track is named by {@code track_id}, else by {@code track_index}, else it is the selected track. A
 * device is named by {@code instance_id}, else it is the selected device.
 *
 * @param kind The {@code kind} of the facet or probe.
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param trackIndex A position in the {@code tracks} facet.
 * @param instanceId A device on that track.
 * @param clipId A clip on that track.
 * @param sceneIndex A launcher slot on that track, in place of {@code clip_id}.
 * @param moduleId A Grid module in that device.
 * @param parameterId A mixer control, or a parameter of that device or module.
 * @param text Words to search for, or a value to resolve.
 */
public record HostQuery(
        String kind,
        String trackId,
        Integer trackIndex,
        String instanceId,
        String clipId,
        Integer sceneIndex,
        String moduleId,
        String parameterId,
        String text) implements Message {
    /** Leaves out all that is optional. */
    public HostQuery(String kind) {
        this(kind, null, null, null, null, null, null, null, null);
    }

    public HostQuery withKind(String kind) {
        return new HostQuery(kind, trackId, trackIndex, instanceId, clipId, sceneIndex, moduleId, parameterId, text);
    }

    public HostQuery withTrackId(String trackId) {
        return new HostQuery(kind, trackId, trackIndex, instanceId, clipId, sceneIndex, moduleId, parameterId, text);
    }

    public HostQuery withTrackIndex(Integer trackIndex) {
        return new HostQuery(kind, trackId, trackIndex, instanceId, clipId, sceneIndex, moduleId, parameterId, text);
    }

    public HostQuery withInstanceId(String instanceId) {
        return new HostQuery(kind, trackId, trackIndex, instanceId, clipId, sceneIndex, moduleId, parameterId, text);
    }

    public HostQuery withClipId(String clipId) {
        return new HostQuery(kind, trackId, trackIndex, instanceId, clipId, sceneIndex, moduleId, parameterId, text);
    }

    public HostQuery withSceneIndex(Integer sceneIndex) {
        return new HostQuery(kind, trackId, trackIndex, instanceId, clipId, sceneIndex, moduleId, parameterId, text);
    }

    public HostQuery withModuleId(String moduleId) {
        return new HostQuery(kind, trackId, trackIndex, instanceId, clipId, sceneIndex, moduleId, parameterId, text);
    }

    public HostQuery withParameterId(String parameterId) {
        return new HostQuery(kind, trackId, trackIndex, instanceId, clipId, sceneIndex, moduleId, parameterId, text);
    }

    public HostQuery withText(String text) {
        return new HostQuery(kind, trackId, trackIndex, instanceId, clipId, sceneIndex, moduleId, parameterId, text);
    }

    public static HostQuery fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostQuery(
                fields.required("kind", Decoder.STRING.maxSize(64)),
                fields.optional("track_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.optional("track_index", Decoder.INT.atLeast(0), null),
                fields.optional("instance_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.optional("clip_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.optional("scene_index", Decoder.INT.atLeast(0), null),
                fields.optional("module_id", Decoder.STRING.maxSize(200), null),
                fields.optional("parameter_id", Decoder.STRING.maxSize(500), null),
                fields.optional("text", Decoder.STRING.maxSize(500), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", kind);
        Fields.putIfPresent(json, "track_id", trackId);
        Fields.putIfPresent(json, "track_index", trackIndex);
        Fields.putIfPresent(json, "instance_id", instanceId);
        Fields.putIfPresent(json, "clip_id", clipId);
        Fields.putIfPresent(json, "scene_index", sceneIndex);
        Fields.putIfPresent(json, "module_id", moduleId);
        Fields.putIfPresent(json, "parameter_id", parameterId);
        Fields.putIfPresent(json, "text", text);
        return json;
    }
}
