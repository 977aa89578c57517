"""Playing recordings: a playhead, and a reader of audio that `media.Recording` has prepared.

A position is a whole number of frames and a remainder, since one float32 is too coarse for it.
"""

import numpy as np

from tonewire.render.dsp.header import SLOT_AT, TILE_AT
from tonewire.render.dsp.instruction import State, Step, blockwise, stateful
from tonewire.render.dsp.lanes import (
    LANES,
    RATE_HZ,
    STEP_FRAMES,
    Lanes,
    Memory,
    floor,
    limit,
    read,
    store,
    where,
)

LEVEL_FIELDS = 3
"""A table opens with a row for each level: its rate, and its start and length in sixteens."""
LEAD_FRAMES = 32
"""The silence before each level's audio, in its own frames, which has room for ringing."""
_FARTHEST = 1.6e7
_WHOLE_AT, _PART_AT = TILE_AT, TILE_AT + STEP_FRAMES * LANES
_GAIN_AT = _PART_AT + STEP_FRAMES * LANES
_LEVEL_AT = _GAIN_AT + STEP_FRAMES * LANES


@stateful(4, outputs=2, passive=True)
def playhead(
    state: State, gate: Lanes, speed: Lanes, start: Lanes, loop_start: Lanes, loop_length: Lanes
) -> Step:
    """Goes to `start` when the gate rises, and until then is far before the audio."""
    whole, part, last_gate, begun = state
    starts = (gate >= 0.5) & (last_gate < 0.5)
    whole, part = where(starts, 0.0, whole), where(starts, start, part)
    begun = where(starts, 1.0, begun)
    passed = (whole - loop_start + part) / where(loop_length > 0.0, loop_length, 1.0)
    wraps = (loop_length > 0.0) & (
        ((passed >= 1.0) & (speed > 0.0)) | ((passed < 0.0) & (speed < 0.0))
    )
    back = where(wraps, floor(passed) * loop_length, 0.0)
    part = limit(part - (back - floor(back)), -_FARTHEST, _FARTHEST)
    whole = limit(whole - floor(back) + floor(part), -_FARTHEST, _FARTHEST)
    part = part - floor(part)
    return (where(begun > 0.0, whole, -_FARTHEST), part), (whole, part + speed, gate, begun)


@blockwise(passive=True)
def recording(
    memory: Memory,
    rows: int,
    output: int,
    gain: int,
    whole: int,
    part: int,
    level: int,
    last: int,
    table: int,
) -> None:
    """A cubic spline through one level. A voice costs nothing while it is silent or outside it."""
    for first in range(0, rows, STEP_FRAMES):
        store(memory, _LEVEL_AT, limit(read(memory, level, first), 0.0, read(memory, last, 0)))
        for row in range(STEP_FRAMES):
            store(memory, _WHOLE_AT + row * LANES, read(memory, whole, first + row))
            store(memory, _PART_AT + row * LANES, read(memory, part, first + row))
            store(memory, _GAIN_AT + row * LANES, read(memory, gain, first + row))
        for row in range(STEP_FRAMES):
            store(memory, output + (first + row) * LANES, 0.0)
        for lane in range(LANES):
            if memory[SLOT_AT + lane] == 0:
                continue
            header = table + LEVEL_FIELDS * int(memory[_LEVEL_AT + lane])
            scale = np.float64(memory[header]) / RATE_HZ
            audio = table + LANES * int(memory[header + 1])
            end = LANES * np.float64(memory[header + 2]) - 3
            for row in range(STEP_FRAMES):
                cell = row * LANES + lane
                frames = np.float64(memory[_WHOLE_AT + cell]) + memory[_PART_AT + cell]
                place = frames * scale + (LEAD_FRAMES - 1)
                if 0 <= place < end and memory[_GAIN_AT + cell] != 0:
                    at = int(place)
                    t = place - at
                    a, b = memory[audio + at], memory[audio + at + 1]
                    c, d = memory[audio + at + 2], memory[audio + at + 3]
                    cubic = 3 * (a + c) - 6 * b + t * (3 * (b - c) + d - a)
                    value = a + 4 * b + c + t * (3 * (c - a) + t * cubic)
                    memory[output + first * LANES + cell] = (
                        value * memory[_GAIN_AT + cell] * (1 / 6)
                    )
