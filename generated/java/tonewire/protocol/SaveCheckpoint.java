// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Writes a copy of the project, and gives the copy's path as its id.
 *
 * @param directory An empty folder, as an absolute path.
 */
public record SaveCheckpoint(String directory) implements HostWrite {
    public static final String KIND = "save_checkpoint";

    @Override
    public String kind() {
        return KIND;
    }

    public static SaveCheckpoint fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new SaveCheckpoint(fields.required("directory", Decoder.STRING.maxSize(4096))));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("directory", directory);
        return json;
    }
}
