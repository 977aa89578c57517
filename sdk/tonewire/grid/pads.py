"""Any sound as a drum: tuned, and the same on every note."""

from __future__ import annotations

from tonewire.grid.builder import PatchBuilder
from tonewire.grid.catalogue import DEVICE_ID, Native, module_types
from tonewire.grid.parameters import find_parameter, with_value
from tonewire_protocol.models.instrument import Sound, SoundControl
from tonewire_protocol.models.kit import KitPad
from tonewire_protocol.models.patch import Patch, PatchAsset, PatchModule, VoiceSettings

KIT_VOICE = VoiceSettings(voices=12, steal_same_key=True, steal_fade_ms=5)
_C3 = 60
_PITCH_OUTPUTS = frozenset({("Pitch In", "OUT"), ("Note In", "PITCH_OUT")})


def pad_sound(pad: KitPad) -> Sound:
    """The pad's sound with its key tracking replaced by the pad's tuning."""
    before = pad.sound.patch
    semitones = pad.tune_semitones + before.values.get("PITCH_TRANSPOSE", 0)
    tracking = {module.id for module in before.modules if module.values.get("KEYTRACK", True)}
    key = _C3 if pad.played_note is None else pad.played_note
    stacking = before.voice.voice_stacking if before.voice else 1
    patch = with_value(before, DEVICE_ID, "PITCH_TRANSPOSE", None).model_copy(
        update={
            "modules": [_untracked(module, key - _C3, semitones) for module in before.modules],
            "assets": [
                _on_every_key(asset, key, asset.module_id in tracking)
                for asset in before.assets
                if not asset.zone or asset.zone.low_key <= key <= asset.zone.high_key
            ],
            "voice": KIT_VOICE.model_copy(update={"voice_stacking": stacking}),
        }
    )
    patch = _with_tuned_subs(_with_fixed_pitch(patch, key - _C3), semitones)
    if pad.played_note is not None:
        patch = patch.model_copy(update={"voice": before.voice})
    controls = pad.sound.controls
    if semitones or key != _C3:
        controls = {name: _following(each, before, patch) for name, each in controls.items()}
    return pad.sound.model_copy(update={"patch": patch, "controls": controls})


def _untracked(module: PatchModule, above_c3: int, semitones: float) -> PatchModule:
    kind = module_types().get(module.package_id)
    if kind is None or "KEYTRACK" not in kind.parameters:
        return module
    tracks = kind.value(module.values, "KEYTRACK") or 0
    is_switch = kind.parameters["KEYTRACK"].kind == "boolean"
    values: dict[str, Native] = {**module.values, "KEYTRACK": False if is_switch else 0.0}
    # A fixed oscillator is tuned too, as it would be in a recording of the drum.
    move = above_c3 * tracks + semitones * (1 if kind.category == "Oscillator" else tracks)
    for parameter in map(kind.parameters.get, ("PITCH", "CUTOFF", "CUTOFF2") if move else ()):
        if parameter:
            moved = (kind.value(module.values, parameter.id) or 0) + move
            values[parameter.id] = float(min(max(moved, parameter.minimum), parameter.maximum))
    return module.model_copy(update={"values": values})


def _on_every_key(asset: PatchAsset, key: int, tracks: bool) -> PatchAsset:
    if (zone := asset.zone) is None:
        return asset
    semitones = zone.tune_semitones + tracks * zone.key_tracking * (key - zone.root_key)
    everywhere = {"low_key": 0, "high_key": 127, "key_tracking": 0.0, "tune_semitones": semitones}
    return asset.model_copy(update={"zone": zone.model_copy(update=everywhere)})


def _with_fixed_pitch(patch: Patch, above_c3: int) -> Patch:
    """Whatever is cabled to the note's pitch is given a constant instead."""
    names = {module.id: module.name for module in patch.modules}
    listeners = [
        (cable.target_module_id, cable.target_port)
        for cable in patch.cables
        if (names.get(cable.source_module_id), cable.source_port) in _PITCH_OUTPUTS
    ]
    if not listeners:
        return patch
    builder = PatchBuilder.editing(patch)
    pitch = builder.add("Pitch", label="Pad's note", VALUE=float(above_c3)).id
    fixed = {"source_module_id": pitch, "source_port": "OUT"}
    cables = [
        cable.model_copy(update=fixed)
        if (cable.target_module_id, cable.target_port) in listeners
        else cable
        for cable in patch.cables
    ]
    return builder.build().model_copy(update={"cables": cables})


def _with_tuned_subs(patch: Patch, semitones: float) -> Patch:
    """A Sub has no pitch knob, so it is tuned by a cable."""
    cabled = {cable.target_module_id for cable in patch.cables if cable.target_port == "PITCH_IN"}
    subs = [each.id for each in patch.modules if each.name == "Sub" and each.id not in cabled]
    if not subs or not semitones:
        return patch
    builder = PatchBuilder.editing(patch)
    tuning = builder.add("Pitch", label="Pad's tuning", VALUE=float(semitones))
    for id in subs:
        tuning >> builder[id].set(PITCH_MOD=1.0)["PITCH_IN"]
    return builder.build()


def _following(control: SoundControl, before: Patch, after: Patch) -> SoundControl:
    """The control, about the values that tuning has given its parameters."""
    destinations = []
    for to in control.destinations:
        old, new = (find_parameter(each, to.module_id, to.parameter_id) for each in (before, after))
        move = (new.value or 0) - (old.value or 0) if old and new else 0
        destinations.append(to.model_copy(update={"offset": to.offset + move}))
    return control.model_copy(update={"destinations": destinations})
