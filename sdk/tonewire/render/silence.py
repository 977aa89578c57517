"""Find out why a patch made no sound, by listening further and further upstream."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from tonewire.render.wiring import is_audio_out

if TYPE_CHECKING:
    from tonewire_protocol.models.patch import Cable, Patch, PatchModule

_MOST_PROBES = 40
_TURNED_DOWN = 0.1
_VALVES = ("VALUE", "DRIVE", "PROBABILITY")
_SILENT_SOURCES = {
    "Audio In": "needs audio, from audio_path",
    "Audio Sidechain": "needs audio from outside the Grid",
    "Trigger": "waits to be pressed",
    "Button": "is switched off",
    "Key On": "waits for another note",
    "CC In": "waits for its controller, from mod_wheel or a MIDI file",
}


def why_silent(patch: Patch, sounds: Callable[[Patch], bool]) -> str:
    """`sounds` plays a patch as the silent one was played."""
    outputs = {module.id for module in patch.modules if is_audio_out(module)}
    into_outputs = [cable for cable in patch.cables if cable.target_module_id in outputs]
    if not into_outputs:
        steers = patch.devices and any(module.name == "Modulator Out" for module in patch.modules)
        role = "; it only modulates the devices in its slots" if steers else ""
        return f"no cable reaches an Audio Out{role}"
    if patch.values.get("OUTPUT", 1) < _TURNED_DOWN:
        return "the device's OUTPUT is turned down"
    out = into_outputs[0]
    rest = [cable for cable in patch.cables if cable not in into_outputs]
    probed = {out.source_module_id}

    def is_dead(cable: Cable) -> bool:
        if cable.source_module_id in probed or len(probed) > _MOST_PROBES:
            return False
        probed.add(cable.source_module_id)
        tap = cable.model_copy(update=out.model_dump(include={"target_module_id", "target_port"}))
        return not sounds(patch.model_copy(update={"cables": [*rest, tap]}))

    dead: Cable | None = out
    while dead:
        last = dead.source_module_id
        feeds = [
            cable
            for cable in rest
            if cable.target_module_id == last and cable.target_port.startswith(("IN", "GATE_IN"))
        ]
        dead = next(filter(is_dead, feeds), None)
    module = next(module for module in patch.modules if module.id == last)
    if not feeds and module.name in _SILENT_SOURCES:
        return f"{module.name} ({module.id}) {_SILENT_SOURCES[module.name]}"
    return f"its signal stops at {module.name} ({module.id}){_steered_by(patch, module)}"


def _steered_by(patch: Patch, module: PatchModule) -> str:
    """The controls that a player would move to open it."""
    modulators = {modulator.id: modulator for modulator in patch.modulators}
    controls = {name: "is 0" for name in _VALVES if module.values.get(name) == 0}
    for route in patch.routes:
        source = modulators.get(route.source_id)
        if source and route.target_id == module.id:
            name = f"the {source.name} modulator ({source.id})"
            if source.name == "MIDI" and not source.values.get("MESSAGE"):
                number = round(source.values.get("CC", 0))
                name = "mod_wheel" if number == 1 else f"MIDI controller {number}"
            controls[route.target_parameter] = f"follows {name}"
    return f", whose {' and '.join(map(' '.join, controls.items()))}" if controls else ""
