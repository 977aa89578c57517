// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All that Capture MIDI may change or depends on, except its hidden buffer. A Set with more than 256 tracks, 16,384
 * Session slots or 16,384 notes in them is a {@code limit_exceeded} problem.
 *
 * @param available Whether anything has been played that could be captured.
 * @param inputs Every MIDI track.
 * @param sceneIds The scenes in order.
 * @param slots The filled slots, by track and then by scene.
 * @param settings The settings that shape what is played and recorded.
 */
public record MidiCaptureFacet(
        boolean available,
        List<MidiInput> inputs,
        List<String> sceneIds,
        List<SlotContent> slots,
        MusicalSettings settings) implements HostState {
    public static final String KIND = "midi_capture";

    @Override
    public String kind() {
        return KIND;
    }

    public static MidiCaptureFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new MidiCaptureFacet(
                fields.required("available", Decoder.BOOLEAN),
                fields.required("inputs", Decoder.list(MidiInput::fromJson)),
                fields.required("scene_ids", Decoder.list(Decoder.STRING.minSize(1).maxSize(200))),
                fields.required("slots", Decoder.list(SlotContent::fromJson)),
                fields.required("settings", MusicalSettings::fromJson)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("available", available);
        json.put("inputs", inputs);
        json.put("scene_ids", sceneIds);
        json.put("slots", slots);
        json.put("settings", settings);
        return json;
    }
}
