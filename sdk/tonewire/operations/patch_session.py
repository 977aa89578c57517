"""Add to a Grid one verified step at a time."""

from tonewire.dispatch.context import Context
from tonewire.guard import Edit, guarded
from tonewire.project.grids import sessions
from tonewire_protocol.models.patch_session import (
    PatchSession,
    PatchSessionControlRequest,
    PatchSessionRestoreRequest,
    PatchSessionStartRequest,
    PatchSessionStatusRequest,
    PatchSessionStepRequest,
)


@guarded
def start(edit: Edit, request: PatchSessionStartRequest) -> PatchSession:
    return sessions.start(edit, request.recipe)


@guarded
def step(edit: Edit, request: PatchSessionStepRequest) -> PatchSession:
    return sessions.step(edit, request.session_id, request.revision)


@guarded
def status(edit: Edit, request: PatchSessionStatusRequest) -> PatchSession:
    return sessions.status(edit, request.session_id)


@guarded
def control(edit: Edit, request: PatchSessionControlRequest) -> PatchSession:
    return sessions.move_control(
        edit, request.session_id, request.revision, request.control, request.value
    )


@guarded
def restore(edit: Edit, request: PatchSessionRestoreRequest) -> PatchSession:
    return sessions.restore(edit, request.session_id, request.revision)


def identify(context: Context, name: str) -> str:
    return sessions.identify(context.store, name)
