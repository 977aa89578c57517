// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The present page of a device's eight remote controls. Takes a track and a device, or else means the selected one.
 *
 * @param trackId A host's own id for a track, device, clip, note, point or marker.
 * @param instanceId A host's own id for a track, device, clip, note, point or marker.
 * @param pages The names of all its pages.
 * @param pageIndex The present page, or -1 if it has none.
 * @param controls The controls of that page that are mapped.
 */
public record RemoteControlsFacet(
        String trackId,
        String instanceId,
        List<String> pages,
        int pageIndex,
        List<HostParameter> controls) implements HostState {
    public static final String KIND = "remote_controls";

    @Override
    public String kind() {
        return KIND;
    }

    public static RemoteControlsFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new RemoteControlsFacet(
                fields.required("track_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("instance_id", Decoder.STRING.minSize(1).maxSize(200)),
                fields.required("pages", Decoder.list(Decoder.STRING)),
                fields.required("page_index", Decoder.INT),
                fields.required("controls", Decoder.list(HostParameter::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("track_id", trackId);
        json.put("instance_id", instanceId);
        json.put("pages", pages);
        json.put("page_index", pageIndex);
        json.put("controls", controls);
        return json;
    }
}
