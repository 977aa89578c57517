// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Adds the source's signal times {@code amount} to a parameter's native value.
 *
 * @param sourceId A module, a modulator or {@code device}.
 * @param sourceOutput The source's id there, such as {@code ENVELOPE} or {@code LFO}.
 * @param targetId A module, a modulator or {@code device}.
 * @param targetParameter The exact id of a port, parameter or modulation source, such as {@code CUTOFF} or {@code C#}.
 * @param amount In the target's native units.
 * @param enabled False when the route is switched off.
 * @param scaledById A second source that scales this route.
 * @param scaledByOutput That source's id there.
 * @param transfer Bitwig's number for a response other than linear; the curves are not known.
 */
public record ModulationRoute(
        String sourceId,
        String sourceOutput,
        String targetId,
        String targetParameter,
        double amount,
        boolean enabled,
        String scaledById,
        String scaledByOutput,
        Integer transfer) implements Message {
    /** Leaves out all that is optional. */
    public ModulationRoute(
            String sourceId,
            String sourceOutput,
            String targetId,
            String targetParameter,
            double amount) {
        this(sourceId, sourceOutput, targetId, targetParameter, amount, true, null, null, null);
    }

    public ModulationRoute withSourceId(String sourceId) {
        return new ModulationRoute(
                sourceId,
                sourceOutput,
                targetId,
                targetParameter,
                amount,
                enabled,
                scaledById,
                scaledByOutput,
                transfer);
    }

    public ModulationRoute withSourceOutput(String sourceOutput) {
        return new ModulationRoute(
                sourceId,
                sourceOutput,
                targetId,
                targetParameter,
                amount,
                enabled,
                scaledById,
                scaledByOutput,
                transfer);
    }

    public ModulationRoute withTargetId(String targetId) {
        return new ModulationRoute(
                sourceId,
                sourceOutput,
                targetId,
                targetParameter,
                amount,
                enabled,
                scaledById,
                scaledByOutput,
                transfer);
    }

    public ModulationRoute withTargetParameter(String targetParameter) {
        return new ModulationRoute(
                sourceId,
                sourceOutput,
                targetId,
                targetParameter,
                amount,
                enabled,
                scaledById,
                scaledByOutput,
                transfer);
    }

    public ModulationRoute withAmount(double amount) {
        return new ModulationRoute(
                sourceId,
                sourceOutput,
                targetId,
                targetParameter,
                amount,
                enabled,
                scaledById,
                scaledByOutput,
                transfer);
    }

    public ModulationRoute withEnabled(boolean enabled) {
        return new ModulationRoute(
                sourceId,
                sourceOutput,
                targetId,
                targetParameter,
                amount,
                enabled,
                scaledById,
                scaledByOutput,
                transfer);
    }

    public ModulationRoute withScaledById(String scaledById) {
        return new ModulationRoute(
                sourceId,
                sourceOutput,
                targetId,
                targetParameter,
                amount,
                enabled,
                scaledById,
                scaledByOutput,
                transfer);
    }

    public ModulationRoute withScaledByOutput(String scaledByOutput) {
        return new ModulationRoute(
                sourceId,
                sourceOutput,
                targetId,
                targetParameter,
                amount,
                enabled,
                scaledById,
                scaledByOutput,
                transfer);
    }

    public ModulationRoute withTransfer(Integer transfer) {
        return new ModulationRoute(
                sourceId,
                sourceOutput,
                targetId,
                targetParameter,
                amount,
                enabled,
                scaledById,
                scaledByOutput,
                transfer);
    }

    public static ModulationRoute fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new ModulationRoute(
                fields.required("source_id", Decoder.STRING.minSize(1).maxSize(128)),
                fields.required("source_output", Decoder.STRING.minSize(1).maxSize(128)),
                fields.required("target_id", Decoder.STRING.minSize(1).maxSize(128)),
                fields.required("target_parameter", Decoder.STRING.minSize(1).maxSize(128)),
                fields.required("amount", Decoder.DOUBLE),
                fields.optional("enabled", Decoder.BOOLEAN, true),
                fields.optional("scaled_by_id", Decoder.STRING.minSize(1).maxSize(128), null),
                fields.optional("scaled_by_output", Decoder.STRING.minSize(1).maxSize(128), null),
                fields.optional("transfer", Decoder.INT.atLeast(0).atMost(127), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("source_id", sourceId);
        json.put("source_output", sourceOutput);
        json.put("target_id", targetId);
        json.put("target_parameter", targetParameter);
        json.put("amount", amount);
        Fields.putIfPresent(json, "enabled", enabled);
        Fields.putIfPresent(json, "scaled_by_id", scaledById);
        Fields.putIfPresent(json, "scaled_by_output", scaledByOutput);
        Fields.putIfPresent(json, "transfer", transfer);
        return json;
    }
}
