"""The curves that are drawn in Segments, Curves, Scrawl, Slopes and Transfer."""

from __future__ import annotations

import math
from typing import Any, Final

from tonewire.formats.bitwig.nodes import MalformedError, Node
from tonewire.formats.bitwig.visits import Visits

_POINTS, _PLACE, _HEIGHT, _BEND = 0x3603, 0x35FE, 0x35FD, 0x35FF
_MARKS: Final = {"hold_index": 0x3788, "loop_start_index": 0x3665, "loop_end_index": 0x3666}
_BIPOLAR, _REFLECT, _PLAYBACK = 0x36AF, 0x3986, 0x3842
_PLAYBACKS: Final = ("one_shot", "hold", "loop", "ping_pong")


def curve_row(child: Node, curve: Node, visits: Visits) -> dict[str, Any]:
    """The fields of a `DrawnCurve`."""
    stored = curve.nodes(_POINTS)
    visits.spend(len(stored))
    points = [[p.number(_PLACE), p.number(_HEIGHT), p.number(_BEND, 0.0)] for p in stored]
    if not math.isfinite(sum(map(sum, points))):
        raise MalformedError("a curve's point is not a finite number")
    marks = {name: curve.integer(field_id, -1) for name, field_id in _MARKS.items()}
    return {
        "points": points,
        "bipolar": child.flag(_BIPOLAR, False),
        # Files from before there was this switch treat both signs alike.
        "reflect": child.flag(_REFLECT, True),
        "playback": _PLAYBACKS[child.integer(_PLAYBACK, 0) % len(_PLAYBACKS)],
        **{name: index for name, index in marks.items() if index >= 0},
    }
