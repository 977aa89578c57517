// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Replaces the project with a checkpoint, or with a new one. If the old project had been edited, it is first kept as a
 * checkpoint, whose path is given as the id.
 *
 * @param path The checkpoint, as an absolute path.
 * @param name A new project's name.
 * @param template {@code starter} has a keyboard Grid, a reverb, a delay and eight scenes; {@code empty} has only the
 *     master track.
 */
public record OpenProject(String path, String name, ProjectTemplate template) implements HostWrite {
    public static final String KIND = "open_project";

    /** Leaves out all that is optional. */
    public OpenProject() {
        this(null, null, null);
    }

    public OpenProject withPath(String path) {
        return new OpenProject(path, name, template);
    }

    public OpenProject withName(String name) {
        return new OpenProject(path, name, template);
    }

    public OpenProject withTemplate(ProjectTemplate template) {
        return new OpenProject(path, name, template);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static OpenProject fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new OpenProject(
                fields.optional("path", Decoder.STRING.maxSize(4096), null),
                fields.optional("name", Decoder.STRING.maxSize(256), null),
                fields.optional("template", Decoder.choice(ProjectTemplate.class), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        Fields.putIfPresent(json, "path", path);
        Fields.putIfPresent(json, "name", name);
        Fields.putIfPresent(json, "template", template);
        return json;
    }
}
