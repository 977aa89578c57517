// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A track's gain, its pan, or one of its sends.
 *
 * @param parameterId {@code gain}, {@code pan}, or {@code send:N} for the send to effect track N, counted from 0.
 * @param kind What it controls.
 * @param name Its name; for a send, its destination's.
 * @param value The position of the control. Pan is centred at 0.5.
 * @param db The level of a gain or send. Left out at silence.
 * @param display The value as the host shows it.
 * @param hasAutomation Whether an automation lane is attached.
 * @param writable False if it is disconnected, disabled or read-only.
 * @param destinationId A send's effect track.
 * @param enabled Whether a send is on.
 * @param preFader Whether a send is taken before the fader.
 */
public record MixerControl(
        String parameterId,
        Kind kind,
        String name,
        double value,
        Double db,
        String display,
        boolean hasAutomation,
        boolean writable,
        String destinationId,
        Boolean enabled,
        Boolean preFader) implements Message {
    /** What it controls. */
    public enum Kind implements Named {
        GAIN("gain"),
        PAN("pan"),
        SEND("send");

        private final String wireName;

        Kind(String wireName) {
            this.wireName = wireName;
        }

        @Override
        public String wireName() {
            return wireName;
        }
    }

    /** Leaves out all that is optional. */
    public MixerControl(
            String parameterId,
            Kind kind,
            String name,
            double value,
            String display,
            boolean hasAutomation,
            boolean writable) {
        this(parameterId, kind, name, value, null, display, hasAutomation, writable, null, null, null);
    }

    public MixerControl withParameterId(String parameterId) {
        return new MixerControl(
                parameterId,
                kind,
                name,
                value,
                db,
                display,
                hasAutomation,
                writable,
                destinationId,
                enabled,
                preFader);
    }

    public MixerControl withKind(Kind kind) {
        return new MixerControl(
                parameterId,
                kind,
                name,
                value,
                db,
                display,
                hasAutomation,
                writable,
                destinationId,
                enabled,
                preFader);
    }

    public MixerControl withName(String name) {
        return new MixerControl(
                parameterId,
                kind,
                name,
                value,
                db,
                display,
                hasAutomation,
                writable,
                destinationId,
                enabled,
                preFader);
    }

    public MixerControl withValue(double value) {
        return new MixerControl(
                parameterId,
                kind,
                name,
                value,
                db,
                display,
                hasAutomation,
                writable,
                destinationId,
                enabled,
                preFader);
    }

    public MixerControl withDb(Double db) {
        return new MixerControl(
                parameterId,
                kind,
                name,
                value,
                db,
                display,
                hasAutomation,
                writable,
                destinationId,
                enabled,
                preFader);
    }

    public MixerControl withDisplay(String display) {
        return new MixerControl(
                parameterId,
                kind,
                name,
                value,
                db,
                display,
                hasAutomation,
                writable,
                destinationId,
                enabled,
                preFader);
    }

    public MixerControl withHasAutomation(boolean hasAutomation) {
        return new MixerControl(
                parameterId,
                kind,
                name,
                value,
                db,
                display,
                hasAutomation,
                writable,
                destinationId,
                enabled,
                preFader);
    }

    public MixerControl withWritable(boolean writable) {
        return new MixerControl(
                parameterId,
                kind,
                name,
                value,
                db,
                display,
                hasAutomation,
                writable,
                destinationId,
                enabled,
                preFader);
    }

    public MixerControl withDestinationId(String destinationId) {
        return new MixerControl(
                parameterId,
                kind,
                name,
                value,
                db,
                display,
                hasAutomation,
                writable,
                destinationId,
                enabled,
                preFader);
    }

    public MixerControl withEnabled(Boolean enabled) {
        return new MixerControl(
                parameterId,
                kind,
                name,
                value,
                db,
                display,
                hasAutomation,
                writable,
                destinationId,
                enabled,
                preFader);
    }

    public MixerControl withPreFader(Boolean preFader) {
        return new MixerControl(
                parameterId,
                kind,
                name,
                value,
                db,
                display,
                hasAutomation,
                writable,
                destinationId,
                enabled,
                preFader);
    }

    public static MixerControl fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new MixerControl(
                fields.required("parameter_id", Decoder.STRING),
                fields.required("kind", Decoder.choice(Kind.class)),
                fields.required("name", Decoder.STRING),
                fields.required("value", Decoder.DOUBLE.atLeast(0).atMost(1)),
                fields.optional("db", Decoder.DOUBLE, null),
                fields.required("display", Decoder.STRING),
                fields.required("has_automation", Decoder.BOOLEAN),
                fields.required("writable", Decoder.BOOLEAN),
                fields.optional("destination_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.optional("enabled", Decoder.BOOLEAN, null),
                fields.optional("pre_fader", Decoder.BOOLEAN, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("parameter_id", parameterId);
        json.put("kind", kind);
        json.put("name", name);
        json.put("value", value);
        Fields.putIfPresent(json, "db", db);
        json.put("display", display);
        json.put("has_automation", hasAutomation);
        json.put("writable", writable);
        Fields.putIfPresent(json, "destination_id", destinationId);
        Fields.putIfPresent(json, "enabled", enabled);
        Fields.putIfPresent(json, "pre_fader", preFader);
        return json;
    }
}
