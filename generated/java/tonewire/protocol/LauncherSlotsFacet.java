// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Every slot that holds a clip, on all tracks.
 *
 * @param slots The slots, by track and then by scene.
 */
public record LauncherSlotsFacet(List<FilledSlot> slots) implements HostState {
    public static final String KIND = "launcher_slots";

    @Override
    public String kind() {
        return KIND;
    }

    public static LauncherSlotsFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new LauncherSlotsFacet(fields.required("slots", Decoder.list(FilledSlot::fromJson))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("slots", slots);
        return json;
    }
}
