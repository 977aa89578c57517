"""A whole song into a project, with one review and one apply."""

from __future__ import annotations

from tonewire.delivery.applying import DeliveryPlan, apply_plan
from tonewire.delivery.arrival import arrivals
from tonewire.delivery.routes import plan_delivery
from tonewire.delivery.steps import lines
from tonewire.delivery.versions import Version
from tonewire.guard import Edit, guarded
from tonewire.songs.reviews import Reviews
from tonewire.system.memory import collector_resting
from tonewire_protocol.errors import ConflictError, StaleStateError
from tonewire_protocol.models.delivery import (
    DeliveryApplyRequest,
    DeliveryPreview,
    DeliveryPreviewRequest,
    DeliveryReceipt,
)


@collector_resting()
@guarded
def preview(edit: Edit, request: DeliveryPreviewRequest) -> DeliveryPreview:
    review = Reviews(edit.context.store).current(request.session_id, request.revision)
    song = Version(edit.context, review.session_id, review.revision, review.plan)
    route, records = plan_delivery(edit, request, song)
    if request.record:
        route.plan_recording()
    plan = DeliveryPlan.of(route, records, is_copy=request.new_tracks)
    return DeliveryPreview(
        **edit.result(),
        preview_id=edit.offer(plan, applied_by="grid_delivery_apply"),
        title=review.plan.title,
        project_name=edit.project.name,
        revision_number=review.number,
        route=route.name,
        changes=lines(plan.steps),
        kept=route.kept,
        collisions=route.collisions,
        left_behind=route.left_behind,
        warnings=route.warnings,
        arrival=arrivals(route),
        resumes=route.history.stopped,
    )


@collector_resting()
@guarded
def apply(edit: Edit, request: DeliveryApplyRequest) -> DeliveryReceipt:
    plan = edit.plan(DeliveryPlan)
    if Reviews(edit.context.store).entry(plan.session_id).revision != plan.record.revision:
        raise StaleStateError(
            "The song has been revised since the preview",
            next_step="Make a new preview and review it.",
        )
    if plan.collisions:
        raise ConflictError(
            f"The song's changes collide with the user's. {'; '.join(plan.collisions)}",
            next_step="Ask whose version should stand, and preview again with on_collision.",
        )
    return apply_plan(edit, plan)
