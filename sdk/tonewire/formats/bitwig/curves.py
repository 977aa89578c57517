"""The curves that are drawn in Segments, Curves, Scrawl, Slopes and Transfer."""

from __future__ import annotations

import math
from typing import Any, Final

from tonewire.formats.bitwig.ids import Class, Field
from tonewire.formats.bitwig.nodes import FieldValue, MalformedError, Node
from tonewire.formats.bitwig.visits import Visits
from tonewire_protocol.errors import InvalidValueError
from tonewire_protocol.models.patch import DrawnCurve

_DRAWING, _POINT = 0x127F, 0x127E
_KINDS: Final = {"Segments": 1, "Transfer": 2}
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


def curve_child(curve: DrawnCurve, owner_name: str) -> Node:
    """The child of a module or modulator, in the form of Bitwig 6."""
    kind = _KINDS.get(owner_name, 0)
    points = [
        Node(_POINT, {_HEIGHT: float(height), _PLACE: float(place), _BEND: float(bend)})
        for place, height, bend in curve.points
    ]
    marks = {id: -1 if (at := getattr(curve, name)) is None else at for name, id in _MARKS.items()}
    if not points or not all(-1 <= index < len(points) for index in marks.values()):
        raise InvalidValueError(f"The curve of {owner_name} lacks a point that it needs.")
    editor: dict[int, FieldValue] = {0x362D: kind, 0x3646: True, 0x3601: 16, 0x3602: 4, 0x3635: 0}
    about: dict[int, FieldValue] = {Field.CURVE_NAME: "Init", 0x3621: "", 0x3623: ""}
    about |= {0x3622: "Envelope" if kind == 1 else "Periodic", 0x36A6: ""}
    return Node(
        Class.CURVE,
        {
            Field.KEY: "CURVE",
            Field.CURVE: Node(_DRAWING, {**editor, _POINTS: points, **marks, **about}),
            _BIPOLAR: curve.bipolar,
            _REFLECT: curve.reflect,
            _PLAYBACK: _PLAYBACKS.index(curve.playback),
            0x3843: owner_name == "Scrawl",
            0x361E: None,
        },
    )
