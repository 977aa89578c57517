"""MPE: one player whose notes each take a channel of their own, to bend by themselves."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from tonewire.formats.midi.codes import BEND_RANGE_PARAMETER, MPE_ZONE_PARAMETER
from tonewire.formats.midi.controls import Events, expression_of, parameter, programs
from tonewire.formats.midi.reader import MidiPart
from tonewire.music.expression import BEND, PRESSURE, TIMBRE, Expression

_MASTERS = (0, 15)
_MEMBER_BEND_SEMITONES = 48
_FEWEST_UNDECLARED_CHANNELS = 3
_FEWEST_ROTATING_CHANNELS = 5
_NEARLY_ALL = 0.9


def master_channel(
    parts: Sequence[MidiPart], events: Mapping[int, Events], ticks_per_quarter: int
) -> int | None:
    """Where the pedal and shared bends of these parts are, if they are one MPE player."""
    for master in _MASTERS:
        members = parameter(events[master], MPE_ZONE_PARAMETER).values.max(initial=0)
        if members and all(abs(part.channel - master) <= members for part in parts):
            return master
    # Many programs export a take without the message that declares its zone.
    sounds = {program for part in parts for program in programs(events[part.channel])}
    if len(parts) < _FEWEST_UNDECLARED_CHANNELS or len(sounds) > 1:
        return None
    if not all(map(_is_one_line, parts)):
        return None
    prepared = np.concatenate(
        [_prepared(part, events[part.channel], ticks_per_quarter // 16) for part in parts]
    )
    return _MASTERS[0] if prepared.mean() >= _NEARLY_ALL or _rotates(parts) else None


def member_expression(
    parts: Sequence[MidiPart], events: Mapping[int, Events]
) -> dict[int, Expression]:
    """By channel. A bend range that is sent to one member holds for them all."""
    ranges = (parameter(events[part.channel], BEND_RANGE_PARAMETER).values for part in parts)
    semitones = next((float(each[0]) for each in ranges if len(each)), _MEMBER_BEND_SEMITONES)
    found = {part.channel: expression_of(events[part.channel], semitones) for part in parts}
    return {
        channel: {
            number: moves.starting_at(0, 0.5 * (number == TIMBRE))
            for number, moves in expression.items()
            if number in (BEND, PRESSURE, TIMBRE)
        }
        for channel, expression in found.items()
    }


def _is_one_line(part: MidiPart) -> bool:
    starts = part.notes["start_tick"]
    return bool((starts[1:] >= (starts + part.notes["duration_ticks"])[:-1]).all())


def _prepared(part: MidiPart, events: Events, within_ticks: int) -> NDArray[np.bool_]:
    """Whether each note's channel is given its bend, pressure or timbre as the note starts."""
    expression, starts = expression_of(events), part.notes["start_tick"]
    sent = [expression[number].ticks for number in (BEND, PRESSURE, TIMBRE) if number in expression]
    ticks = np.sort(np.concatenate([np.empty(0, np.int64), *sent]))
    before, by_then = np.searchsorted(ticks, (starts - within_ticks, starts + 1))
    return np.asarray(before < by_then)


def _rotates(parts: Sequence[MidiPart]) -> bool:
    """A band's channels play at their own paces; a controller's are dealt one note each in turn."""
    counts = [len(part.notes) for part in parts]
    return len(parts) >= _FEWEST_ROTATING_CHANNELS and max(counts) - min(counts) <= 1
