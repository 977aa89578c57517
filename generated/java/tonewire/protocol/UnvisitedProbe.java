// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Since when the user has not had a track selected, and so cannot have edited inside its Grids. Takes a track.
 *
 * @param sinceLoadOf The devices that Tonewire has loaded since the user's last visit.
 * @param sinceSave Whether the project was seen without unsaved changes since that visit.
 */
public record UnvisitedProbe(List<String> sinceLoadOf, boolean sinceSave) implements HostState {
    public static final String KIND = "unvisited";

    @Override
    public String kind() {
        return KIND;
    }

    public static UnvisitedProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new UnvisitedProbe(
                fields.required("since_load_of", Decoder.list(Decoder.STRING)),
                fields.required("since_save", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("since_load_of", sinceLoadOf);
        json.put("since_save", sinceSave);
        return json;
    }
}
