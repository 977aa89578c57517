"""A stored shaping session: its revisions, and turning the controls for one at most once."""

from __future__ import annotations

import secrets
from typing import Any

from tonewire.dispatch.context import Context
from tonewire.guard import Edit, near
from tonewire.project import shaping
from tonewire.project.controls import PageIdentity, exposed, prepare
from tonewire.system.once import move_on
from tonewire.system.store import Store
from tonewire_protocol.base import Model
from tonewire_protocol.errors import (
    ConsumedError,
    EmptyError,
    PreconditionError,
    StaleStateError,
    TonewireError,
)
from tonewire_protocol.models.host_devices import RemoteControlsFacet
from tonewire_protocol.models.shaping import (
    ShapingApplyRequest,
    ShapingChange,
    ShapingComposeRequest,
    ShapingInputs,
    ShapingReceipt,
    ShapingSession,
    ShapingStartRequest,
    ShapingStatusRequest,
    ShapingUndoRequest,
)

_KIND = "shaping session"
_LIFETIME_SECONDS = 24 * 60 * 60
_COMPOSE_AGAIN = "Call grid_shape_compose, and review its preview."


class _Stored(Model):
    session: ShapingSession
    identity: PageIdentity
    baseline: dict[int, float]
    """Where the controls were when the latest revision was composed."""
    applied: list[ShapingChange]
    """What undo would take back."""

    def changed(self, applied: list[ShapingChange], **session: Any) -> _Stored:
        return self.model_copy(
            update={"applied": applied, "session": self.session.model_copy(update=session)}
        )


def start(edit: Edit, request: ShapingStartRequest) -> ShapingSession:
    stored = _preview(edit, ShapingInputs(**vars(request)), secrets.token_hex(8), 1)
    edit.context.store.put(
        _KIND, stored.session.session_id, stored, lifetime_seconds=_LIFETIME_SECONDS
    )
    return stored.session


def compose(edit: Edit, request: ShapingComposeRequest) -> ShapingSession:
    earlier = edit.context.store.get(_KIND, request.session_id, _Stored)
    earlier.identity.check_selected(edit, "session")
    session = earlier.session
    inputs = session.inputs.model_copy(update=request.model_dump(exclude={"session_id"}))
    stored = _preview(edit, inputs, session.session_id, session.revision + 1)
    stored = stored.changed(earlier.applied, applied_revision=session.applied_revision)
    _replace(edit.context.store, earlier, stored)
    return stored.session


def status(context: Context, request: ShapingStatusRequest) -> ShapingSession:
    return context.store.get(_KIND, request.session_id, _Stored).session


def apply(edit: Edit, request: ShapingApplyRequest) -> ShapingReceipt:
    stored = edit.context.store.get(_KIND, request.session_id, _Stored)
    session = stored.session
    if request.revision != session.revision:
        raise StaleStateError(
            f"The session is at revision {session.revision}, not {request.revision}",
            fields=["revision"],
            next_step="Review the latest with grid_shape_status.",
        )
    if session.status != "preview":
        raise ConsumedError(f"Revision {session.revision} has been used", next_step=_COMPOSE_AGAIN)
    if not session.changes:
        raise PreconditionError("This revision moves nothing", next_step=_COMPOSE_AGAIN)
    _check_positions(edit, stored, stored.baseline, "the preview")
    done = stored.changed(session.changes, status="applied", applied_revision=session.revision)
    return _turn(edit, stored, done, {change.index: change.after for change in session.changes})


def undo(edit: Edit, request: ShapingUndoRequest) -> ShapingReceipt:
    stored = edit.context.store.get(_KIND, request.session_id, _Stored)
    if not stored.applied:
        raise PreconditionError(
            "This session has no applied revision to take back",
            next_step="Read the device's state.",
        )
    _check_positions(edit, stored, {each.index: each.after for each in stored.applied}, "the apply")
    session = stored.session
    is_latest = session.applied_revision == session.revision
    done = stored.changed(
        [], status="undone" if is_latest else session.status, applied_revision=None
    )
    return _turn(edit, stored, done, {change.index: change.before for change in stored.applied})


def _preview(edit: Edit, inputs: ShapingInputs, session_id: str, revision: int) -> _Stored:
    if not ((inputs.brief or "").strip() or inputs.style or inputs.preset or inputs.controls):
        raise EmptyError("Give a brief, a style, a preset or controls", fields=["brief"])
    identity, controls = PageIdentity.selected(edit), edit.read(RemoteControlsFacet).controls
    plan = shaping.plan(inputs, controls)
    session = ShapingSession(
        host=edit.handshake.host,
        session_id=session_id,
        revision=revision,
        status="preview",
        device_name=identity.device_name,
        inputs=inputs,
        changes=plan.changes,
        preserved=plan.preserved,
        unresolved=plan.unresolved,
    )
    baseline = {int(each.parameter_id): each.value for each in controls if not each.has_automation}
    return _Stored(session=session, identity=identity, baseline=baseline, applied=[])


def _check_positions(edit: Edit, stored: _Stored, positions: dict[int, float], since: str) -> None:
    stored.identity.check_selected(edit, "session")
    for control in edit.read(RemoteControlsFacet).controls:
        if not near(control.value, positions.get(int(control.parameter_id), control.value)):
            raise StaleStateError(
                f"{control.name} has moved since {since}", next_step=_COMPOSE_AGAIN
            )


def _turn(edit: Edit, stored: _Stored, done: _Stored, values: dict[int, float]) -> ShapingReceipt:
    store, writes = edit.context.store, prepare(edit, values)
    # Recorded before sending, so that neither a crash nor another process can send it again.
    in_doubt = stored.changed([], status="requires_observation", applied_revision=None)
    _replace(store, stored, in_doubt)
    try:
        if edit.write(*writes) != "verified":
            done = done.changed(done.applied, status="requires_observation")
    except TonewireError as error:
        if error.written == "no":
            _replace(store, in_doubt, stored)
        raise
    _replace(store, in_doubt, done)
    parameters = exposed(edit.read(RemoteControlsFacet).controls)
    return ShapingReceipt(**edit.receipt(), session=done.session, parameters=parameters)


def _replace(store: Store, expected: _Stored, stored: _Stored) -> None:
    if not move_on(store, _KIND, stored.session.session_id, expected, stored):
        raise StaleStateError("Another call has just changed this session")


def identify(context: Context, name: str) -> str:
    return context.store.identify(_KIND, name)
