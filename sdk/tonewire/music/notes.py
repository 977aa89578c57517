"""The one form of a note: alone as a `Note`, or by the thousand as an array of `NOTE`."""

from __future__ import annotations

from operator import itemgetter
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray


class Note(NamedTuple):
    start_tick: int
    duration_ticks: int
    pitch: int
    velocity: int
    """From 1 to 127."""

    @property
    def end_tick(self) -> int:
        return self.start_tick + self.duration_ticks


NOTE = np.dtype(list(zip(Note._fields, (np.int64, np.int64, np.int16, np.int16), strict=True)))
Notes: TypeAlias = NDArray[np.void]
"""An array of `NOTE`, sorted by start and then by pitch."""

place = itemgetter(*map(Note._fields.index, ("start_tick", "pitch")))
"""A note's start and pitch: the order of a part's notes, which no two of them share."""


def listed(notes: Notes, origin_tick: int = 0) -> list[Note]:
    """An array's notes, with their starts counted from `origin_tick`."""
    starts, *rest = (notes[name] for name in Note._fields)
    return [*map(Note, (starts - origin_tick).tolist(), *(column.tolist() for column in rest))]
