"""What a channel's controllers, bends and sustain pedal do over time."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tonewire.formats.midi.codes import CONTROL_CHANGE, PITCH_BEND
from tonewire.formats.midi.reader import MidiFile
from tonewire.music.notes import Notes

Ticks: TypeAlias = NDArray[np.int64]
Moves: TypeAlias = tuple[Ticks, NDArray[np.float64]]
"""Values that each hold from their tick on. The first is at tick 0."""

SUSTAIN_PEDAL, BEND = 64, 128
_DATA_ENTRY, _FINE_DATA_ENTRY = 6, 38
_PARAMETER_SELECTORS = (98, 99, 100, 101)
_USUAL_BEND_SEMITONES = 2


def channel_controls(file: MidiFile, channel: int) -> dict[int, Moves]:
    """Each controller that moves, from 0 to 1, and `BEND` in semitones. All start at 0."""
    rows = np.concatenate(file.controls)
    rows = rows[np.argsort(rows[:, 0], kind="stable")]
    changes = rows[rows[:, 1] == CONTROL_CHANGE | channel]
    found = {}
    for number in np.unique(changes[:, 2]).tolist():
        if number not in (_DATA_ENTRY, _FINE_DATA_ENTRY, *_PARAMETER_SELECTORS):
            ticks, _, _, values = changes[changes[:, 2] == number].T
            found[number] = ticks, values / 127
    ticks, _, fine, coarse = rows[rows[:, 1] == PITCH_BEND | channel].T
    found[BEND] = ticks, ((coarse << 7 | fine) / 8192 - 1) * _at(_bend_ranges(changes), ticks)
    return {
        number: (np.append(0, ticks), np.append(0.0, values))
        for number, (ticks, values) in found.items()
        if values.any()
    }


def pedalled_ends(notes: Notes, pedal: Moves | None, end_tick: int) -> Ticks:
    """A key that is released while the pedal is down sounds until the pedal rises."""
    ends: Ticks = notes["start_tick"] + notes["duration_ticks"]
    if pedal is None:
        return ends
    ticks, values = pedal
    lifts = np.append(ticks[values < 0.5], max(end_tick, ends.max()))
    return np.where(_at(pedal, ends) >= 0.5, lifts[np.searchsorted(lifts, ends)], ends)


def _at(moves: Moves, ticks: Ticks) -> NDArray[np.float64]:
    return moves[1][np.searchsorted(moves[0], ticks, side="right") - 1]


def _bend_ranges(changes: NDArray[np.int64]) -> Moves:
    """Registered parameter 0 sets how many semitones a full bend is."""
    ranges, selected = {0: _USUAL_BEND_SEMITONES}, dict[int, int]()
    relevant = np.isin(changes[:, 2], (_DATA_ENTRY, *_PARAMETER_SELECTORS))
    for tick, _, number, value in changes[relevant].tolist():
        if number != _DATA_ENTRY:
            selected = {**selected, number: value} if number >= 100 else {}
        elif selected == {100: 0, 101: 0}:
            ranges[tick] = value
    return np.array(list(ranges)), np.array(list(ranges.values()), np.float64)
