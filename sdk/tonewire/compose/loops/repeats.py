"""A stored loop, and what it plays as it repeats."""

from bisect import bisect_left
from collections.abc import Iterable
from operator import itemgetter

import numpy as np

from tonewire.compose.loops.bars import LEAD_IN_TICKS
from tonewire.music.expression import BEND, PRESSURE, Expression, Moves
from tonewire.music.notes import Note
from tonewire_protocol.models.song_plan import SongLoop, SongPhrase, SongRole

_NAMES = {BEND: "bend", PRESSURE: "pressure"} | {number: f"cc{number}" for number in range(128)}
_NUMBERS = {name: number for number, name in _NAMES.items()}
_DECIMALS = 5


def stored(notes: Iterable[Note], expression: Expression, length_ticks: int) -> SongLoop:
    return with_expression(SongLoop(length_ticks=length_ticks, notes=[*notes]), expression)


def with_expression(loop: SongLoop, expression: Expression) -> SongLoop:
    controls = {
        _NAMES[number]: [*zip(e.ticks.tolist(), e.values.round(_DECIMALS).tolist(), strict=True)]
        for number, e in expression.items()
    }
    return loop.model_copy(update={"controls": controls or None})


def with_notes(loop: SongLoop, notes: Iterable[Note], length_ticks: int | None = None) -> SongLoop:
    """Its bends and controllers repeat to fill a new length."""
    length_ticks = length_ticks or loop.length_ticks
    expression = {
        number: looped_moves(moves, loop.length_ticks, 0, length_ticks)
        for number, moves in expression_in(loop).items()
    }
    update = {"notes": [tuple(note) for note in notes], "length_ticks": length_ticks}
    return with_expression(loop.model_copy(update=update), expression)


def retimed(loop: SongLoop, shift_ticks: int, *, reverse: bool) -> SongLoop:
    """With its bends and controllers moved as such a transform moves its notes."""
    expression, length_ticks = {}, loop.length_ticks
    for number, moves in expression_in(loop).items():
        moved = looped_moves(moves, length_ticks, -shift_ticks, length_ticks)
        mirrored = length_ticks - np.append(moved.ticks[1:], length_ticks)
        expression[number] = Moves(mirrored[::-1], moved.values[::-1]) if reverse else moved
    return with_expression(loop, expression)


def expression_in(loop: SongLoop) -> Expression:
    return {
        _NUMBERS[name]: Moves(*map(np.array, zip(*points, strict=True)))
        for name, points in (loop.controls or {}).items()
    }


def loops_of(role: SongRole) -> list[SongLoop]:
    return [role.loop, *(role.other_loops or ())] if role.loop else []


def loop_in(
    role: SongRole, phrase: SongPhrase, bar_ticks: int, phrase_bars: int
) -> tuple[SongLoop, int]:
    """The loop that a role has for a phrase, and how far that has run when the phrase starts."""
    assert role.loop
    for loop in reversed(loops_of(role)):
        if phrase.section_id in (loop.section_ids or ()):
            return loop, (phrase.number - 1) * phrase_bars * bar_ticks
    return role.loop, phrase.loop_offset_ticks or 0


def looped(loop: SongLoop, offset_ticks: int, length_ticks: int) -> list[Note]:
    """The notes of an endless loop that start within a stretch of it."""
    notes: list[Note] = []
    for origin in range(-(offset_ticks % loop.length_ticks), length_ticks, loop.length_ticks):
        first = bisect_left(loop.notes, -origin, key=itemgetter(0))
        last = bisect_left(loop.notes, length_ticks - origin, key=itemgetter(0))
        notes += [Note(origin + s, d, p, v) for s, d, p, v in loop.notes[first:last]]
    return notes


def looped_moves(moves: Moves, loop_ticks: int, offset_ticks: int, length_ticks: int) -> Moves:
    """Likewise for a bend or a controller, which has a value as the stretch starts."""
    origins = np.arange(-(offset_ticks % loop_ticks), length_ticks, loop_ticks)
    ticks, values = (origins[:, None] + moves.ticks).ravel(), np.tile(moves.values, len(origins))
    return Moves(np.maximum(ticks[ticks < length_ticks], 0), values[ticks < length_ticks]).tidied()


def leads_into(note: Note, tick: int) -> bool:
    return tick - LEAD_IN_TICKS <= note.start_tick < tick < note.end_tick


def lead_ins(loop: SongLoop, offset_ticks: int) -> list[Note]:
    """The notes that are played just early for this point of the loop, counted from it."""
    before = looped(loop, offset_ticks - LEAD_IN_TICKS, LEAD_IN_TICKS)
    early = (note._replace(start_tick=note.start_tick - LEAD_IN_TICKS) for note in before)
    return [note for note in early if leads_into(note, 0)]


def entered(loop: SongLoop, offset_ticks: int, length_ticks: int) -> list[Note]:
    """A stretch by itself: an early first note starts with it, and the next one's is left out."""
    first = [Note(0, note.end_tick, *note[2:]) for note in lead_ins(loop, offset_ticks)]
    rest = looped(loop, offset_ticks, length_ticks)
    return [*first, *(note for note in rest if not leads_into(note, length_ticks))]
