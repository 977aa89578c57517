"""A dry run gives a token that confirms its plan once, and only while nothing has changed."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence

from tonewire.guard import Edit
from tonewire.guard.edit import ResultFields
from tonewire_protocol.base import Model
from tonewire_protocol.errors import ConflictError, InvalidInputError, StaleStateError
from tonewire_protocol.models.audition import PlanConfirmation, PlanTicket
from tonewire_protocol.models.host import HostQuery

LIFETIME_SECONDS = 300
PAUSES_SECONDS = (0.05, 0.15, 0.4)
"""Before each later look. Live shows some changes only at its display's pace, ten a second."""


class PlannedFields(ResultFields):
    state_version: str


class _Offered(Model):
    plan_hash: str


def is_dry_run(request: PlanConfirmation) -> bool:
    ticket = {"confirmationToken": request.confirmation_token, "planHash": request.plan_hash}
    missing = [name for name, value in ticket.items() if not value]
    if request.dry_run and len(missing) < 2:
        raise ConflictError("A dry run takes no confirmation", fields=["dryRun"])
    if len(missing) == 2 and request.dry_run is not False:
        return True
    if missing:
        raise InvalidInputError(
            f"To carry out a plan, give its {' and '.join(missing)}",
            fields=missing,
            next_step="Call with dryRun first, and use the confirmation that it gives.",
        )
    return False


def offer(edit: Edit, plan: Model) -> PlanTicket:
    offered = _Offered(plan_hash=edit.plan_digest(plan))
    token = edit.offer(
        offered, applied_by=edit.context.operation.name, lifetime_seconds=LIFETIME_SECONDS
    )
    return PlanTicket(token=token, plan_hash=offered.plan_hash, expires_in_seconds=LIFETIME_SECONDS)


def confirm(edit: Edit, request: PlanConfirmation, plan: Model) -> None:
    """Refuse unless `plan`, made afresh from this request, is the one that the token is for."""
    if request.confirm is False:
        edit.authorize()
    offered = edit.plan(_Offered).plan_hash
    if request.plan_hash != offered:
        raise ConflictError(
            "planHash is not that of this token's plan", fields=["planHash", "confirmationToken"]
        )
    if edit.plan_digest(plan) != offered:
        raise StaleStateError(
            "The arguments or the controls differ from those of the plan",
            next_step="Make a new plan and review it.",
        )


def later_looks(edit: Edit, queries: Sequence[HostQuery]) -> Iterator[None]:
    """Read again before each turn of the loop. Nothing is ever sent again."""
    for pause_seconds in PAUSES_SECONDS:
        time.sleep(pause_seconds if edit.handshake.settle_ms else 0)
        edit.forget(lambda _: True)
        edit.fetch(queries)
        yield


def planned_fields(edit: Edit) -> PlannedFields:
    fields = edit.result()
    return PlannedFields(**fields, state_version=fields["project_token"])
