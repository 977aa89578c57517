"""Plan a live set."""

from tonewire.compose.planners.live_set import live_set_styles, plan_live_set
from tonewire.dispatch.context import Context
from tonewire_protocol.models.planning import (
    LiveSetPlan,
    LiveSetPlanRequest,
    LiveSetStyles,
    LiveSetStylesRequest,
)


def plan(context: Context, request: LiveSetPlanRequest) -> LiveSetPlan:
    return plan_live_set(request)


def styles(context: Context, request: LiveSetStylesRequest) -> LiveSetStyles:
    return LiveSetStyles(styles=list(live_set_styles()))
