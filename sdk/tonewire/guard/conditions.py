"""What each precondition asks of the `activity` facet, and what to say when it does not hold."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from tonewire_protocol.errors import PreconditionError
from tonewire_protocol.models.host import HostPrecondition
from tonewire_protocol.models.host_project import ActivityFacet


class _Condition(NamedTuple):
    field: str
    wanted: bool
    complaint: str
    next_step: str


_CONDITIONS: dict[HostPrecondition, _Condition] = {
    # First, since the advice to stop would end a take.
    "not_recording": _Condition(
        "recording",
        False,
        "The project is recording, or set to record",
        "Ask the user to finish recording. transport_stop always works.",
    ),
    "stopped": _Condition("playing", False, "The transport is playing", "Call transport_stop."),
    "disarmed": _Condition(
        "armed", False, "A track is armed", "Ask the user, then disarm it with grid_set_track."
    ),
    "engine_active": _Condition(
        "engine_active",
        True,
        "The audio engine is off",
        "Ask the user, then call grid_song_engine.",
    ),
    "no_pending_launch": _Condition(
        "launch_pending", False, "A clip is waiting to start or stop", "Wait for it, or stop it."
    ),
}


def check_conditions(
    activity: ActivityFacet, names: Collection[HostPrecondition], engine_news: str | None
) -> None:
    for name, condition in _CONDITIONS.items():
        if name in names and getattr(activity, condition.field) != condition.wanted:
            news = f". {engine_news}" if engine_news and name == "engine_active" else ""
            raise PreconditionError(condition.complaint + news, next_step=condition.next_step)
