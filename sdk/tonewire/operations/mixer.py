"""Gain, pan and sends."""

from __future__ import annotations

from tonewire.guard import Edit, guarded, near
from tonewire.project.arguments import one_of
from tonewire.project.controls import check_settable
from tonewire_protocol.errors import InvalidValueError, NotFoundError
from tonewire_protocol.models.host_project import MixerControl, MixFacet, SetMix
from tonewire_protocol.models.mixer import (
    MixerInspectRequest,
    MixerSetRequest,
    MixReceipt,
    MixState,
)


@guarded
def inspect(edit: Edit, request: MixerInspectRequest) -> MixState:
    return _state(edit, edit.read(MixFacet), request.track_index)


@guarded
def set(edit: Edit, request: MixerSetRequest) -> MixReceipt:
    before = edit.read(MixFacet)
    control = _control(before, request.parameter_id)
    if one_of(request, "value", "value_db") == "value_db" and control.kind == "pan":
        raise InvalidValueError("Pan has no level in dB; give value", fields=["value_db"])
    edit.check("expected_value", control.value)
    check_settable(control)

    def others_are_unchanged() -> bool:
        now = edit.read(MixFacet, track_id=before.track_id).controls
        return all(
            old is control or old.has_automation or near(new.value, old.value)
            for old, new in zip(before.controls, now, strict=False)
        )

    edit.write(
        SetMix(
            track_id=before.track_id,
            parameter_id=control.parameter_id,
            value=request.value,
            db=request.value_db,
        ),
        verify=others_are_unchanged,
    )
    after = _state(edit, edit.read(MixFacet, track_id=before.track_id), request.track_index)
    return MixReceipt(**{**vars(after), **edit.receipt()}, previous=control)


def _control(mix: MixFacet, parameter_id: str) -> MixerControl:
    for control in mix.controls:
        if control.parameter_id == parameter_id:
            return control
    choices = ", ".join(f"{each.parameter_id} ({each.name})" for each in mix.controls)
    raise NotFoundError(
        f"{mix.track_name!r} has no control {parameter_id!r}. It has: {choices}",
        fields=["parameter_id"],
    )


def _state(edit: Edit, mix: MixFacet, track_index: int) -> MixState:
    return MixState(
        **edit.result(),
        track_index=track_index,
        track_name=mix.track_name,
        mix_revision=edit.digest(mix),
        gain=_control(mix, "gain"),
        pan=_control(mix, "pan"),
        sends=[control for control in mix.controls if control.kind == "send"],
        complete=mix.complete,
        ducking=mix.ducking,
    )
