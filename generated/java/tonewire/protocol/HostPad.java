// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One drum of a kit.
 *
 * @param padId Names it within its kit.
 * @param name What it is called.
 * @param note The pitch that plays it.
 * @param chokeGroup A later hit in the group cuts it off.
 * @param muted Whether it is silent.
 */
public record HostPad(String padId, String name, int note, String chokeGroup, boolean muted) implements Message {
    /** Leaves out all that is optional. */
    public HostPad(String padId, String name, int note, boolean muted) {
        this(padId, name, note, null, muted);
    }

    public HostPad withPadId(String padId) {
        return new HostPad(padId, name, note, chokeGroup, muted);
    }

    public HostPad withName(String name) {
        return new HostPad(padId, name, note, chokeGroup, muted);
    }

    public HostPad withNote(int note) {
        return new HostPad(padId, name, note, chokeGroup, muted);
    }

    public HostPad withChokeGroup(String chokeGroup) {
        return new HostPad(padId, name, note, chokeGroup, muted);
    }

    public HostPad withMuted(boolean muted) {
        return new HostPad(padId, name, note, chokeGroup, muted);
    }

    public static HostPad fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HostPad(
                fields.required("pad_id", Decoder.STRING.maxSize(200)),
                fields.required("name", Decoder.STRING.maxSize(200)),
                fields.required("note", Decoder.INT.atLeast(0).atMost(127)),
                fields.optional("choke_group", Decoder.STRING.maxSize(200), null),
                fields.required("muted", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("pad_id", padId);
        json.put("name", name);
        json.put("note", note);
        Fields.putIfPresent(json, "choke_group", chokeGroup);
        json.put("muted", muted);
        return json;
    }
}
