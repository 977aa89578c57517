// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Shows one of Live's two main views.
 *
 * @param view The view.
 */
public record ShowView(View view) implements HostWrite {
    public static final String KIND = "show_view";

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

    public static ShowView fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new ShowView(fields.required("view", Decoder.choice(View.class))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("view", view);
        return json;
    }
}
