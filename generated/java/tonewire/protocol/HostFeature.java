// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A part of a DAW's API that the host looks for.
 *
 * @param name The DAW's name for it.
 * @param since The first version that has it.
 * @param available Whether this one does.
 * @param without What the host does where it is missing.
 */
public record HostFeature(String name, String since, boolean available, String without) implements Message {
    public static HostFeature fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostFeature(
                fields.required("name", Decoder.STRING),
                fields.required("since", Decoder.STRING),
                fields.required("available", Decoder.BOOLEAN),
                fields.required("without", Decoder.STRING)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", name);
        json.put("since", since);
        json.put("available", available);
        json.put("without", without);
        return json;
    }
}
