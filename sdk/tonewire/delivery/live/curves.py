"""A lane as Live's API takes it: the numbers that its parameter displays, over time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tonewire.formats.live.elements import Curve

SILENT_DB = -200.0
_FAINT_DB = -60.0
_SLACK = {"db": 0.3, "%": 1.0, "pan": 1.0, "°": 1.0, "s": 0.001}
_USUAL_SLACK, _RELATIVE_SLACK, _SLACK_BEATS = 0.01, 0.02, 0.01


@dataclass(frozen=True)
class LiveCurve:
    names: tuple[str, ...]
    unit: str
    """As in a `StockSetting`, or `position` or `step`."""
    beats: tuple[float, ...]
    numbers: tuple[float, ...]

    @classmethod
    def of(cls, names: Sequence[str], unit: str, curve: Curve) -> LiveCurve:
        beats, numbers = curve.beats.round(3), [float(f"{each:.4g}") for each in curve.values]
        if unit == "step":
            beats, numbers = np.repeat(beats, 2)[1:], np.repeat(numbers, 2)[:-1].tolist()
        return cls(tuple(names), unit, tuple(beats.tolist()), tuple(numbers))

    @property
    def moves(self) -> bool:
        return len({*self.numbers}) > 1

    def between(self, start_beats: float, end_beats: float) -> LiveCurve:
        """With a point at each end, counted from the start, and none inside a level stretch."""
        beats, edges = np.array(self.beats), [start_beats + 1e-6, end_beats - 1e-6]
        is_inside = (edges[0] < beats) & (beats < edges[1])
        first, last = (float(f"{each:.4g}") for each in np.interp(edges, beats, self.numbers))
        numbers = np.array([first, *np.array(self.numbers)[is_inside], last])
        beats = np.array([start_beats, *beats[is_inside], end_beats]) - start_beats
        moves = np.diff(numbers) != 0
        is_kept = np.append(True, moves) | np.append(moves, True)
        return replace(
            self,
            beats=tuple(beats[is_kept].round(3).tolist()),
            numbers=tuple(numbers[is_kept].tolist()),
        )

    def pieces(self, most_points: int | None) -> Iterator[tuple[list[float], list[float]]]:
        """Each begins with the point at which the last one ended."""
        size = most_points or len(self.beats)
        for at in range(0, len(self.beats) - 1, size):
            beats = self.beats[at : at + size + 1]
            if beats[0] < beats[-1]:
                yield [*beats], [*self.numbers[at : at + size + 1]]

    def furthest_from(self, other: LiveCurve) -> float:
        """The beat at which two differ most."""
        corners = np.union1d(self.beats, other.beats)
        beats = (corners[1:] + corners[:-1]) / 2
        ours, theirs = (np.interp(beats, each.beats, each.numbers) for each in (self, other))
        return round(float(beats[np.abs(ours - theirs).argmax()]), 3)

    def misses(
        self, beats: Sequence[float], seen: Sequence[float], limits: Sequence[float]
    ) -> tuple[Sequence[bool], float]:
        """Which samples lie off it, and how far all of them are from its straight lines.

        Between two points Live follows its knob's own law, so anything between them fits.
        """
        floor = max(limits[0], _FAINT_DB) if self.unit == "db" else limits[0]
        ours, theirs = (np.clip(each, floor, limits[1]) for each in (self.numbers, seen))
        firsts = (np.searchsorted(self.beats, np.subtract(beats, _SLACK_BEATS)) - 1).clip(0)
        lasts = np.searchsorted(self.beats, np.add(beats, _SLACK_BEATS))
        slack = _SLACK.get(self.unit, _USUAL_SLACK)
        slacks = np.maximum(slack, _RELATIVE_SLACK * np.abs(theirs))
        near = [ours[first : last + 1] for first, last in zip(firsts, lasts, strict=True)]
        misses = [
            not (each.min() - slack <= number <= each.max() + slack)
            for each, number, slack in zip(near, theirs, slacks, strict=True)
        ]
        return misses, float(np.abs(np.interp(beats, self.beats, ours) - theirs).sum())
