"""Plan a soundscape."""

from tonewire.compose.planners.soundscape import plan_soundscape, soundscape_styles
from tonewire.dispatch.context import Context
from tonewire_protocol.models.planning import (
    SoundscapePlan,
    SoundscapePlanRequest,
    SoundscapeStyles,
    SoundscapeStylesRequest,
)


def plan(context: Context, request: SoundscapePlanRequest) -> SoundscapePlan:
    return plan_soundscape(request)


def styles(context: Context, request: SoundscapeStylesRequest) -> SoundscapeStyles:
    return SoundscapeStyles(styles=list(soundscape_styles()))
