"""Curves in the arranger."""

from __future__ import annotations

from tonewire.dispatch.context import Context
from tonewire.guard import Edit, guarded
from tonewire.project import curve_reviews
from tonewire_protocol.models.automation import (
    AutomationApplyRequest,
    AutomationInspectRequest,
    AutomationLane,
    AutomationNormalizeRequest,
    AutomationPreviewRequest,
    AutomationReview,
    AutomationStatusRequest,
    AutomationValue,
)


@guarded
def inspect(edit: Edit, request: AutomationInspectRequest) -> AutomationLane:
    return curve_reviews.inspect(edit, request)


@guarded
def normalize(edit: Edit, request: AutomationNormalizeRequest) -> AutomationValue:
    return curve_reviews.normalize(edit, request)


@guarded
def preview(edit: Edit, request: AutomationPreviewRequest) -> AutomationReview:
    return curve_reviews.preview(edit, request)


@guarded
def apply(edit: Edit, request: AutomationApplyRequest) -> AutomationReview:
    return curve_reviews.apply(edit, request)


def status(context: Context, request: AutomationStatusRequest) -> AutomationReview:
    return curve_reviews.status(context, request)
