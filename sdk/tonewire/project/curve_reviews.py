"""Reading a lane, and reviewing a curve for it that is applied once."""

from __future__ import annotations

from tonewire.dispatch.context import Context
from tonewire.guard import Edit
from tonewire.project.curves import REVIEW, CurvePlan, ProjectLane
from tonewire_protocol.errors import OutOfRangeError, TonewireError
from tonewire_protocol.models.automation import (
    AutomationApplyRequest,
    AutomationInspectRequest,
    AutomationLane,
    AutomationNormalizeRequest,
    AutomationPreviewRequest,
    AutomationReview,
    AutomationStatusRequest,
    AutomationTarget,
    AutomationValue,
    StoredPoint,
)
from tonewire_protocol.models.host_clips import AutomationFacet
from tonewire_protocol.models.host_grid import GridFacet
from tonewire_protocol.models.host_project import PositionProbe


def inspect(edit: Edit, request: AutomationInspectRequest) -> AutomationLane:
    lane = ProjectLane.at(edit, request)
    facet, law, playhead = lane.facet, lane.law, edit.find(PositionProbe)
    value = lane.normalized_at(playhead.position_beats if playhead else 0.0)
    is_unmodulated = _is_unmodulated(edit, facet)
    return AutomationLane(
        **edit.result(),
        destination=_target(request),
        complete=lane.is_complete,
        automation_revision=edit.digest(facet),
        scale=facet.scale,
        base_native_value=law.native(facet.base_normalized),
        base_normalized=facet.base_normalized,
        position_beats=playhead.position_beats if playhead else None,
        automation_native_value=law.native(value),
        automation_normalized=value,
        modulated_native_value=law.native(value) if is_unmodulated else None,
        modulated_normalized=value if is_unmodulated else None,
        has_automation=facet.has_automation,
        has_timeline_points=bool(facet.points),
        point_count=len(facet.points),
        owned_spans=lane.owned_spans(),
        points=[
            StoredPoint(
                point_id=point.point_id,
                time=point.time_beats,
                normalized=point.normalized,
                native_value=law.native(point.normalized),
                interpolation=point.interpolation,
            )
            for point in facet.points
        ],
    )


def normalize(edit: Edit, request: AutomationNormalizeRequest) -> AutomationValue:
    law = ProjectLane.at(edit, request).law
    if not law.minimum <= request.native_value <= law.maximum:
        raise OutOfRangeError(
            f"{request.parameter_id} runs from {law.minimum:g} to {law.maximum:g} ({law.unit})",
            fields=["native_value"],
        )
    normalized = law.normalized(request.native_value)
    return AutomationValue(
        **edit.result(),
        native_value=request.native_value,
        normalized_value=normalized,
        roundtrip_native_value=law.native(normalized),
        mutates_project=False,
    )


def preview(edit: Edit, request: AutomationPreviewRequest) -> AutomationReview:
    return ProjectLane.at(edit, request).offer(_target(request), request.points)


def apply(edit: Edit, request: AutomationApplyRequest) -> AutomationReview:
    store, write = edit.context.store, edit.plan(CurvePlan).write
    review = store.get(REVIEW, request.automation_id, AutomationReview)
    edit.check("revision", review.revision)
    span, before = (write.start_beats, write.end_beats), ProjectLane.of(edit, write)

    def record(**changes: object) -> AutomationReview:
        updated = review.model_copy(update={"revision": review.revision + 1, **changes})
        store.put(REVIEW, request.automation_id, updated)
        return updated

    def the_rest_is_unchanged() -> bool:
        now = ProjectLane.of(edit, write)
        has_base = now.facet.base_normalized == before.facet.base_normalized
        return has_base and now.outside(*span) == before.outside(*span)

    # Whoever uses up the preview owns the record, which stays as this if the process dies.
    with store.transaction():
        edit.write()
        record(status="requires_observation", detail="What came of the write was not recorded.")
    try:
        outcome = edit.write(write, verify=the_rest_is_unchanged)
    except TonewireError as error:
        status = "rejected" if error.written == "no" else "requires_observation"
        error.evidence = record(status=status, detail=error.message)
        raise
    if outcome != "verified":
        return record(**edit.receipt(), status="requires_observation")
    now = ProjectLane.of(edit, write)
    now.own(review, edit.plan(CurvePlan), was_delivered=before.is_delivered)
    return record(**edit.receipt(), status="applied", automation_revision=edit.digest(now.facet))


def status(context: Context, request: AutomationStatusRequest) -> AutomationReview:
    return context.store.get(REVIEW, request.automation_id, AutomationReview)


def _target(request: AutomationTarget) -> AutomationTarget:
    return AutomationTarget(**request.model_dump(include=set(AutomationTarget.model_fields)))


def _is_unmodulated(edit: Edit, facet: AutomationFacet) -> bool:
    """A DAW has modulators that no reading shows, so only the offline project can prove it."""
    if edit.handshake.host != "offline":
        return False
    if facet.module_id is None:
        return True
    patch = edit.read(GridFacet, track_id=facet.track_id, instance_id=facet.instance_id).patch
    target = (facet.module_id, facet.parameter_id)
    return all((route.target_id, route.target_parameter) != target for route in patch.routes)
