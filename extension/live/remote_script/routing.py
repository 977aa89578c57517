"""Where a track listens and where it sounds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .kernel import HostError, Json
from .live_set import LiveSet, reads, writes

if TYPE_CHECKING:
    from Live.Track import Track

MONITORING = ("in", "auto", "off")
_MEMBERS = {
    "input": "input_routing_type",
    "input_channel": "input_routing_channel",
    "output": "output_routing_type",
    "output_channel": "output_routing_channel",
}


@reads("routing")
def read_routing(live: LiveSet, query: Json) -> Json:
    track = live.track(query)
    return {"track_id": live.ids.of(track), "routing": _choices(live, track)}


@writes("set_routing")
def set_routing(live: LiveSet, write: Json) -> None:
    track, chooser = live.editable_track(write), write["chooser"]
    options = _choices(live, track).get(chooser, {}).get("options", [])
    if write["option"] not in options:
        raise HostError("not_found", f"{track.name!r} has no {chooser} {write['option']!r}.")
    position = options.index(write["option"])
    if chooser == "monitoring":
        track.current_monitoring_state = position
    else:
        member = _MEMBERS[chooser]
        setattr(track, member, getattr(track, f"available_{member}s")[position])


def _choices(live: LiveSet, track: Track) -> Json:
    listens = live.holds_clips(track)
    choices = {
        chooser: {
            "chosen": getattr(track, member).display_name,
            "options": [each.display_name for each in getattr(track, f"available_{member}s")],
        }
        for chooser, member in _MEMBERS.items()
        if listens or (chooser.startswith("output") and track != live.song.master_track)
    }
    if listens:
        chosen = MONITORING[track.current_monitoring_state]
        choices["monitoring"] = {"chosen": chosen, "options": list(MONITORING)}
    return choices
