"""The shapes that one bar of a tune can take, in steps of a seven-note scale."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from tonewire.compose.steps import Hit
from tonewire.compose.stream import Stream
from tonewire.compose.styles.model import ContourName

OCTAVE = 7

Degree: TypeAlias = int | None
"""None is the pedal: a low note of the chord that the tune keeps falling back to."""

_LOWEST, _HIGHEST = -3, 5
# Mostly steps, as people sing, and more often down than up.
_MOVES = (0, 0, 0, 0, 0, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, 2, 2, -2, -2, 3, -3, 4)
_BROKEN_CHORDS = ((0, 2, 4, 2), (4, 2, 0), (-3, 0, 2, 4), (0, 4, 2, 4), (4, 0, 2, -3), (0, 2, 4))


class Bar(NamedTuple):
    """What a contour is asked for."""

    line: Sequence[Hit]
    start: int
    goal: int
    pentatonic: tuple[int, ...]
    """The degrees that a riff is made of, rising."""


class Contour(NamedTuple):
    shape: Callable[[Stream, Bar], Sequence[Degree]]
    follows: float
    """How often it moves with the chords, where otherwise it stays on the key's root."""
    starts: tuple[int, ...]
    echoes: float
    """How often the second bar opens as the first did."""
    drop: int = 0
    """How far below the first bar the second starts."""


def _walk(stream: Stream, count: int, start: int, goal: int) -> list[int]:
    """A step keeps its direction, a leap is answered by a step back, and nothing trills."""
    degrees, move = [start], 0
    for left in reversed(range(count - 1)):
        here = degrees[-1]
        reach = (3 * left + 1) // 2
        possible = [
            each
            for each in (*_MOVES, *[move] * 4 * (abs(move) == 1))
            if _LOWEST <= here + each <= _HIGHEST and abs(goal - here - each) <= reach
        ]
        sung = [
            each
            for each in possible
            if (abs(move) < 3 or each * move in range(-abs(move), 0))
            and degrees[-3:] != [here, here + each, here]
            and (each or degrees[-2:] != [here, here])
        ]
        move = stream.choice(sung or possible or [max(min(goal - here, 2), -2)])
        degrees.append(here + move)
    return degrees


def _song(stream: Stream, bar: Bar) -> list[int]:
    return _walk(stream, len(bar.line), bar.start, bar.goal)


def _hammer(stream: Stream, bar: Bar) -> list[int]:
    """One note, struck again and again, and then a turn towards the next bar."""
    struck = min(stream.between(1, 2), len(bar.line) // 3)
    turn = _walk(
        stream, len(bar.line) - struck - 1, bar.start + stream.choice((1, -1, 2)), bar.goal
    )
    return [bar.start] * (struck + 1) + turn


def _riff(stream: Stream, bar: Bar) -> list[int]:
    """Away from the root and back, on the five notes that suit any of the key's chords."""
    away = [each for each in bar.pentatonic if each]
    place, degrees = stream.below(len(away)), [bar.start]
    for _ in bar.line[2:]:
        if degrees[-2:] != [0, 0] and stream.chance(0.35):
            degrees.append(0)
            continue
        place = abs(place + stream.choice((-1, -1, 1, 1, 0, 0, 2)))
        place = min(place, 2 * (len(away) - 1) - place)
        degrees.append(away[place])
    return [*degrees, min(bar.pentatonic, key=lambda each: abs(each - bar.goal))]


def _pedal(stream: Stream, bar: Bar) -> list[Degree]:
    """The accents carry the tune."""
    accents = sum(hit.symbol == "X" for hit in bar.line)
    tune = iter(_walk(stream, accents, bar.start, bar.goal))
    return [abs(next(tune)) if hit.symbol == "X" else None for hit in bar.line]


def _octave(stream: Stream, bar: Bar) -> list[int]:
    """It springs up from an octave below, and may do so again halfway."""
    degrees = _walk(stream, len(bar.line), bar.start, bar.goal)
    for place in (0, len(degrees) // 2)[: stream.between(1, 2)]:
        if place + 2 < len(degrees) and degrees[place + 1] >= -1:
            degrees[place] = degrees[place + 1] - OCTAVE
    return degrees


def _chop(stream: Stream, bar: Bar) -> list[int]:
    """A few slices of one sample: a slice stutters, and now and then jumps an octave."""
    slices = [each for each in bar.pentatonic if abs(each - bar.start) <= 3]
    degrees = [bar.start]
    for before, hit in zip(bar.line, bar.line[1:], strict=False):
        here = degrees[-1]
        if hit.step - before.step == 1 and degrees[-2:] != [here, here] and stream.chance(0.7):
            degrees.append(here)
        elif here <= 0 and stream.chance(0.2):
            degrees.append(here + OCTAVE)
        else:
            degrees.append(stream.choice([each for each in slices if each != here]))
    return degrees


def _broken(stream: Stream, bar: Bar) -> list[int]:
    """A broken chord that ends in a short run."""
    figure, run = stream.choice(_BROKEN_CHORDS), len(bar.line) // 3
    degrees = [figure[place % len(figure)] for place in range(len(bar.line) - run)]
    return degrees + _walk(stream, run + 1, degrees[-1], bar.goal)[1:]


CONTOURS: dict[ContourName, Contour] = {
    "song": Contour(_song, follows=0.5, starts=(0, 2, 4), echoes=0.5),
    "call": Contour(_song, follows=0, starts=(2, 4, 4), echoes=0, drop=3),
    "hammer": Contour(_hammer, follows=0.8, starts=(0, 0, 2), echoes=0.7),
    "riff": Contour(_riff, follows=0, starts=(0, 0, 0, 4, OCTAVE), echoes=0.85),
    "pedal": Contour(_pedal, follows=0.7, starts=(2, 4), echoes=0.5),
    "octave": Contour(_octave, follows=0.7, starts=(0, 2), echoes=0.8),
    "chop": Contour(_chop, follows=0, starts=(0, 0, 4), echoes=0.4),
    "broken": Contour(_broken, follows=1, starts=(0,), echoes=0.9),
}
