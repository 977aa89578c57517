"""A looped role's bends and controllers across the song, and what they do to its sound."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tonewire.compose.loops.repeats import expression_in, loop_in, looped_moves, loops_of
from tonewire.grid.sound_lanes import Movement, summed
from tonewire.grid.sounds import find_setting
from tonewire.music.expression import (
    BEND,
    MOD_WHEEL,
    PAN,
    PRESSURE,
    SWELL,
    TIMBRE,
    VOLUME,
    Expression,
    Moves,
)
from tonewire_protocol.models.song_plan import SongPlan, SongRole, SongVoice

# Where each stands in a section whose loop does not move it.
_RESTS = {VOLUME: 1.0, SWELL: 1.0, PAN: 0.5, TIMBRE: 0.5}
_QUIETEST_DB = -60
# How far brightness moves over each one's whole travel.
_BRIGHTENING = {TIMBRE: 1.0, MOD_WHEEL: 0.5, PRESSURE: 0.4}
_RANGES = {"gain_db": (-120, None), "pan": (-1, 1), "brightness": (0, 1)}


def role_expression(plan: SongPlan, role: SongRole) -> Expression:
    """In song time. Between the role's phrases, each stays where it was left."""
    expressions = {id(loop): expression_in(loop) for loop in loops_of(role)}
    numbers = sorted({number for each in expressions.values() for number in each})
    phrases = {phrase.id: phrase for phrase in plan.phrases}
    pieces: dict[int, list[Moves]] = defaultdict(list)
    for placement in (each for each in plan.placements if each.role_id == role.id and numbers):
        loop, offset = loop_in(role, phrases[placement.phrase_id], plan.bar_ticks, plan.phrase_bars)
        start_tick, length_ticks = placement.start_tick, placement.end_tick - placement.start_tick
        for number in numbers:
            rest = Moves(np.zeros(1, np.int64), np.array([_RESTS.get(number, 0.0)]))
            moves = expressions[id(loop)].get(number, rest)
            moves = looped_moves(moves, loop.length_ticks, offset, length_ticks)
            # Notes that were typed over the loop are not the ones that were bent.
            for edit in (placement.edits or ()) if number == BEND else ():
                if edit.notes is not None and edit.pitches is None:
                    moves = _unbent(moves, edit.start_tick or 0, edit.end_tick or length_ticks)
            inside = moves.ticks < length_ticks
            pieces[number].append(Moves(moves.ticks[inside] + start_tick, moves.values[inside]))
    return {
        number: Moves(
            np.concatenate([each.ticks for each in own]),
            np.concatenate([each.values for each in own]),
        ).tidied()
        for number, own in pieces.items()
    }


def _unbent(moves: Moves, start_tick: int, end_tick: int) -> Moves:
    ticks = np.union1d(moves.ticks, (start_tick, end_tick))
    return Moves(ticks, moves.at(ticks) * ((ticks < start_tick) | (ticks >= end_tick)))


def with_controllers(
    movements: dict[str, Movement], expression: Expression, role: SongRole, voice: SongVoice
) -> dict[str, Movement]:
    """Our sounds listen to no controller, so the usual ones move the fader, pan and brightness."""
    rests = {"gain_db": role.mix.gain_db, "pan": role.mix.pan}
    sound = voice.sound
    if sound and sound.origin in ("recipe", "sample") and "brightness" in sound.controls:
        rests["brightness"] = find_setting(sound, "brightness", voice.controls).value
    moved = dict(movements)
    for control, ticks, offsets in _offsets(expression):
        if control in rests and np.ptp(offsets) > 0:
            holds = np.ones(len(ticks), np.bool_)
            rest = Movement(ticks[:1], np.array([rests[control]]), holds[:1])
            total = summed([moved.get(control, rest), Movement(ticks, offsets, holds)])
            moved[control] = total._replace(values=total.values.clip(*_RANGES[control]))
    return moved


def _offsets(
    expression: Expression,
) -> Iterator[tuple[str, NDArray[np.int64], NDArray[np.float64]]]:
    for number, moves in expression.items():
        if number in (VOLUME, SWELL) and moves.values.any():
            # General MIDI's law. The mix has set the level at which it is highest.
            shares = np.maximum(moves.values / moves.values.max(), 10 ** (_QUIETEST_DB / 40))
            yield "gain_db", moves.ticks, 40 * np.log10(shares)
        elif number == PAN:
            yield "pan", moves.ticks, 2 * moves.values - 1
        elif number in _BRIGHTENING:
            away = moves.values - _RESTS.get(number, 0)
            yield "brightness", moves.ticks, _BRIGHTENING[number] * away
