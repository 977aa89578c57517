"""Curves that follow the form: filters open with the energy, and breaks wash out."""

from collections.abc import Iterator

from tonewire.compose.casting import unit
from tonewire.compose.knobs import find_knob
from tonewire.compose.routing import TRANSITION_SOURCES
from tonewire.compose.sketch import Passage, Section, Sketch
from tonewire.compose.transitions import GLIDE_TICKS, transition_points
from tonewire_protocol.models.song_plan import SongCurve, SongRoute, SongSectionKind

DEPTH_FACTORS: dict[SongSectionKind, float] = {
    "intro": 1.0,
    "development": 0.9,
    "break": 0.7,
    "build": 1.0,
    "peak": 1.0,
    "outro": 1.0,
}

# The energy at which a control rests on its own value.
_RESTING_ENERGY = 0.8
_BUILD_LIFT = 0.35
_SWEEP = 0.3
_RISER_RANGE = (0.1, 1.0)
_VOWEL_OFFSETS = (-0.5, -0.25, 0.0, 0.25, 0.5)

Point = tuple[int, float]


def curve_for(sketch: Sketch, route: SongRoute) -> SongCurve:
    rest = find_knob(sketch, route.role_id, route.control).value
    draw = transition_points if route.source in TRANSITION_SOURCES else _motion_points
    points = draw(sketch, route, rest)
    return SongCurve(
        role_id=route.role_id,
        control=route.control,
        interpolation="hold" if route.control == "vowel" else "linear",
        points=sorted(points.items()),
    )


def _motion_points(sketch: Sketch, route: SongRoute, rest: float) -> dict[int, float]:
    points: dict[int, float] = {}
    for section in sketch.sections:
        depth = route.depth * DEPTH_FACTORS[section.kind]
        for passage in section.passages:
            if route.role_id in passage.cells:
                for tick, value in _points(sketch, route, section, passage, rest, depth):
                    points[passage.phrase.start_tick + tick] = unit(value)
    return points


def _points(
    sketch: Sketch, route: SongRoute, section: Section, passage: Passage, rest: float, depth: float
) -> Iterator[Point]:
    end = max(passage.length_ticks - GLIDE_TICKS, 0)
    if route.control == "vowel":
        yield from _vowels(sketch, route.role_id, passage, rest, depth)
    elif route.source == "notes":
        for start, length, _, _ in passage.cells[route.role_id].notes:
            rises = start + length >= passage.length_ticks
            first, last = _RISER_RANGE if rises else _RISER_RANGE[::-1]
            yield start, first + rest - 0.5
            yield start + max(length - GLIDE_TICKS, 0), last + rest - 0.5
    else:
        first, last = (level - _RESTING_ENERGY for level in _energies(section, passage))
        if route.control == "reverb_send":
            yield from ((0, rest * (1 - 3 * depth * first)), (end, rest * (1 - 3 * depth * last)))
            return
        if route.source == "sweep":
            # One hand on the cutoff: up through a phrase and down through the next.
            wave = _SWEEP if passage.phrase.number % 2 or section.kind == "build" else -_SWEEP
            first, last = first - wave, last + wave
        yield from ((0, rest + depth * first), (end, rest + depth * last))


def _energies(section: Section, passage: Passage) -> tuple[float, float]:
    """The energy as a phrase begins and as it ends."""
    index, phrase = passage.phrase.number - 1, passage.phrase
    before = section.passages[max(index - 1, 0)].phrase.energy
    after = section.passages[min(index + 1, len(section.passages) - 1)].phrase.energy
    lift = _BUILD_LIFT if section.kind == "build" and phrase.closes_section else 0
    return (before + phrase.energy) / 2, (phrase.energy + after) / 2 + lift


def _vowels(
    sketch: Sketch, role_id: str, passage: Passage, rest: float, depth: float
) -> Iterator[Point]:
    """Every phrase starts from the resting vowel and sings the same syllables."""
    yield 0, rest
    stream = sketch.backdrop().stream(role_id, "vowels")
    reach = depth * (0.5 + passage.phrase.energy / 2)
    for start, _, _, _ in passage.cells[role_id].notes[1:]:
        yield start, rest + reach * stream.choice(_VOWEL_OFFSETS)
