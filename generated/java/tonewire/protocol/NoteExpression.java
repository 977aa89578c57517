// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How one quality of a note moves. A single point is a constant.
 *
 * @param kind The quality.
 * @param points The points, earliest first.
 */
public record NoteExpression(Kind kind, List<ExpressionPoint> points) implements Message {
    /** The quality. */
    public enum Kind implements Named {
        TRANSPOSE("transpose"),
        GAIN("gain"),
        PAN("pan"),
        TIMBRE("timbre"),
        PRESSURE("pressure");

        private final String wireName;

        Kind(String wireName) {
            this.wireName = wireName;
        }

        @Override
        public String wireName() {
            return wireName;
        }
    }

    public static NoteExpression fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new NoteExpression(
                fields.required("kind", Decoder.choice(Kind.class)),
                fields.required("points", Decoder.list(ExpressionPoint::fromJson).minSize(1).maxSize(65536))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", kind);
        json.put("points", points);
        return json;
    }
}
