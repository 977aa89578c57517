"""The pedal, bends and controllers of a part, and the lines that MIDI needs to hold its notes."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from tonewire.music import PPQ
from tonewire.music.expression import (
    BEND,
    PAN,
    PRESSURE,
    SUSTAIN_PEDAL,
    SWELL,
    TIMBRE,
    VOLUME,
    Expression,
    Moves,
    pedalled_ends,
)
from tonewire.music.notes import Note, place
from tonewire.music.pitch import note_name
from tonewire.music.played import PlayedTrack
from tonewire_protocol.errors import ConflictError

_MAX_LAYERS = 8
_SLIDE_SEMITONES = 0.5
"""Notes that are bent further apart than this cannot share one bend."""
_LEGATO_TICKS = PPQ // 8
# These have no value at which they rest, so their first holds from the start.
_LEVELS = (VOLUME, SWELL, PAN, TIMBRE)

OfNotes = Mapping[tuple[int, int], Expression]


class Line(NamedTuple):
    """What one MIDI channel can play."""

    notes: list[Note]
    expression: Expression


def pedalled(track: PlayedTrack, end_tick: int) -> list[Note]:
    """A note that the pedal holds ends where its key is struck again."""
    if not (pedal := track.expression.get(SUSTAIN_PEDAL)):
        return list(track.notes)
    notes = sorted(track.notes, key=place)
    ends = pedalled_ends(np.array([note.end_tick for note in notes]), pedal, end_tick).tolist()
    struck_again: dict[int, int] = {}
    for index, note in reversed(list(enumerate(notes))):
        end = max(min(ends[index], struck_again.get(note.pitch, ends[index])), note.end_tick)
        notes[index] = note._replace(duration_ticks=end - note.start_tick)
        struck_again[note.pitch] = note.start_tick
    return notes


def by_slides(notes: Sequence[Note], track: PlayedTrack) -> list[Line]:
    """One line, unless a note slides while another that sounds with it does not."""
    whole = _line(notes, track)
    bends = {
        note: moves
        for note in notes
        if (moves := track.note_expression.get(place(note), {}).get(BEND))
    }
    sliding = {note for note, moves in bends.items() if abs(moves.values).max() > _SLIDE_SEMITONES}
    if not sliding:
        return [whole]
    shared = _mean(notes, track.note_expression, BEND)
    if not any(_strays(note, bends.get(note), shared) for note in notes):
        return [whole]
    lines: list[list[Note]] = []
    for note in sorted(sliding, key=place):
        free = (each for each in lines if each[-1].end_tick - _LEGATO_TICKS <= note.start_tick)
        if (line := next(free, None)) is None and len(lines) < _MAX_LAYERS:
            lines.append([note])
        else:
            (line or lines[-1]).append(note)
    still = [note for note in notes if note not in sliding]
    return [_line(each, track) for each in (still, *lines) if each]


def _line(notes: Sequence[Note], track: PlayedTrack) -> Line:
    expression = {
        number: moves.starting_at(min(moves.ticks[0] - 1, 0), moves.values[0] * (number in _LEVELS))
        for number, moves in track.expression.items()
        if number != SUSTAIN_PEDAL
    }
    numbers = {number for each in track.note_expression.values() for number in each}
    for number in sorted(numbers):
        own = _mean(notes, track.note_expression, number)
        if number == BEND and (shared := expression.get(BEND)):
            ticks = np.union1d(own.ticks, shared.ticks)
            own = Moves(ticks, own.at(ticks) + shared.at(ticks))
        expression[number] = own
    return Line(list(notes), expression)


def _mean(notes: Sequence[Note], of_notes: OfNotes, number: int) -> Moves:
    """Over the notes that sound. Between notes it stays where the last one left it."""
    own = [of_notes.get(place(note), {}).get(number) for note in notes]
    edges = np.array([(note.start_tick, note.end_tick) for note in notes])
    ticks = np.unique(np.concatenate([edges.ravel(), *(each.ticks for each in own if each)]))
    totals, counts = np.zeros((2, len(ticks)))
    for (first, last), moves in zip(np.searchsorted(ticks, edges).tolist(), own, strict=True):
        totals[first:last] += moves.at(ticks[first:last]) if moves else 0.5 * (number == TIMBRE)
        counts[first:last] += 1
    return Moves(ticks[counts > 0], totals[counts > 0] / counts[counts > 0])


def _strays(note: Note, own: Moves | None, shared: Moves) -> bool:
    ticks = np.arange(note.start_tick + _LEGATO_TICKS, note.end_tick - _LEGATO_TICKS, _LEGATO_TICKS)
    apart = np.abs(shared.at(ticks) - (own.at(ticks) if own else 0))
    return bool(apart.max(initial=0) > _SLIDE_SEMITONES / 2)


def folded(line: Line, origin_tick: int, length_ticks: int) -> Line:
    """One pass from `origin_tick`. What leads into it moves to its end, to lead into the next."""
    notes = [note._replace(start_tick=note.start_tick - origin_tick) for note in line.notes]
    early = [note for note in notes if note.start_tick < 0]
    early = [note._replace(start_tick=note.start_tick % length_ticks) for note in early]
    kept = [
        note
        for note in notes
        if 0 <= note.start_tick < length_ticks and not any(_is_twin(note, each) for each in early)
    ]
    turn_tick = min((note.start_tick for note in early), default=length_ticks)
    expression = {}
    for number, moves in line.expression.items():
        ticks = np.append(moves.ticks - origin_tick, (0, turn_tick - length_ticks))
        within = np.unique(ticks[(ticks >= 0) & (ticks < turn_tick)])
        before = np.unique(ticks[(ticks < 0) & (ticks >= turn_tick - length_ticks)])
        values = moves.at(np.append(within, before) + origin_tick)
        if values.any() or number not in (BEND, PRESSURE):
            expression[number] = Moves(np.append(within, before + length_ticks), values).tidied()
    return Line([*kept, *early], expression)


def _is_twin(note: Note, other: Note) -> bool:
    return note.pitch == other.pitch and abs(note.start_tick - other.start_tick) < _LEGATO_TICKS


def by_keys(notes: Sequence[Note]) -> list[list[Note]]:
    """The notes in as few lines as hold them with no key sounding twice at once."""
    layers: list[list[Note]] = [[] for _ in range(_MAX_LAYERS)]
    free_from = [[0] * _MAX_LAYERS for _ in range(128)]
    for note in sorted(notes, key=attrgetter("start_tick", "pitch", "duration_ticks", "velocity")):
        start, length, pitch, _ = note
        layer = next((at for at, tick in enumerate(free_from[pitch]) if tick <= start), None)
        if layer is None:
            raise ConflictError(
                f"{note_name(pitch)} sounds more than {_MAX_LAYERS} times at once in a part",
                fields=["parts"],
                next_step="End each note before its key is struck again.",
            )
        layers[layer].append(note)
        free_from[pitch][layer] = start + length
    return [layer for layer in layers if layer]
