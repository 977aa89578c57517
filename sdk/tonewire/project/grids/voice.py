"""A Grid's voice settings, with the revision that guards them."""

import hashlib
from typing import get_args

from pydantic import ValidationError

from tonewire.grid.scales import SCALES
from tonewire.guard import Edit
from tonewire.project.grids.graph import is_automated, require_static, write_patch
from tonewire_protocol.errors import InvalidValueError
from tonewire_protocol.models.graph import (
    VoiceGuards,
    VoiceParameter,
    VoiceReceipt,
    VoiceSetRequest,
    VoiceState,
    VoiceStateRequest,
)
from tonewire_protocol.models.host_devices import SelectionFacet
from tonewire_protocol.models.host_grid import GridFacet
from tonewire_protocol.models.patch import MonoMode, NotePriority, RetriggerMode, VoiceSettings

MAX_GLIDE_MS = 500
_GLIDE = ("device", "GLIDE_TIME")
_CHOICES: dict[VoiceParameter, str] = {
    "voices": "1 to 64",
    "voice_stacking": "1 to 16",
    "mono_mode": ", ".join(get_args(MonoMode.__value__)),
    "retrigger_mode": ", ".join(get_args(RetriggerMode.__value__)),
    "note_priority": ", ".join(get_args(NotePriority.__value__)),
    "legato_glide": "true, false",
    "glide_ms": f"0 to {MAX_GLIDE_MS}",
}


def state(edit: Edit, request: VoiceStateRequest) -> VoiceState:
    grid, glide_ms = edit.read(GridFacet), request.glide_ms
    native = None if glide_ms is None else SCALES["cube_seconds"].to_native(glide_ms / 1000)
    return VoiceState(
        **edit.result(),
        **dict(_guards(edit, grid)),
        choices={str(name): choices for name, choices in _CHOICES.items()},
        glide_automated=is_automated(grid, *_GLIDE),
        resolved_glide_native=native,
    )


def set_one(edit: Edit, request: VoiceSetRequest) -> VoiceReceipt:
    grid, name = edit.read(GridFacet), request.parameter
    guards = _guards(edit, grid)
    edit.check("expected_voice_revision", guards.voice_revision)
    refusal = InvalidValueError(
        f"{name} cannot be {request.value!r}. It takes {_CHOICES[name]}.", fields=["value"]
    )
    try:
        # No choice is named by digits, so they are a number that was sent as text.
        is_digits = isinstance(request.value, str) and request.value.isdecimal()
        value = int(request.value) if is_digits else request.value
        voice = VoiceSettings.model_validate({**dict(guards.voice), name: value})
    except ValidationError:
        raise refusal from None
    if name == "glide_ms":
        require_static(grid, *_GLIDE)
        if voice.glide_ms > MAX_GLIDE_MS:
            raise refusal
    changed = grid.patch.model_copy(update={"voice": voice})
    now = write_patch(edit, grid, grid.patch if voice == guards.voice else changed)
    return VoiceReceipt(**edit.receipt(), state=_guards(edit, now) if now else None)


def _guards(edit: Edit, grid: GridFacet) -> VoiceGuards:
    voice = grid.patch.voice or VoiceSettings()
    state = f"{edit.scope}/{grid.graph_id}/{voice.model_dump_json()}"
    return VoiceGuards(
        voice=voice,
        selection_token=edit.digest(edit.read(SelectionFacet)),
        voice_revision=hashlib.sha256(state.encode()).hexdigest(),
    )
