"""One drum's notes as a drum machine shows them: a letter for each step, as in `x.Xo`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tonewire.music.notes import Note

LETTERS = "xXo"
"""A hit, an accent and a ghost note."""
DEFAULT_VELOCITIES = (100, 127, 50)
_FEWEST_IN_A_FURTHER_ROW = 4
_MAX_ROWS = 4


class Stroke(NamedTuple):
    """How the letters of a row are played."""

    step_ticks: int
    gate_ticks: int
    """A hit's length. Each `-` after it adds a step."""
    delays_ticks: tuple[int, int] = (0, 0)
    """How late the first and the second of each pair of steps sound."""
    velocities: tuple[int, ...] = DEFAULT_VELOCITIES
    """One for each of `LETTERS`."""

    def notes(self, letters: str, start_tick: int, pitch: int) -> Iterator[Note]:
        step_ticks, gate_ticks, delays_ticks, velocities = self
        ties = 0
        for step, letter in reversed([*enumerate(letters)]):
            if letter in LETTERS:
                start = start_tick + step * step_ticks + delays_ticks[step % 2]
                duration = gate_ticks + ties * step_ticks
                yield Note(start, duration, pitch, velocities[LETTERS.index(letter)])
            ties = ties + 1 if letter == "-" else 0


@dataclass
class Row:
    stroke: Stroke
    bars: list[str]


def rows_of(
    notes: Sequence[Note], step_ticks: int, bar_ticks: int, bars: int
) -> tuple[list[Row], list[Note]]:
    """Rows that play one drum's notes exactly, and the notes that are too irregular for any."""
    rows, left = list[Row](), list(notes)
    while left and len(rows) < _MAX_ROWS:
        stroke = _usual_stroke(left, step_ticks, bar_ticks)
        row, unwritten = _written(left, stroke, bar_ticks, bars)
        written = len(left) - len(unwritten)
        if written < _FEWEST_IN_A_FURTHER_ROW and (rows or 2 * written < len(left)):
            break
        rows.append(row)
        left = unwritten
    return rows, left


def _usual_stroke(notes: Sequence[Note], step_ticks: int, bar_ticks: int) -> Stroke:
    """The way of playing that suits most of the notes."""

    def timing(note: Note) -> tuple[int, int, int]:
        step, delay = divmod(note.start_tick % bar_ticks, step_ticks)
        return (note.duration_ticks - 1) % step_ticks + 1, step % 2, delay

    timings = [each for each, _ in Counter(map(timing, notes)).most_common()]
    gate = timings[0][0]
    first, second = (
        next((delay for *each, delay in timings if each == [gate, parity]), 0) for parity in (0, 1)
    )
    fitting = {(gate, 0, first), (gate, 1, second)}
    counts = Counter(note.velocity for note in notes if timing(note) in fitting)
    levels = sorted(level for level, _ in counts.most_common(len(LETTERS)))
    _, accent, ghost = DEFAULT_VELOCITIES
    plain = [level for level in levels if level not in (accent, ghost)]
    if len(plain) <= 1:
        velocities = (*(plain or DEFAULT_VELOCITIES[:1]), accent, ghost)
    elif len(levels) == len(LETTERS):
        velocities = (levels[1], levels[2], levels[0])
    elif levels[1] - levels[0] > 25:
        velocities = (levels[1], accent, levels[0])
    else:
        velocities = (*levels, ghost)
    return Stroke(step_ticks, gate, (first, second), velocities)


def _written(
    notes: Sequence[Note], stroke: Stroke, bar_ticks: int, bars: int
) -> tuple[Row, list[Note]]:
    step_ticks, gate_ticks, delays_ticks, velocities = stroke
    grid = [["."] * (bar_ticks // step_ticks) for _ in range(bars)]
    unwritten = []
    for note in notes:
        bar, into_bar = divmod(note.start_tick, bar_ticks)
        step, delay = divmod(into_bar, step_ticks)
        ties, odd_ticks = divmod(note.duration_ticks - gate_ticks, step_ticks)
        if (
            delay == delays_ticks[step % 2]
            and ties >= 0 == odd_ticks
            and note.velocity in velocities
            and grid[bar][step : step + ties + 1] == ["."] * (ties + 1)
        ):
            grid[bar][step : step + ties + 1] = (
                LETTERS[velocities.index(note.velocity)] + "-" * ties
            )
        else:
            unwritten.append(note)
    return Row(stroke, ["".join(bar) for bar in grid]), unwritten
