"""A transport command as the write that it stands for, with its conditions."""

from __future__ import annotations

from tonewire.guard import Edit
from tonewire.project.arguments import check_end, place_beats
from tonewire.project.state import transport_fields
from tonewire_protocol.errors import InvalidInputError, InvalidValueError
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_project import Play, Seek, SetLoop, SetMeter, SetTempo
from tonewire_protocol.models.project import TransportCommandRequest, TransportReceipt

_ARGUMENTS = {
    "seek": ("position_beats", "position"),
    "tempo": ("tempo_bpm",),
    "meter": ("numerator", "denominator"),
    "loop": ("enabled", "start_beats", "duration_beats"),
}


def refuse_stray_arguments(request: TransportCommandRequest) -> None:
    for owner, names in _ARGUMENTS.items():
        stray = [name for name in names if getattr(request, name) is not None]
        if stray and owner != request.operation:
            raise InvalidInputError(
                f"{stray[0]} belongs to {owner}, not to {request.operation}", fields=stray
            )


def carry_out(edit: Edit, request: TransportCommandRequest) -> TransportReceipt:
    edit.authorize()
    if request.expected_project_token is None:
        raise _needs(request, "expected_project_token")
    write = _write(edit, request)
    edit.require("not_recording")
    edit.write(write)
    return receipt(edit)


def _write(edit: Edit, request: TransportCommandRequest) -> HostWrite:
    match request.operation:
        case "seek":
            return Seek(position_beats=place_beats(request, edit.project))
        case "tempo":
            if request.tempo_bpm is None:
                raise _needs(request, "tempo_bpm")
            return SetTempo(tempo_bpm=request.tempo_bpm)
        case "meter":
            if request.numerator is None or request.denominator is None:
                raise _needs(request, "numerator", "denominator")
            if request.denominator.bit_count() != 1:
                raise InvalidValueError(
                    "denominator must be a power of two", fields=["denominator"]
                )
            return SetMeter(numerator=request.numerator, denominator=request.denominator)
        case "loop":
            return _loop(edit, request)
    edit.require("disarmed", "engine_active")
    return Play()


def _loop(edit: Edit, request: TransportCommandRequest) -> SetLoop:
    start, duration = request.start_beats, request.duration_beats
    if request.enabled is None:
        raise _needs(request, "enabled")
    if (start is None) != (duration is None):
        raise _needs(request, "start_beats", "duration_beats")
    if start is not None and duration is not None:
        check_end(start + duration, "start_beats", "duration_beats")
        edit.require("stopped")
    return SetLoop(enabled=request.enabled, start_beats=start, duration_beats=duration)


def _needs(request: TransportCommandRequest, *names: str) -> InvalidInputError:
    return InvalidInputError(f"{request.operation} needs {' and '.join(names)}", fields=names)


def receipt(edit: Edit) -> TransportReceipt:
    return TransportReceipt(**edit.receipt(), **transport_fields(edit))
