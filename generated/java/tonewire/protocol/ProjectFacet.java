// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What the project token covers. Its digest is that token.
 *
 * @param documentId Changes when another project comes to the front.
 * @param name The project's name.
 * @param tempoBpm The present tempo.
 * @param meterNumerator The present meter's beats in a bar.
 * @param meterDenominator The present meter's beat unit.
 * @param loopEnabled Whether the arranger loops.
 * @param loopStartBeats Where the arranger's loop starts.
 * @param loopDurationBeats How long the arranger's loop is.
 * @param selectedTrackId A host's own id for a track, device, clip, note, point or marker.
 * @param trackCount How many tracks there are, whether or not the host can address them all.
 * @param inventory Changes whenever anything in the {@code tracks} facet does.
 */
public record ProjectFacet(
        String documentId,
        String name,
        double tempoBpm,
        int meterNumerator,
        int meterDenominator,
        boolean loopEnabled,
        double loopStartBeats,
        double loopDurationBeats,
        String selectedTrackId,
        int trackCount,
        String inventory) implements HostState {
    public static final String KIND = "project";

    /** Leaves out all that is optional. */
    public ProjectFacet(
            String documentId,
            String name,
            double tempoBpm,
            int meterNumerator,
            int meterDenominator,
            boolean loopEnabled,
            double loopStartBeats,
            double loopDurationBeats,
            int trackCount,
            String inventory) {
        this(
                documentId,
                name,
                tempoBpm,
                meterNumerator,
                meterDenominator,
                loopEnabled,
                loopStartBeats,
                loopDurationBeats,
                null,
                trackCount,
                inventory);
    }

    public ProjectFacet withDocumentId(String documentId) {
        return new ProjectFacet(
                documentId,
                name,
                tempoBpm,
                meterNumerator,
                meterDenominator,
                loopEnabled,
                loopStartBeats,
                loopDurationBeats,
                selectedTrackId,
                trackCount,
                inventory);
    }

    public ProjectFacet withName(String name) {
        return new ProjectFacet(
                documentId,
                name,
                tempoBpm,
                meterNumerator,
                meterDenominator,
                loopEnabled,
                loopStartBeats,
                loopDurationBeats,
                selectedTrackId,
                trackCount,
                inventory);
    }

    public ProjectFacet withTempoBpm(double tempoBpm) {
        return new ProjectFacet(
                documentId,
                name,
                tempoBpm,
                meterNumerator,
                meterDenominator,
                loopEnabled,
                loopStartBeats,
                loopDurationBeats,
                selectedTrackId,
                trackCount,
                inventory);
    }

    public ProjectFacet withMeterNumerator(int meterNumerator) {
        return new ProjectFacet(
                documentId,
                name,
                tempoBpm,
                meterNumerator,
                meterDenominator,
                loopEnabled,
                loopStartBeats,
                loopDurationBeats,
                selectedTrackId,
                trackCount,
                inventory);
    }

    public ProjectFacet withMeterDenominator(int meterDenominator) {
        return new ProjectFacet(
                documentId,
                name,
                tempoBpm,
                meterNumerator,
                meterDenominator,
                loopEnabled,
                loopStartBeats,
                loopDurationBeats,
                selectedTrackId,
                trackCount,
                inventory);
    }

    public ProjectFacet withLoopEnabled(boolean loopEnabled) {
        return new ProjectFacet(
                documentId,
                name,
                tempoBpm,
                meterNumerator,
                meterDenominator,
                loopEnabled,
                loopStartBeats,
                loopDurationBeats,
                selectedTrackId,
                trackCount,
                inventory);
    }

    public ProjectFacet withLoopStartBeats(double loopStartBeats) {
        return new ProjectFacet(
                documentId,
                name,
                tempoBpm,
                meterNumerator,
                meterDenominator,
                loopEnabled,
                loopStartBeats,
                loopDurationBeats,
                selectedTrackId,
                trackCount,
                inventory);
    }

    public ProjectFacet withLoopDurationBeats(double loopDurationBeats) {
        return new ProjectFacet(
                documentId,
                name,
                tempoBpm,
                meterNumerator,
                meterDenominator,
                loopEnabled,
                loopStartBeats,
                loopDurationBeats,
                selectedTrackId,
                trackCount,
                inventory);
    }

    public ProjectFacet withSelectedTrackId(String selectedTrackId) {
        return new ProjectFacet(
                documentId,
                name,
                tempoBpm,
                meterNumerator,
                meterDenominator,
                loopEnabled,
                loopStartBeats,
                loopDurationBeats,
                selectedTrackId,
                trackCount,
                inventory);
    }

    public ProjectFacet withTrackCount(int trackCount) {
        return new ProjectFacet(
                documentId,
                name,
                tempoBpm,
                meterNumerator,
                meterDenominator,
                loopEnabled,
                loopStartBeats,
                loopDurationBeats,
                selectedTrackId,
                trackCount,
                inventory);
    }

    public ProjectFacet withInventory(String inventory) {
        return new ProjectFacet(
                documentId,
                name,
                tempoBpm,
                meterNumerator,
                meterDenominator,
                loopEnabled,
                loopStartBeats,
                loopDurationBeats,
                selectedTrackId,
                trackCount,
                inventory);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static ProjectFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new ProjectFacet(
                fields.required("document_id", Decoder.STRING),
                fields.required("name", Decoder.STRING),
                fields.required("tempo_bpm", Decoder.DOUBLE),
                fields.required("meter_numerator", Decoder.INT),
                fields.required("meter_denominator", Decoder.INT),
                fields.required("loop_enabled", Decoder.BOOLEAN),
                fields.required("loop_start_beats", Decoder.DOUBLE),
                fields.required("loop_duration_beats", Decoder.DOUBLE),
                fields.optional("selected_track_id", Decoder.STRING.minSize(1).maxSize(200), null),
                fields.required("track_count", Decoder.INT),
                fields.required("inventory", Decoder.STRING)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("document_id", documentId);
        json.put("name", name);
        json.put("tempo_bpm", tempoBpm);
        json.put("meter_numerator", meterNumerator);
        json.put("meter_denominator", meterDenominator);
        json.put("loop_enabled", loopEnabled);
        json.put("loop_start_beats", loopStartBeats);
        json.put("loop_duration_beats", loopDurationBeats);
        Fields.putIfPresent(json, "selected_track_id", selectedTrackId);
        json.put("track_count", trackCount);
        json.put("inventory", inventory);
        return json;
    }
}
