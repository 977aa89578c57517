"""Wiring that is allowed but unlikely to do what was meant."""

from __future__ import annotations

from collections.abc import Iterator

from tonewire.grid.analysis.wiring import Wiring
from tonewire_protocol.models.design import GridWarning

# These inputs pass through a depth knob that starts at zero.
_DEPTH_OF_INPUT = {
    "PITCH_IN": "PITCH_MOD",
    "PHASE_IN": "PHASE_MOD",
    "MOD_IN": "CUTOFF_MOD",
    "RATE_IN": "RATE_MOD",
    "VOWEL_IN": "VOWEL_MOD",
    "TABLE_IN": "TABLE_MOD",
}


def warnings(wiring: Wiring) -> list[GridWarning]:
    return [*_about_the_whole(wiring), *_about_modules(wiring)]


def disconnected_output_inputs(wiring: Wiring) -> list[tuple[str, str]]:
    """An output module's first input is the one that it cannot do without."""
    needed = ((id, wiring.kinds[id].inputs[0]) for id in wiring.outputs)
    return [port for port in needed if port not in wiring.incoming]


def _about_the_whole(wiring: Wiring) -> Iterator[GridWarning]:
    patch = wiring.patch
    if not wiring.outputs:
        usual = "a Note Out" if patch.kind == "note" else "an Audio Out"
        message = f"Nothing leaves the Grid. Cable the last module into {usual}."
        yield GridWarning(code="no_output", message=message, module_ids=[])
    elif wiring.orphans:
        message = "No cable or route leads from these modules to an output."
        yield GridWarning(code="orphans", message=message, module_ids=wiring.orphans)
    for id, port in disconnected_output_inputs(wiring):
        message = f"{id}.{port} has no cable."
        yield GridWarning(code="disconnected_output", message=message, module_ids=[id])
    for loop in wiring.loops:
        message = "These modules feed one another. Whether that is stable has not been checked."
        yield GridWarning(code="feedback", message=message, module_ids=loop)
    is_polyphonic = patch.kind == "poly" and patch.voice is not None and patch.voice.voices > 1
    if is_polyphonic and not any(
        wiring.value(id, "AFFECT_VOICE_LIFETIME") for id in wiring.modules
    ):
        message = "No module keeps a voice alive. Add an envelope, or set AFFECT_VOICE_LIFETIME."
        yield GridWarning(code="no_voice_lifetime", message=message, module_ids=[])
    if off := [m.id for m in patch.modules if not m.enabled and m.id in wiring.active]:
        message = "These modules lead to an output but are switched off."
        yield GridWarning(code="switched_off", message=message, module_ids=off)


def _about_modules(wiring: Wiring) -> Iterator[GridWarning]:
    for (id, port), cable in wiring.incoming.items():
        depth = _DEPTH_OF_INPUT.get(port, "")
        is_the_note = wiring.name(cable.source_module_id) in ("Pitch In", "Gate In", "Phase In")
        if wiring.value(id, depth) == 0 and (id, depth) not in wiring.modulated:
            message = f"The cable into {id}.{port} does nothing while {depth} is 0."
            yield GridWarning(code="no_depth", message=message, module_ids=[id])
        elif port == "PITCH_IN" and is_the_note and wiring.value(id, "KEYTRACK"):
            message = f"{id} gets the note's pitch twice. Switch its KEYTRACK off."
            yield GridWarning(code="double_pitch", message=message, module_ids=[id])
        elif port == "PHASE_IN" and not is_the_note and wiring.value(id, "DEVICE_PHASE"):
            message = f"The cable into {id}.PHASE_IN is ignored until DEVICE_PHASE is off."
            yield GridWarning(code="phase_ignored", message=message, module_ids=[id])
        elif port == "GATE_IN" and not is_the_note and wiring.value(id, "GATE"):
            message = f"Every note fires {id} as well as its cable. Switch its GATE off."
            yield GridWarning(code="double_gate", message=message, module_ids=[id])
    for id, kind in wiring.kinds.items():
        is_used_as_amplifier = "MOD_OUT" in kind.outputs and (id, "OUT") in wiring.outgoing
        if is_used_as_amplifier and (id, "IN") not in wiring.incoming:
            message = f"{id}.OUT is its IN shaped, and IN has no cable. The envelope is MOD_OUT."
            yield GridWarning(code="empty_envelope", message=message, module_ids=[id])
