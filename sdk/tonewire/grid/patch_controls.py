"""Controls for a patch that came without any: its knobs and macros, and the usual ones."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator

from tonewire.grid import topology
from tonewire.grid.catalogue import DEVICE_ID, ModuleType, fold, module_types
from tonewire.grid.merging import parts_of
from tonewire.grid.parameters import find_parameter
from tonewire.grid.sounds import ParameterKey, usual_control
from tonewire_protocol.models.instrument import SoundControl, SoundDestination
from tonewire_protocol.models.patch import Patch, PatchModule

_CUTOFF_TRAVEL_SEMITONES, _DRIVE_TRAVEL_DB, _DECAY_TRAVEL = 48, 12, 0.8
_NOT_DARKENING = ("High-pass", "All-pass", "Comb")


def patch_controls(patch: Patch) -> dict[str, SoundControl]:
    """A knob keeps its name, so one called Decay is the patch's `decay`."""
    controls: dict[str, SoundControl] = {}
    seen: set[ParameterKey] = set()
    for title, target in _knobs(patch):
        if target not in seen and (control := _knob_control(patch, title, target)):
            seen.add(target)
            stem = "_".join(re.findall(r"[^\W_]+", title.casefold()))[:48] or "knob"
            taken = set(map(fold, controls))
            names = (f"{stem}_{n}" if n > 1 else stem for n in itertools.count(1))
            controls[next(name for name in names if fold(name) not in taken)] = control
    for name, travels in _usual(patch).items():
        if travels and name not in controls:
            controls[name] = usual_control(name, patch, travels)
    return controls


def _knobs(patch: Patch) -> Iterator[tuple[str, ParameterKey]]:
    """A knob without a name shows its target's."""
    parts = {part.id: part for part in parts_of(patch)}

    def title(part_id: str, parameter_id: str) -> str:
        part = parts.get(part_id)
        if part is None:
            return parameter_id
        if part.name == "Macro-4" and (label := part.texts.get(f"L{parameter_id[-1]}")):
            return label
        own = part.texts.get("LABEL") or part.label
        return own if own and parameter_id == "VALUE" else f"{own or part.name} {parameter_id}"

    for knob in patch.remote_controls:
        target = knob.target_id, knob.target_parameter
        yield knob.name or title(*target), target
    for route in patch.routes:
        knobs = {"Macro": "VALUE", "Macro-4": f"V{route.source_output[-1]}"}
        if (part := parts.get(route.source_id)) and part.name in knobs:
            yield title(part.id, knobs[part.name]), (part.id, knobs[part.name])


def _knob_control(patch: Patch, title: str, target: ParameterKey) -> SoundControl | None:
    parameter = find_parameter(patch, *target)
    if parameter is None or parameter.value is None:
        return None
    kind, value = parameter.type, float(parameter.value)
    low, high = kind.limits
    low, high = min(low, value), max(high, value)
    is_smooth = kind.kind == "float" and high > low
    scale, offset = (high - low, low) if is_smooth else (1, 0)
    return SoundControl(
        description=f"The patch's knob {title[:200]}, which moves {'.'.join(target)}.",
        unit="normalized" if is_smooth else "native",
        minimum=(low - offset) / scale,
        maximum=(high - offset) / scale,
        neutral=(value - offset) / scale,
        destinations=[
            SoundDestination(
                module_id=target[0], parameter_id=target[1], scale=scale, offset=offset
            )
        ],
    )


def _usual(patch: Patch) -> dict[str, dict[ParameterKey, float]]:
    usual: dict[str, dict[ParameterKey, float]] = {"brightness": {}, "decay": {}, "drive": {}}
    for module, kind, is_audio in _heard(patch):
        scales = {id: each.scale.id for id, each in kind.parameters.items() if each.scale}
        if kind.category == "Envelope":
            for id in ("DECAY", "RELEASE"):
                if scales.get(id) == "cube_seconds" and (native := kind.value(module.values, id)):
                    usual["decay"][module.id, id] = _DECAY_TRAVEL * native
        elif is_audio and kind.category == "Shaper" and scales.get("DRIVE") == "db":
            usual["drive"][module.id, "DRIVE"] = _DRIVE_TRAVEL_DB
        elif is_audio and scales.get("CUTOFF") == "note_hz" and kind.name not in _NOT_DARKENING:
            usual["brightness"][module.id, "CUTOFF"] = _CUTOFF_TRAVEL_SEMITONES
    return usual | {"tune": {(DEVICE_ID, "PITCH_TRANSPOSE"): 48}}


def _heard(patch: Patch) -> Iterator[tuple[PatchModule, ModuleType, bool]]:
    """Each module that reaches an Audio Out, and whether it does so as audio."""
    upstream = [(cable.target_module_id, cable.source_module_id) for cable in patch.cables]
    as_audio = [
        edge
        for edge, cable in zip(upstream, patch.cables, strict=True)
        if not cable.target_port.endswith("_IN")
    ]
    upstream += [(route.target_id, route.source_id) for route in patch.routes]
    outs = [module.id for module in patch.modules if module.name == "Audio Out"]
    ids = [part.id for part in parts_of(patch)]
    heard, audio = (topology.reached(ids, edges, outs) for edges in (upstream, as_audio))
    for module in patch.modules:
        if (
            module.id in heard
            and module.enabled
            and (kind := module_types().get(module.package_id))
        ):
            yield module, kind, module.id in audio
