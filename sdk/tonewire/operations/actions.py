"""The DAW's own commands."""

from __future__ import annotations

from tonewire.guard import Edit, guarded
from tonewire.project.paging import matching, page
from tonewire_protocol.errors import NotFoundError
from tonewire_protocol.models.host_project import ActionsProbe, InvokeAction
from tonewire_protocol.models.project import (
    ActionList,
    ActionReceipt,
    ActionsInvokeRequest,
    ActionsListRequest,
)


@guarded
def list(edit: Edit, request: ActionsListRequest) -> ActionList:
    found = matching(
        edit.read(ActionsProbe).actions,
        request.query,
        lambda action: f"{action.action_id} {action.name} {action.category}",
    )
    actions, paged = page(found, request)
    return ActionList(**edit.result(), **paged, actions=actions)


@guarded
def invoke(edit: Edit, request: ActionsInvokeRequest) -> ActionReceipt:
    actions = {action.action_id: action for action in edit.read(ActionsProbe).actions}
    if request.action_id not in actions:
        raise NotFoundError(
            f"There is no action {request.action_id!r}",
            fields=["action_id"],
            next_step="Use an exact id from grid_list_actions.",
        )
    edit.write(InvokeAction(action_id=request.action_id))
    return ActionReceipt(**edit.receipt(), action=actions[request.action_id])
