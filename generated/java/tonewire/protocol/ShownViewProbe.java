// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Which of Live's two main views has the focus.
 *
 * @param view The view.
 */
public record ShownViewProbe(View view) implements HostState {
    public static final String KIND = "shown_view";

    /** The view. */
    public enum View implements Named {
        ARRANGER("arranger"),
        LAUNCHER("launcher");

        private final String wireName;

        View(String wireName) {
            this.wireName = wireName;
        }

        @Override
        public String wireName() {
            return wireName;
        }
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static ShownViewProbe fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new ShownViewProbe(fields.required("view", Decoder.choice(View.class))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("view", view);
        return json;
    }
}
