// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One module in a Grid.
 *
 * @param id Names one module or modulator; unique across both within a patch.
 * @param packageId The UUID of a kind of module, modulator or device.
 * @param name The kind of module as the catalogue names it, such as {@code Low-pass LD}.
 * @param label The title that the patch's author gave it.
 * @param x The column of its left edge, in Grid cells.
 * @param y The row of its top edge, in Grid cells.
 * @param width In cells; left out, the usual width.
 * @param height In cells; left out, the usual height.
 * @param colour Bitwig's palette index.
 * @param enabled False when the module is switched off.
 * @param values Native values by parameter id.
 * @param arrays Step and table data by id, such as a sequencer's {@code DATA}.
 * @param texts Text fields by id, such as a comment's {@code TEXT}.
 * @param curve The shape drawn in a module or modulator.
 */
public record PatchModule(
        String id,
        String packageId,
        String name,
        String label,
        int x,
        int y,
        Integer width,
        Integer height,
        Integer colour,
        boolean enabled,
        Map<String, Object> values,
        Map<String, List<Double>> arrays,
        Map<String, String> texts,
        DrawnCurve curve) implements Message {
    /** Leaves out all that is optional. */
    public PatchModule(String id, String packageId, String name, int x, int y) {
        this(id, packageId, name, null, x, y, null, null, null, true, Map.of(), Map.of(), Map.of(), null);
    }

    public PatchModule withId(String id) {
        return new PatchModule(
                id,
                packageId,
                name,
                label,
                x,
                y,
                width,
                height,
                colour,
                enabled,
                values,
                arrays,
                texts,
                curve);
    }

    public PatchModule withPackageId(String packageId) {
        return new PatchModule(
                id,
                packageId,
                name,
                label,
                x,
                y,
                width,
                height,
                colour,
                enabled,
                values,
                arrays,
                texts,
                curve);
    }

    public PatchModule withName(String name) {
        return new PatchModule(
                id,
                packageId,
                name,
                label,
                x,
                y,
                width,
                height,
                colour,
                enabled,
                values,
                arrays,
                texts,
                curve);
    }

    public PatchModule withLabel(String label) {
        return new PatchModule(
                id,
                packageId,
                name,
                label,
                x,
                y,
                width,
                height,
                colour,
                enabled,
                values,
                arrays,
                texts,
                curve);
    }

    public PatchModule withX(int x) {
        return new PatchModule(
                id,
                packageId,
                name,
                label,
                x,
                y,
                width,
                height,
                colour,
                enabled,
                values,
                arrays,
                texts,
                curve);
    }

    public PatchModule withY(int y) {
        return new PatchModule(
                id,
                packageId,
                name,
                label,
                x,
                y,
                width,
                height,
                colour,
                enabled,
                values,
                arrays,
                texts,
                curve);
    }

    public PatchModule withWidth(Integer width) {
        return new PatchModule(
                id,
                packageId,
                name,
                label,
                x,
                y,
                width,
                height,
                colour,
                enabled,
                values,
                arrays,
                texts,
                curve);
    }

    public PatchModule withHeight(Integer height) {
        return new PatchModule(
                id,
                packageId,
                name,
                label,
                x,
                y,
                width,
                height,
                colour,
                enabled,
                values,
                arrays,
                texts,
                curve);
    }

    public PatchModule withColour(Integer colour) {
        return new PatchModule(
                id,
                packageId,
                name,
                label,
                x,
                y,
                width,
                height,
                colour,
                enabled,
                values,
                arrays,
                texts,
                curve);
    }

    public PatchModule withEnabled(boolean enabled) {
        return new PatchModule(
                id,
                packageId,
                name,
                label,
                x,
                y,
                width,
                height,
                colour,
                enabled,
                values,
                arrays,
                texts,
                curve);
    }

    public PatchModule withValues(Map<String, Object> values) {
        return new PatchModule(
                id,
                packageId,
                name,
                label,
                x,
                y,
                width,
                height,
                colour,
                enabled,
                values,
                arrays,
                texts,
                curve);
    }

    public PatchModule withArrays(Map<String, List<Double>> arrays) {
        return new PatchModule(
                id,
                packageId,
                name,
                label,
                x,
                y,
                width,
                height,
                colour,
                enabled,
                values,
                arrays,
                texts,
                curve);
    }

    public PatchModule withTexts(Map<String, String> texts) {
        return new PatchModule(
                id,
                packageId,
                name,
                label,
                x,
                y,
                width,
                height,
                colour,
                enabled,
                values,
                arrays,
                texts,
                curve);
    }

    public PatchModule withCurve(DrawnCurve curve) {
        return new PatchModule(
                id,
                packageId,
                name,
                label,
                x,
                y,
                width,
                height,
                colour,
                enabled,
                values,
                arrays,
                texts,
                curve);
    }

    public static PatchModule fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new PatchModule(
                fields.required("id", Decoder.STRING.minSize(1).maxSize(128)),
                fields.required("package_id", Decoder.STRING.maxSize(36).matching("^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")),
                fields.required("name", Decoder.STRING.maxSize(1024)),
                fields.optional("label", Decoder.STRING.maxSize(65536), null),
                fields.required("x", Decoder.INT),
                fields.required("y", Decoder.INT),
                fields.optional("width", Decoder.INT.atLeast(0), null),
                fields.optional("height", Decoder.INT.atLeast(0), null),
                fields.optional("colour", Decoder.INT, null),
                fields.optional("enabled", Decoder.BOOLEAN, true),
                fields.optional("values", Decoder.map(Decoder.ANY), Map.of()),
                fields.optional("arrays", Decoder.map(Decoder.list(Decoder.DOUBLE).maxSize(65536)), Map.of()),
                fields.optional("texts", Decoder.map(Decoder.STRING.maxSize(65536)), Map.of()),
                fields.optional("curve", DrawnCurve::fromJson, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("id", id);
        json.put("package_id", packageId);
        json.put("name", name);
        Fields.putIfPresent(json, "label", label);
        json.put("x", x);
        json.put("y", y);
        Fields.putIfPresent(json, "width", width);
        Fields.putIfPresent(json, "height", height);
        Fields.putIfPresent(json, "colour", colour);
        Fields.putIfPresent(json, "enabled", enabled);
        Fields.putIfPresent(json, "values", values);
        Fields.putIfPresent(json, "arrays", arrays);
        Fields.putIfPresent(json, "texts", texts);
        Fields.putIfPresent(json, "curve", curve);
        return json;
    }
}
