// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Turns to a page of the selected device's remote controls.
 *
 * @param pageIndex The page.
 */
public record SelectRemotePage(int pageIndex) implements HostWrite {
    public static final String KIND = "select_remote_page";

    @Override
    public String kind() {
        return KIND;
    }

    public static SelectRemotePage fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SelectRemotePage(fields.required("page_index", Decoder.INT.atLeast(0))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("page_index", pageIndex);
        return json;
    }
}
