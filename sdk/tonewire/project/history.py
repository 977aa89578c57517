"""Undo and redo: in the host's history, or among our staged steps where there are any."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tonewire.guard import Edit
from tonewire.hosts.file_route.host import FileRoute
from tonewire.project.grids.swaps import travel_whole
from tonewire_protocol.errors import PreconditionError
from tonewire_protocol.models.host_project import DocumentFacet, Redo, Undo
from tonewire_protocol.models.project import HistoryGuard, HistoryReceipt

if TYPE_CHECKING:
    from tonewire.hosts.file_route.history import StagedStep


def travel(edit: Edit, request: HistoryGuard, write: Undo | Redo) -> HistoryReceipt:
    document = edit.read(DocumentFacet)
    if request.expected_history_position is not None:
        edit.check("expected_history_position", document.history_position)
    route = edit.host
    if isinstance(route, FileRoute) and request.history != "host":
        find = route.history.to_undo if isinstance(write, Undo) else route.history.to_redo
        step = find(edit.project.document_id)
        if step and (request.history == "draft" or not step.is_overtaken):
            return _in_the_draft(edit, route, step)
        if request.history is None:
            _require_no_draft(edit, route, write, step)
    is_possible = document.can_undo if isinstance(write, Undo) else document.can_redo
    if request.history == "draft" or not is_possible:
        what = "no staged step" if request.history == "draft" else "nothing"
        raise PreconditionError(f"There is {what} to {write.kind}", next_step="Read the state.")
    if isinstance(route, FileRoute):
        travel_whole(edit, write)
    else:
        edit.write(write, read_back=document.history_position is not None)
    now = edit.read(DocumentFacet)
    return HistoryReceipt(
        **edit.receipt(),
        step=document.undo_label if isinstance(write, Undo) else document.redo_label,
        can_undo=now.can_undo,
        can_redo=now.can_redo,
    )


def _in_the_draft(edit: Edit, route: FileRoute, step: StagedStep) -> HistoryReceipt:
    label, remarks = route.retrace(step)
    document, receipt = edit.read(DocumentFacet), edit.receipt()
    has_more = route.history.to_undo(step.document_id) is not None
    if not has_more:
        remarks.append("No staged step is left: another undo would be in Bitwig's own history.")
    receipt["outcome"], receipt["detail"] = "staged", " ".join(remarks)
    receipt["recovery"] = "grid_project_undo." if step.is_undone else "grid_project_redo."
    return HistoryReceipt(
        **receipt,
        step=label,
        can_undo=has_more or document.can_undo,
        can_redo=route.history.to_redo(step.document_id) is not None,
    )


def _require_no_draft(
    edit: Edit, route: FileRoute, write: Undo | Redo, step: StagedStep | None
) -> None:
    """Bitwig cannot say whose step its latest is, so beside a draft it is never the default."""
    project = edit.project
    if not any(
        draft.project_name == project.name
        and route.history.document_of(draft.graph_id) in (None, project.document_id)
        for draft in route.grids.drafts.pending()
    ):
        return
    in_bitwig = f'To {write.kind} in Bitwig, whoever made the step, pass history "host".'
    if step:
        raise PreconditionError(
            "A draft is staged, but our last step was made in Bitwig",
            fields=["history"],
            next_step=f'{in_bitwig} For the staged step, pass history "draft".',
        )
    raise PreconditionError(
        f"A draft is staged, and it has no step to {write.kind}",
        fields=["history"],
        next_step=f"{in_bitwig} To drop the draft, call grid_draft_discard.",
    )
