"""Modules that play a drawn curve: as an envelope, an LFO, a wave, a sequence or a shaper."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, cast

import numpy as np
from numpy.typing import NDArray

from tonewire.render.circuit import Model, Output, Unit
from tonewire.render.idioms import (
    bend,
    count,
    from_decibels,
    held,
    high,
    lag,
    peaked,
    rises,
    select,
    summed,
    ten_to_the,
    to_unipolar,
)
from tonewire.render.media import CYCLE_SAMPLES, Wavetable
from tonewire.render.modules.envelopes import gate_and_retrigger
from tonewire.render.modules.io import HOLDS
from tonewire.render.modules.lfos import as_smooth, cycles_per_second, lfo_cycle
from tonewire.render.modules.mathematics import sign
from tonewire.render.modules.oscillators import play_wavetable
from tonewire.render.modules.sequencers import sequence_phase
from tonewire.render.signals import (
    Table,
    Value,
    as_audio,
    at_least,
    clamp,
    divide,
    look_up,
    magnitude,
    rate_of,
    smaller,
    wrap,
)

if TYPE_CHECKING:
    from tonewire_protocol.models.patch import DrawnCurve

Points = tuple[tuple[float, ...], ...]
Player = Callable[[Unit, "DrawnCurve"], Value | Mapping[str, Output]]
_PIECES = 32
_CLOCK_SECONDS = {-3: 60.0, -2: 1.0, -1: 0.001}
_BENDS = "its bends are our own"


def drawn(play: Player, guess: str = _BENDS) -> Model:
    def behave(unit: Unit) -> Value | Mapping[str, Output]:
        curve = unit.part.curve
        return play(unit, curve) if curve and curve.points else unit.refuse()

    return Model(behave, guess)


@lru_cache(maxsize=64)
def _polyline(points: Points) -> NDArray[np.float64]:
    """Places and heights of a line of straight pieces that follows the bends."""
    line = []
    for (x, y, amount), (next_x, next_y, _) in pairwise(points):
        shares = np.arange(_PIECES) / _PIECES if amount and next_x > x else (0.0,)
        for share in map(float, shares):
            progress = cast("float", bend(share, min(max(amount, -1.0), 1.0)))
            line.append((x + share * (next_x - x), y + progress * (next_y - y)))
    places, heights = np.clip([*line, points[-1][:2]], -1e4, 1e4).T
    return np.stack((np.maximum.accumulate(places), heights))


def _line(curve: DrawnCurve, repeats: bool) -> NDArray[np.float64]:
    """One that repeats runs on from its last point to its first."""
    points = tuple(map(tuple, curve.points))
    if repeats:
        (first_x, *first), (last_x, *last) = points[0], points[-1]
        points = ((last_x - 1, *last), *points, (first_x + 1, *first))
    places, heights = _polyline(points)
    return np.stack((places, heights * 2 - 1 if curve.bipolar else heights))


def _at(curve: DrawnCurve, place: Value, repeats: bool = False) -> Value:
    places, heights = _line(curve, repeats)
    widths = np.diff(places)
    slopes = np.append(np.diff(heights) / np.where(widths > 1e-9, widths, np.inf), 0)
    table = Table.of(places, heights, slopes)
    return look_up(table, clamp(place, float(places[0]), float(places[-1])))


def _smoothed(unit: Unit, x: Value) -> Value:
    if not unit.setting("ENABLE_SMOOTH"):
        return as_smooth(x)
    return lag(x, ten_to_the(unit["TIME"] if unit.kind else unit.value("LAG", -2)))


def looped(unit: Unit, curve: DrawnCurve, turns: Value) -> Value:
    return _smoothed(unit, _at(curve, turns, repeats=True))


def segments(unit: Unit, curve: DrawnCurve) -> Mapping[str, Output]:
    gate, retrigger = gate_and_retrigger(unit)
    if gate == 0:
        return {}
    if unit.is_connected("PHASE_IN"):
        unit.approximate("PHASE_IN has no effect here")
    timebase = unit.setting("TIMEBASE")
    per_second = (
        1 / _CLOCK_SECONDS[timebase]
        if timebase in _CLOCK_SECONDS
        else cycles_per_second(unit, timebase)
    )
    speed = ten_to_the(-unit["RATE"]) * per_second
    starts = high(rises(gate) + retrigger)
    step = speed * rate_of(starts, speed).seconds
    first, last = _marks(curve)
    end = curve.points[-1][0]
    place = summed(step, starts) - step
    level: Value
    if curve.playback == "one_shot":
        level = _at(curve, place)
    else:
        sustained = _at(curve, _sustained(curve, place, first, last))
        place = select(gate, summed(select(gate, step, 0.0), starts) + last, smaller(place, 0.0))
        # A release starts from wherever the level stood, and joins the curve by its end.
        gap = held(sustained, high(gate)) - _at(curve, last)
        released = _at(curve, place) + gap * clamp(divide(end - place, end - last))
        level = select(gate, released, sustained)
    has_begun = high(count(starts))
    level = _smoothed(unit, level * has_begun)
    return {
        "": level,
        "OUT": lambda: unit.input() * level,
        HOLDS: at_least(place, max(end, 1e-9), 0.0, has_begun),
    }


def _marks(curve: DrawnCurve) -> tuple[float, float]:
    """Where it dwells while the gate is high."""
    is_hold = curve.playback == "hold"
    indexes = (curve.hold_index,) * 2 if is_hold else (curve.loop_start_index, curve.loop_end_index)
    known = range(len(curve.points))
    first, last = (
        curve.points[index if index is not None and index in known else otherwise][0]
        for index, otherwise in zip(indexes, (-is_hold, -1), strict=True)
    )
    return min(first, last), last


def _sustained(curve: DrawnCurve, place: Value, first: float, last: float) -> Value:
    if last - first < 1e-6:
        return smaller(place, last)
    laps = (place - first) * (1 / (last - first))
    share = peaked(wrap(laps * 0.5)) if curve.playback == "ping_pong" else wrap(laps)
    return at_least(place, first, share * (last - first) + first, place)


def _scrawl(unit: Unit, curve: DrawnCurve) -> Value:
    cycle = np.interp(np.arange(CYCLE_SAMPLES) / CYCLE_SAMPLES, *_line(curve, repeats=True))
    return play_wavetable(unit, Wavetable.of(cycle[None].astype(np.float32)))


def _transfer(unit: Unit, curve: DrawnCurve) -> Value:
    x = as_audio(unit.input() * from_decibels(unit["DRIVE"]))
    if curve.bipolar:
        return _at(curve, to_unipolar(x))
    if curve.reflect:
        return 0.0 if x == 0 else _at(curve, magnitude(x)) * sign(x)
    return _at(curve, x)


SEGMENTS_GUESS = f"RATE is taken as its length in units of its timebase; {_BENDS}"
MODELS = {
    "Segments": drawn(segments, SEGMENTS_GUESS),
    "Curves": drawn(lambda u, curve: looped(u, curve, lfo_cycle(u).turns)),
    "Slopes": drawn(lambda u, curve: _at(curve, sequence_phase(u), repeats=True)),
    "Scrawl": drawn(_scrawl),
    "Transfer": drawn(_transfer, f"{_BENDS}, and it is not oversampled"),
}
