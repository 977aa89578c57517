"""The kernel that walks one track's bytes. It checks every index, since nothing else does."""

import numpy as np
from numpy.typing import NDArray

from tonewire.formats.midi.codes import (
    CHANNEL_PRESSURE,
    END_OF_TRACK,
    KEY_PRESSURE,
    MARKER,
    META,
    METER,
    NOTE_OFF,
    NOTE_ON,
    PROGRAM_CHANGE,
    SYSEX,
    SYSEX_ESCAPE,
    TEMPO,
    TRACK_NAME,
)
from tonewire.system.kernels import helper, kernel

# The columns of `notes`. NEXT links the held notes of one key, oldest first.
START, END, PITCH, VELOCITY, CHANNEL, NEXT = range(6)
# The entries of `totals`.
NOTE_COUNT, META_COUNT, END_TICK, POSITION, KEY_PRESSURES, CONTROL_COUNT, HIGH_VALUES = range(7)
WHOLE, CUT_SHORT, LONG_NUMBER, NO_STATUS, BAD_DATA, BAD_STATUS, TOO_MANY_METAS, EARLY_END = range(8)
KEYS = 16 * 128


@helper
def _variable_length(data: NDArray[np.uint8], position: int) -> tuple[int, int]:
    """The number and the position after it, or minus a fault."""
    value = 0
    for index in range(position, position + 4):
        if index >= len(data):
            return -CUT_SHORT, index
        value = value << 7 | int(data[index]) & 0x7F
        if data[index] < 0x80:
            return value, index + 1
    return -LONG_NUMBER, position


@kernel
def scan_track(
    data: NDArray[np.uint8],
    notes: NDArray[np.int64],
    metas: NDArray[np.int64],
    held: NDArray[np.int64],
    totals: NDArray[np.int64],
) -> int:
    """Fill `notes`, and `metas` with (tick, type, offset, length); return `WHOLE` or a fault.

    `notes` has a row for every two bytes. `held` is the oldest and the newest held note of each
    key, all -1 at first. A note that is never released keeps an END of -1. Controllers, bends,
    programs and channel pressure fill `notes` from the end, as a tick, a status and two bytes.
    """
    position = tick = running = 0
    while position < len(data):
        totals[POSITION] = position
        delta, position = _variable_length(data, position)
        if delta < 0:
            return -delta
        if position >= len(data):
            return CUT_SHORT
        tick += delta
        totals[END_TICK] = tick
        status = running
        if data[position] >= 0x80:
            status = int(data[position])
            position += 1
        if status == 0:
            return NO_STATUS
        if status >= SYSEX:
            # Running status outlives these events in real files, although the standard ends it.
            kind = -1
            if status == META and position < len(data):
                kind = int(data[position])
                position += 1
            elif status not in (META, SYSEX, SYSEX_ESCAPE):
                return BAD_STATUS
            length, position = _variable_length(data, position)
            if length < 0:
                return -length
            if position + length > len(data):
                return CUT_SHORT
            if kind == END_OF_TRACK:
                for index in range(position + length, len(data)):
                    if data[index]:
                        return EARLY_END
                return WHOLE
            if kind in (TRACK_NAME, MARKER, TEMPO, METER):
                row = totals[META_COUNT]
                if row == len(metas):
                    return TOO_MANY_METAS
                metas[row, 0], metas[row, 1] = tick, kind
                metas[row, 2], metas[row, 3] = position, length
                totals[META_COUNT] += 1
            position += length
            continue
        running, kind = status, status & 0xF0
        length = 1 if kind in (PROGRAM_CHANGE, CHANNEL_PRESSURE) else 2
        if position + length > len(data):
            return CUT_SHORT
        pitch, velocity = int(data[position]), int(data[position + length - 1])
        position += length
        if pitch >= 0x80 and kind < PROGRAM_CHANGE:
            return BAD_DATA
        if pitch >= 0x80 or velocity >= 0x80:
            # Some programs write 128 or 255 for "as high as it goes", and players take it so.
            totals[HIGH_VALUES] += 1
            pitch, velocity = min(pitch, 0x7F), min(velocity, 0x7F)
        key = (status & 0x0F) * 128 + pitch
        if kind == NOTE_ON and velocity:
            row = totals[NOTE_COUNT]
            totals[NOTE_COUNT] += 1
            notes[row, START], notes[row, END], notes[row, NEXT] = tick, -1, -1
            notes[row, PITCH], notes[row, VELOCITY] = pitch, velocity
            notes[row, CHANNEL] = status & 0x0F
            if held[key, 0] < 0:
                held[key, 0] = row
            else:
                notes[held[key, 1], NEXT] = row
            held[key, 1] = row
        elif kind in (NOTE_ON, NOTE_OFF):
            if held[key, 0] >= 0:
                notes[held[key, 0], END] = tick
                held[key, 0] = notes[held[key, 0], NEXT]
        elif kind == KEY_PRESSURE:
            totals[KEY_PRESSURES] += 1
        else:
            totals[CONTROL_COUNT] += 1
            row = len(notes) - totals[CONTROL_COUNT]
            notes[row, 0], notes[row, 1] = tick, status
            notes[row, 2], notes[row, 3] = pitch, velocity
    return WHOLE
