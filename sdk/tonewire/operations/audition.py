"""A loop of the arrangement."""

from __future__ import annotations

from tonewire.guard import Edit, guarded
from tonewire.recording import audition, confirming
from tonewire_protocol.models.audition import AuditionPassageRequest, AuditionResult


@guarded
def passage(edit: Edit, request: AuditionPassageRequest) -> AuditionResult:
    is_dry_run = confirming.is_dry_run(request)
    plan = audition.make_plan(edit, request)
    if not is_dry_run:
        confirming.confirm(edit, request, plan)
        return audition.start(edit, plan)
    return AuditionResult(
        **confirming.planned_fields(edit),
        dry_run=True,
        confirmation=confirming.offer(edit, plan),
        status="planned",
        plan=plan,
    )
