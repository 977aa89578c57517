"""What playing a patch approximates, and what keeps it from being played."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tonewire.grid.catalogue import module_types
from tonewire.render.media import LoadedPatch, has_audio_in
from tonewire_protocol.errors import UnsupportedError

if TYPE_CHECKING:
    from tonewire.render.circuit import Circuit
    from tonewire_protocol.models.patch import Patch

_WITHOUT_EFFECT = frozenset(
    [
        "AFFECT_VOICE_LIFETIME",
        "MUTE_WHEN_STOPPED",
        "FREERUN",
        "SCROLL_Y",
        "ZOOM_Y",
        "RESET_NOTE",
        "SILENCE_THRESHOLD",
        "HOLD_TIME",
        "USE_NOTE_INPUT",
    ]
)
"""Parameters that only change the panel, a stopped transport, or what is handled elsewhere."""
_DISPLAYS = ("Oscilloscope", "VU Meter")


class Findings:
    """Gathered over every circuit that is read from one patch."""

    def __init__(self, patch: Patch) -> None:
        self._patch = patch
        self._circuits: list[Circuit] = []

    def add(self, circuit: Circuit) -> None:
        self._circuits.append(circuit)

    def refuse_what_cannot_play(self) -> None:
        name = self._patch.name or "This patch"
        if self._patch.kind == "note":
            raise UnsupportedError(
                f"{name} is a Note Grid, which makes notes for another device and no sound.",
                next_step="Choose a Poly or FX Grid, or play this one in Bitwig.",
            )
        has_input = isinstance(self._patch, LoadedPatch) and self._patch.input_audio
        if self._patch.kind == "fx" and not has_input and has_audio_in(self._patch):
            raise UnsupportedError(
                f"{name} is an FX Grid, which works on what another device plays.",
                next_step="Render it by itself, with a file to work on in audio_path (--audio).",
            )
        reasons = {
            self._reason(circuit, part_id): None
            for circuit in self._circuits
            for part_id in circuit.unsupported
        }
        if reasons:
            raise UnsupportedError(
                f"{name} cannot be played here: {'; '.join(sorted(reasons))}.",
                next_step="Replace or disconnect what is named, or play the patch in Bitwig.",
            )

    def approximations(self) -> list[str]:
        found = {note for circuit in self._circuits for note in circuit.approximations}
        heard = {part_id for circuit in self._circuits for part_id in circuit.heard}
        read = {parameter for circuit in self._circuits for parameter in circuit.read}
        routed = {(route.target_id, route.target_parameter) for route in self._patch.routes}
        for module in self._patch.modules:
            kind = module_types().get(module.package_id)
            if not kind or not module.enabled or module.id not in heard or kind.name in _DISPLAYS:
                continue
            for parameter in kind.parameters.values():
                key = module.id, parameter.id
                stored = kind.value(module.values, parameter.id)
                is_set = key in routed or abs((stored or 0) - (parameter.default or 0)) > 1e-3
                if is_set and key not in read and parameter.id not in _WITHOUT_EFFECT:
                    found.add(f"{kind.name}: {parameter.id} has no effect here")
        found.update(self._unknown_ports(heard))
        for part in self._patch.unavailable:
            if part.module_id in heard:
                found.add(f"{part.what}: {part.reason}")
        return sorted(found)

    def _unknown_ports(self, heard: set[str]) -> Iterator[str]:
        kinds = {m.id: module_types().get(m.package_id) for m in self._patch.modules}
        for cable in (each for each in self._patch.cables if each.target_module_id in heard):
            source, target = kinds.get(cable.source_module_id), kinds.get(cable.target_module_id)
            if source and source.output(cable.source_port) not in source.outputs:
                yield f"{source.name}: its output {cable.source_port} is unknown"
            if target and cable.target_port not in target.inputs:
                yield f"{target.name}: its input {cable.target_port} is unknown, and has no effect"

    def _reason(self, circuit: Circuit, part_id: str) -> str:
        part = circuit.parts[part_id]
        kind = module_types().get(part.package_id)
        is_module = any(module.id == part_id for module in self._patch.modules)
        what = f"the {'module' if is_module else 'modulator'} {kind.name if kind else part.name}"
        for asset in self._patch.assets:
            fault = circuit.media.faults.get(asset)
            if asset.module_id == part_id and (fault or not asset.zone):
                content = f'{asset.kind} "{asset.name}"' if asset.name else asset.kind
                return f"{what} needs its {content}, which {fault or 'is not read'}"
        if kind and kind.assets:
            return f"{what} needs a {kind.assets[0].lower()}, which a preset holds"
        return f"{what} is not supported"
