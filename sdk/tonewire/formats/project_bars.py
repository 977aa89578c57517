"""A saved project's bars, numbered from 1 as its DAW shows them."""

import math
from bisect import bisect_right
from operator import attrgetter
from typing import NamedTuple

from tonewire.formats.clip_passes import EDGE_BEATS, FAR_BEATS
from tonewire_protocol.models.bitwig_file import SavedProject


class _Stretch(NamedTuple):
    first_bar: int
    start_beats: float
    meter: tuple[int, int]

    @property
    def bar_beats(self) -> float:
        return 4 * self.meter[0] / self.meter[1]


class ProjectBars:
    """A change of meter starts a bar, even in the middle of one."""

    def __init__(self, project: SavedProject) -> None:
        self._stretches = [_Stretch(1, 0, _meter(project.meter or "4/4"))]
        for change in project.meter_changes or ():
            start_beats = max(change.time_beats, 0)
            first_bar = self.ending_at(start_beats) + 1
            self._stretches.append(_Stretch(first_bar, start_beats, _meter(change.meter)))

    def at(self, time_beats: float) -> int:
        time_beats = min(max(time_beats, -FAR_BEATS), FAR_BEATS)
        stretch = self._stretch("start_beats", time_beats + EDGE_BEATS)
        bars = (time_beats + EDGE_BEATS - stretch.start_beats) / stretch.bar_beats
        return stretch.first_bar + math.floor(bars)

    def ending_at(self, time_beats: float) -> int:
        return self.at(time_beats - 2 * EDGE_BEATS)

    def start_beats(self, bar: int) -> float:
        stretch = self._stretch("first_bar", bar)
        return stretch.start_beats + (bar - stretch.first_bar) * stretch.bar_beats

    def meter(self, bar: int) -> tuple[int, int]:
        return self._stretch("first_bar", bar).meter

    def _stretch(self, by: str, place: float) -> _Stretch:
        index = bisect_right(self._stretches, place, key=attrgetter(by))
        return self._stretches[max(index - 1, 0)]


def _meter(text: str) -> tuple[int, int]:
    numerator, _, denominator = text.partition("/")
    return int(numerator), int(denominator)
