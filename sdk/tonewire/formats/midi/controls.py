"""What a channel's controllers, bends and pressure do over time."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tonewire.formats.midi.codes import (
    BEND_RANGE_PARAMETER,
    CHANNEL_PRESSURE,
    CONTROL_CHANGE,
    DATA_ENTRY,
    PARAMETER_COARSE,
    PARAMETER_FINE,
    PITCH_BEND,
    PROGRAM_CHANGE,
)
from tonewire.music.expression import BEND, PRESSURE, USUAL_BEND_SEMITONES, Expression, Moves

Events: TypeAlias = NDArray[np.int64]
"""Rows of a tick, a status and two data bytes, in order of time."""

_PARAMETER_SELECTORS = (98, 99, PARAMETER_FINE, PARAMETER_COARSE)
# Bank selects, parameter entry and channel modes set an instrument up; they do not play it.
SETTINGS = frozenset({0, DATA_ENTRY, 32, 38, 96, 97, *_PARAMETER_SELECTORS, *range(120, 128)})


def channel_events(tracks: Iterable[Events], channel: int) -> Events:
    rows = np.concatenate([each[each[:, 1] & 0x0F == channel] for each in tracks])
    return rows[np.argsort(rows[:, 0], kind="stable")]


def expression_of(events: Events, bend_semitones: float = USUAL_BEND_SEMITONES) -> Expression:
    """`bend_semitones` is how far a full bend goes until the channel says otherwise."""
    found = {}
    changes = _of_kind(events, CONTROL_CHANGE)
    for number in sorted(set(np.unique(changes[:, 2]).tolist()) - SETTINGS):
        ticks, _, _, values = changes[changes[:, 2] == number].T
        found[number] = Moves(ticks, values / 127)
    ticks, _, fine, coarse = _of_kind(events, PITCH_BEND).T
    if len(ticks):
        ranges = parameter(events, BEND_RANGE_PARAMETER).starting_at(0, bend_semitones)
        found[BEND] = Moves(ticks, ((coarse << 7 | fine) / 8192 - 1) * ranges.at(ticks))
    ticks, _, values, _ = _of_kind(events, CHANNEL_PRESSURE).T
    if len(ticks):
        found[PRESSURE] = Moves(ticks, values / 127)
    return found


def parameter(events: Events, number: int) -> Moves:
    """The values that a registered parameter is given, which may be none."""
    values, selected = dict[int, int](), dict[int, int]()
    changes = _of_kind(events, CONTROL_CHANGE)
    relevant = np.isin(changes[:, 2], (DATA_ENTRY, *_PARAMETER_SELECTORS))
    for tick, _, controller, value in changes[relevant].tolist():
        if controller != DATA_ENTRY:
            selected = {**selected, controller: value} if controller >= PARAMETER_FINE else {}
        elif selected == {PARAMETER_FINE: number, PARAMETER_COARSE: 0}:
            values[tick] = value
    return Moves(np.array([*values], np.int64), np.array([*values.values()], np.float64))


def programs(events: Events) -> list[int]:
    return [int(each) for each in _of_kind(events, PROGRAM_CHANGE)[:, 2]]


def _of_kind(events: Events, status: int) -> Events:
    chosen: Events = events[events[:, 1] & 0xF0 == status]
    return chosen
