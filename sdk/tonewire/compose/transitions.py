"""Curves that join sections: delay throws, a low cut that climbs through a build, and lulls."""

from collections.abc import Iterator
from itertools import pairwise
from math import sqrt

from tonewire.compose.routing import DEEPEST_LULL_DB, TRANSITION_SOURCES
from tonewire.compose.sketch import Passage, Sketch
from tonewire.compose.steps import STEP_TICKS
from tonewire_protocol.models.song_plan import SongRoute

# A jump takes this long, so that it does not click.
GLIDE_TICKS = STEP_TICKS // 4

_THROWN_SEND = 0.8
_THROW_BARS = 2
_LOWEST_CUT_HZ, _HIGHEST_CUT_HZ = 30, 900
_SHORT_BUILD_BARS = 4
# A part is at its usual level from the first energy, and as low as it goes at the second.
_LULL_ENERGIES = (0.6, 0.35)

_Points = Iterator[tuple[int, float]]


def transition_points(sketch: Sketch, route: SongRoute, rest: float) -> dict[int, float]:
    """The curve in song time. It leaves the control at `rest` between transitions."""
    draw = {"throws": _throw, "builds": _climb, "lulls": _lull}[route.source]
    points = {0: rest}
    for passage, following in pairwise([*sketch.passages(), None]):
        assert passage
        if route.role_id not in passage.cells:
            continue
        if not (shape := list(draw(sketch, route, passage, following, rest))):
            continue
        origin, end = passage.phrase.start_tick, passage.phrase.end_tick
        points.setdefault(max(origin + shape[0][0] - GLIDE_TICKS, 0), rest)
        points |= {origin + tick: round(value, 3) for tick, value in shape}
        points[max(end - GLIDE_TICKS, origin + shape[-1][0])] = round(shape[-1][1], 3)
        if following:
            points[end] = rest
    return points


def drop_idle_transitions(sketch: Sketch) -> None:
    """A route that this form gives nothing to do would be a flat lane in the DAW."""
    for role_id, routes in sketch.routes.items():
        rest = sketch.roles[role_id].mix.delay_send
        sketch.routes[role_id] = [
            route
            for route in routes
            if route.source not in TRANSITION_SOURCES
            or len(set(transition_points(sketch, route, rest).values())) > 1
        ]


def _throw(
    sketch: Sketch, route: SongRoute, passage: Passage, following: Passage | None, rest: float
) -> _Points:
    """The last note before the part stops, or its section does, goes into the delay."""
    phrase, notes = passage.phrase, passage.cells[route.role_id].notes
    if not (rest and notes and following):
        return
    ends = phrase.closes_section or route.role_id not in following.cells
    is_late = notes[-1][0] >= passage.length_ticks - _THROW_BARS * sketch.bar_ticks
    if ends and is_late and sketch.backdrop().stream("throw", phrase.id).chance(route.depth):
        # A strummed chord is thrown from its first string.
        first = min(note[0] for note in notes if note[0] > notes[-1][0] - STEP_TICKS)
        yield first, max(rest, _THROWN_SEND)


def _climb(
    sketch: Sketch, route: SongRoute, passage: Passage, following: Passage | None, rest: float
) -> _Points:
    """By octaves, which is how a filter is heard to move evenly."""
    is_build, length = passage.kind == "build", passage.length_ticks - GLIDE_TICKS
    if not (passage.phrase.closes_section and following and (is_build or following.kind == "peak")):
        return
    start = 0 if is_build else max(passage.phrase.bars - _SHORT_BUILD_BARS, 0) * sketch.bar_ticks
    low = max(rest, _LOWEST_CUT_HZ)
    ratio = sqrt(sqrt(max(route.depth * _HIGHEST_CUT_HZ / low, 1)))
    for quarter in range(5):
        yield start + (length - start) * quarter // 4, round(low)
        low *= ratio


def _lull(
    sketch: Sketch, route: SongRoute, passage: Passage, following: Passage | None, rest: float
) -> _Points:
    usual, lowest = _LULL_ENERGIES
    share = min((usual - passage.phrase.energy) / (usual - lowest), 1)
    if share > 0 and passage.kind in ("intro", "break", "outro"):
        yield 0, max(rest - share * route.depth * DEEPEST_LULL_DB, -60)
