// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A Poly, FX or Note Grid with everything that decides how it sounds.
 *
 * @param name The preset or device name.
 * @param kind Which Grid device holds the patch.
 * @param modules The modules, in stored order.
 * @param cables The cables. An input has at most one.
 * @param modulators The device's modulators, which sit outside the cable graph.
 * @param routes Modulation from modules and from modulators to parameters.
 * @param remoteControls The knobs on the device's remote control pages.
 * @param voice How notes become voices. Left out, Bitwig's defaults apply.
 * @param values The device's own parameters, such as {@code OUTPUT}, {@code PITCH_TRANSPOSE}, {@code LENGTH} and {@code
 *     TIMEBASE}.
 * @param assets Samples, wavetables and curves that modules hold or point at.
 * @param devices Other devices in the Grid's own slots, before and after it.
 * @param unavailable What the source holds that this description does not.
 * @param source The Bitwig file that it came from. Presets are written as edits of that, so nothing is lost.
 */
public record Patch(
        String name,
        GridKind kind,
        List<PatchModule> modules,
        List<Cable> cables,
        List<Modulator> modulators,
        List<ModulationRoute> routes,
        List<RemoteControl> remoteControls,
        VoiceSettings voice,
        Map<String, Object> values,
        List<PatchAsset> assets,
        List<SlotDevice> devices,
        List<UnavailablePart> unavailable,
        KeptFile source) implements Message {
    /** Leaves out all that is optional. */
    public Patch(List<PatchModule> modules, List<Cable> cables) {
        this(
                "",
                GridKind.POLY,
                modules,
                cables,
                List.of(),
                List.of(),
                List.of(),
                null,
                Map.of(),
                List.of(),
                List.of(),
                List.of(),
                null);
    }

    public Patch withName(String name) {
        return new Patch(
                name,
                kind,
                modules,
                cables,
                modulators,
                routes,
                remoteControls,
                voice,
                values,
                assets,
                devices,
                unavailable,
                source);
    }

    public Patch withKind(GridKind kind) {
        return new Patch(
                name,
                kind,
                modules,
                cables,
                modulators,
                routes,
                remoteControls,
                voice,
                values,
                assets,
                devices,
                unavailable,
                source);
    }

    public Patch withModules(List<PatchModule> modules) {
        return new Patch(
                name,
                kind,
                modules,
                cables,
                modulators,
                routes,
                remoteControls,
                voice,
                values,
                assets,
                devices,
                unavailable,
                source);
    }

    public Patch withCables(List<Cable> cables) {
        return new Patch(
                name,
                kind,
                modules,
                cables,
                modulators,
                routes,
                remoteControls,
                voice,
                values,
                assets,
                devices,
                unavailable,
                source);
    }

    public Patch withModulators(List<Modulator> modulators) {
        return new Patch(
                name,
                kind,
                modules,
                cables,
                modulators,
                routes,
                remoteControls,
                voice,
                values,
                assets,
                devices,
                unavailable,
                source);
    }

    public Patch withRoutes(List<ModulationRoute> routes) {
        return new Patch(
                name,
                kind,
                modules,
                cables,
                modulators,
                routes,
                remoteControls,
                voice,
                values,
                assets,
                devices,
                unavailable,
                source);
    }

    public Patch withRemoteControls(List<RemoteControl> remoteControls) {
        return new Patch(
                name,
                kind,
                modules,
                cables,
                modulators,
                routes,
                remoteControls,
                voice,
                values,
                assets,
                devices,
                unavailable,
                source);
    }

    public Patch withVoice(VoiceSettings voice) {
        return new Patch(
                name,
                kind,
                modules,
                cables,
                modulators,
                routes,
                remoteControls,
                voice,
                values,
                assets,
                devices,
                unavailable,
                source);
    }

    public Patch withValues(Map<String, Object> values) {
        return new Patch(
                name,
                kind,
                modules,
                cables,
                modulators,
                routes,
                remoteControls,
                voice,
                values,
                assets,
                devices,
                unavailable,
                source);
    }

    public Patch withAssets(List<PatchAsset> assets) {
        return new Patch(
                name,
                kind,
                modules,
                cables,
                modulators,
                routes,
                remoteControls,
                voice,
                values,
                assets,
                devices,
                unavailable,
                source);
    }

    public Patch withDevices(List<SlotDevice> devices) {
        return new Patch(
                name,
                kind,
                modules,
                cables,
                modulators,
                routes,
                remoteControls,
                voice,
                values,
                assets,
                devices,
                unavailable,
                source);
    }

    public Patch withUnavailable(List<UnavailablePart> unavailable) {
        return new Patch(
                name,
                kind,
                modules,
                cables,
                modulators,
                routes,
                remoteControls,
                voice,
                values,
                assets,
                devices,
                unavailable,
                source);
    }

    public Patch withSource(KeptFile source) {
        return new Patch(
                name,
                kind,
                modules,
                cables,
                modulators,
                routes,
                remoteControls,
                voice,
                values,
                assets,
                devices,
                unavailable,
                source);
    }

    public static Patch fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new Patch(
                fields.optional("name", Decoder.STRING.maxSize(1024), ""),
                fields.optional("kind", Decoder.choice(GridKind.class), GridKind.POLY),
                fields.required("modules", Decoder.list(PatchModule::fromJson).maxSize(4096)),
                fields.required("cables", Decoder.list(Cable::fromJson).maxSize(16384)),
                fields.optional("modulators", Decoder.list(Modulator::fromJson).maxSize(1024), List.of()),
                fields.optional("routes", Decoder.list(ModulationRoute::fromJson).maxSize(16384), List.of()),
                fields.optional("remote_controls", Decoder.list(RemoteControl::fromJson).maxSize(4096), List.of()),
                fields.optional("voice", VoiceSettings::fromJson, null),
                fields.optional("values", Decoder.map(Decoder.ANY), Map.of()),
                fields.optional("assets", Decoder.list(PatchAsset::fromJson).maxSize(4096), List.of()),
                fields.optional("devices", Decoder.list(SlotDevice::fromJson).maxSize(1024), List.of()),
                fields.optional("unavailable", Decoder.list(UnavailablePart::fromJson).maxSize(16384), List.of()),
                fields.optional("source", KeptFile::fromJson, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        Fields.putIfPresent(json, "name", name);
        Fields.putIfPresent(json, "kind", kind);
        json.put("modules", modules);
        json.put("cables", cables);
        Fields.putIfPresent(json, "modulators", modulators);
        Fields.putIfPresent(json, "routes", routes);
        Fields.putIfPresent(json, "remote_controls", remoteControls);
        Fields.putIfPresent(json, "voice", voice);
        Fields.putIfPresent(json, "values", values);
        Fields.putIfPresent(json, "assets", assets);
        Fields.putIfPresent(json, "devices", devices);
        Fields.putIfPresent(json, "unavailable", unavailable);
        Fields.putIfPresent(json, "source", source);
        return json;
    }
}
