// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Moves the selection from the selected device.
 *
 * @param direction Where to.
 */
public record NavigateDevice(Direction direction) implements HostWrite {
    public static final String KIND = "navigate_device";

    /** Where to. */
    public enum Direction implements Named {
        FIRST("first"),
        NEXT("next"),
        PREVIOUS("previous"),
        PARENT("parent");

        private final String wireName;

        Direction(String wireName) {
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

    public static NavigateDevice fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new NavigateDevice(fields.required("direction", Decoder.choice(Direction.class))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("direction", direction);
        return json;
    }
}
