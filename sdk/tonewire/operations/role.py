"""One role of a stored song, bound to a Grid and to clips."""

from __future__ import annotations

from typing import Literal

from tonewire.guard import Edit, guarded
from tonewire.roles import curves as role_curves
from tonewire.roles import notes as role_notes
from tonewire.roles import voices
from tonewire.roles.bindings import NotesBinding, Role
from tonewire.songs.reviews import Reviews
from tonewire_protocol.models.host_grid import GridFacet
from tonewire_protocol.models.roles import (
    RoleApplyNotesRequest,
    RoleAutomationPreview,
    RoleBindNotesRequest,
    RoleNotesBinding,
    RoleNotesPreview,
    RoleNotesReceipt,
    RoleObservation,
    RoleObserveRequest,
    RolePreparation,
    RolePrepareRequest,
    RolePreviewAutomationRequest,
    RolePreviewNotesRequest,
    RoleReconcileRequest,
    VoiceBinding,
)


@guarded
def prepare(edit: Edit, request: RolePrepareRequest) -> RolePreparation:
    return voices.prepare(Role(edit, request), request)


@guarded
def observe(edit: Edit, request: RoleObserveRequest) -> RoleObservation:
    role = Role(edit, request)
    return _observation(role, voices.observe(role), "observed")


@guarded
def reconcile(edit: Edit, request: RoleReconcileRequest) -> RoleObservation:
    role = Role(edit, request)
    binding = voices.reconcile(role, request.module_bindings)
    Reviews(edit.context.store).require_fresh_capture(request.session_id, request.revision)
    return _observation(role, binding, "reconciled")


@guarded
def bind_notes(edit: Edit, request: RoleBindNotesRequest) -> RoleNotesBinding:
    return role_notes.bind(Role(edit, request), request)


@guarded
def preview_notes(edit: Edit, request: RolePreviewNotesRequest) -> RoleNotesPreview:
    return role_notes.preview(Role(edit, request), request)


@guarded
def apply_notes(edit: Edit, request: RoleApplyNotesRequest) -> RoleNotesReceipt:
    plan = edit.plan(role_notes.NotesPlan)
    edit.check("revision", plan.revision)
    return role_notes.apply(edit, plan)


@guarded
def preview_automation(edit: Edit, request: RolePreviewAutomationRequest) -> RoleAutomationPreview:
    return role_curves.preview(Role(edit, request), request.control)


def _observation(
    role: Role, binding: VoiceBinding, status: Literal["observed", "reconciled"]
) -> RoleObservation:
    return RoleObservation(
        **role.edit.result(),
        status=status,
        binding=binding,
        graph_revision=role.edit.digest(role.edit.read(GridFacet)),
        notes_bound=role.binding(NotesBinding) is not None,
        host_modulation="none_seen",
        audio_acceptance="not_recorded",
        mutates_project=False,
    )
