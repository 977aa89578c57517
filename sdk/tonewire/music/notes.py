"""The one form of a note: alone as a `Note`, or by the thousand as an array of `NOTE`."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import repeat
from operator import itemgetter
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeAlias

from typing_extensions import TypeVar

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Tick_co = TypeVar("Tick_co", bound=float, default=int, covariant=True)


class Note(NamedTuple, Generic[Tick_co]):
    """A song's notes lie on whole ticks. A host's may lie between them, and is a `Note[float]`."""

    start_tick: Tick_co
    duration_ticks: Tick_co
    pitch: int
    velocity: int
    """From 1 to 127."""

    @property
    def end_tick(self) -> Tick_co:
        return self.start_tick + self.duration_ticks  # type: ignore[return-value]


# A dtype in its plain spelling, so that editing a clip need not wait for numpy to load.
NOTE = list(zip(Note._fields, ("i8", "i8", "i2", "i2"), strict=True))
Notes: TypeAlias = "NDArray[np.void]"
"""An array of `NOTE`, sorted by start and then by pitch."""

place = itemgetter(*map(Note._fields.index, ("start_tick", "pitch")))
"""A note's start and pitch: the order of a part's notes, which no two of them share."""


def from_rows(rows: Iterable[tuple[int, int, int, int]]) -> list[Note]:
    """Notes as a plan stores them. This is three times as quick as calling `Note` for each."""
    return [*map(tuple.__new__, repeat(Note), rows)]


def listed(notes: Notes, origin_tick: int = 0) -> list[Note]:
    """An array's notes, with their starts counted from `origin_tick`."""
    starts, *rest = (notes[name] for name in Note._fields)
    return from_rows(zip(*(each.tolist() for each in (starts - origin_tick, *rest)), strict=True))
