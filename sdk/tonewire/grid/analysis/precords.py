"""Connections that are built into modules and switched by a parameter."""

from __future__ import annotations

from typing import Literal, NamedTuple

from tonewire.grid.analysis.wiring import Wiring
from tonewire_protocol.models.design import Precord


class _Rule(NamedTuple):
    parameter_id: str
    source: Literal["pitch", "gate", "velocity", "phase", "notes"]
    effect: str
    only: str | None = None


_RULES = (
    _Rule("KEYTRACK", "pitch", "Pitch or cutoff follows the note."),
    _Rule("GATE", "gate", "Every note starts the envelope."),
    _Rule("RETRIGGER", "gate", "Every note restarts the cycle."),
    _Rule("NOTE_TRIGGER", "gate", "Every note draws a new random value."),
    _Rule("USE_VELOCITY", "velocity", "Velocity sets the level."),
    _Rule("DEPTH", "velocity", "Velocity scales the signal.", only="Velo Mult"),
    _Rule("DEVICE_PHASE", "phase", "Steps follow the device's clock."),
    _Rule("USE_NOTE_INPUT", "notes", "Held notes choose the scale."),
)


def precords(wiring: Wiring) -> list[Precord]:
    found = []
    for rule in _RULES:
        module_ids = [
            id
            for id in wiring.modules
            if wiring.value(id, rule.parameter_id)
            and rule.only in (None, wiring.name(id))
            # Vowels stores a key tracking amount that it does not use.
            and wiring.name(id) != "Vowels"
        ]
        if module_ids:
            found.append(
                Precord(
                    source=rule.source,
                    parameter_id=rule.parameter_id,
                    effect=rule.effect,
                    module_ids=module_ids,
                )
            )
    return found
