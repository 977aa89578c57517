"""The shared reverb and delay, sixteen frames at a time. Both add to the mid and side buses."""

import numpy as np

from tonewire.render.dsp.bus import DELAY, MID, REVERB, SIDE
from tonewire.render.dsp.delays import GUARD_FRAMES, write_line
from tonewire.render.dsp.lanes import LANES, RATE_HZ, TINY, Lanes, Memory, load, spread, store
from tonewire.system.kernels import helper, ordered_kernel

REVERB_SECONDS = 2.4
"""The time in which the low and middle frequencies fall by 60 dB."""
# Primes from 31 to 127 ms, so that no two lines share a resonance.
_LOOP_FRAMES = np.array(
    [1493, 1637, 1801, 1979, 2161, 2377, 2609, 2861, 3137, 3449, 3779, 4153, 4561, 5003, 5501, 6089]
)
_LOOPS = len(_LOOP_FRAMES)
_LOOP_GAINS = (10 ** (-3 * _LOOP_FRAMES / (REVERB_SECONDS * RATE_HZ)) / _LOOPS**0.5).astype("f4")
# Longer lines are passed less often, so they damp more.
_LOOP_DAMPING = (0.25 * _LOOP_FRAMES / _LOOP_FRAMES.max()).astype("f4")
_INPUT_SIGNS = np.array([1, 1, -1, 1, -1, -1, -1, 1, 1, -1, 1, 1, 1, -1, -1, -1], dtype="f4")
_DRIFT_FRAMES, _DRIFT_TURN = 40, 1 << 22
_DRIFT_SPEEDS = 19 + 3 * np.arange(_LOOPS)
"""From 0.25 to 0.7 Hz."""
_DIFFUSER_FRAMES = np.array([113, 241, 389, 587, 853])
_DIFFUSION = 0.62
_RETURN_LEVEL = 0.55
_SIZE = 8192
_STRIDE = _SIZE + GUARD_FRAMES
_LINES_AT = _LOOPS * LANES
REVERB_MEMORY = _LINES_AT + (_LOOPS + len(_DIFFUSER_FRAMES)) * _STRIDE

_ECHO_FEEDBACK = 0.55
_ECHO_TO_REVERB = 0.3
_ECHO_WIDTH = 0.7


@helper
def _damped(memory: Memory, line: int, size: int, frame: int, damping: float) -> Lanes:
    """Read a line through a three-point low-pass."""
    at = line + ((frame - 1) & (size - 1))
    centre = load(memory, at + 1)
    return centre + damping * (load(memory, at) + load(memory, at + 2) - centre - centre)


@ordered_kernel
def add_reverb(
    buses: Memory, first: int, frames: int, memory: Memory, elapsed: int, origin: int
) -> None:
    """All-pass diffusers into sixteen delay lines, fed back through a Hadamard matrix.

    `origin` is where in the song the first frame of all lies, so that a passage drifts as it does.
    """
    for at in range(first, first + frames, LANES):
        now = elapsed + at - first
        x = load(buses[REVERB], at) + TINY
        for index in range(len(_DIFFUSER_FRAMES)):
            line = _LINES_AT + (_LOOPS + index) * _STRIDE
            delayed = load(memory, line + ((now - _DIFFUSER_FRAMES[index]) & (_SIZE - 1)))
            x += _DIFFUSION * delayed
            write_line(memory, line, _SIZE, now, x)
            x = delayed - _DIFFUSION * x

        for loop in range(_LOOPS):
            line, frame = _LINES_AT + loop * _STRIDE, now - _LOOP_FRAMES[loop]
            fraction = 0.0
            if loop % 2:
                # Drifting lengths keep a held note from sitting on one resonance.
                turns = ((origin + now) * _DRIFT_SPEEDS[loop] & (_DRIFT_TURN - 1)) / _DRIFT_TURN
                drift = _DRIFT_FRAMES * abs(2 * turns - 1)
                frame, fraction = frame - int(drift), drift - int(drift)
            tail = _damped(memory, line, _SIZE, frame, _LOOP_DAMPING[loop])
            if loop % 2:
                tail += fraction * (
                    _damped(memory, line, _SIZE, frame - 1, _LOOP_DAMPING[loop]) - tail
                )
            store(memory, loop * LANES, tail * _LOOP_GAINS[loop])
        # Two rounds of four-point butterflies: neighbours first, then every fourth line.
        for group in range(4):
            _butterfly(memory, 4 * group * LANES, LANES)
        for group in range(4):
            _butterfly(memory, group * LANES, 4 * LANES)
        for loop in range(_LOOPS):
            fed = load(memory, loop * LANES) + x * _INPUT_SIGNS[loop]
            write_line(memory, _LINES_AT + loop * _STRIDE, _SIZE, now, fed)

        level = spread(_RETURN_LEVEL)
        store(buses[MID], at, load(buses[MID], at) + level * load(memory, 5 * LANES))
        store(buses[SIDE], at, load(buses[SIDE], at) + 0.8 * level * load(memory, 10 * LANES))


@helper
def _butterfly(memory: Memory, at: int, stride: int) -> None:
    a, b = load(memory, at), load(memory, at + stride)
    c, d = load(memory, at + 2 * stride), load(memory, at + 3 * stride)
    store(memory, at, (a + b) + (c + d))
    store(memory, at + stride, (a - b) + (c - d))
    store(memory, at + 2 * stride, (a + b) - (c + d))
    store(memory, at + 3 * stride, (a - b) - (c - d))


@ordered_kernel
def add_echoes(
    buses: Memory, first: int, frames: int, lines: Memory, elapsed: int, delay_frames: int
) -> None:
    """Echoes that alternate between left and right, darken, and reach the reverb too."""
    size = lines.shape[1] - GUARD_FRAMES
    for at in range(first, first + frames, LANES):
        now = elapsed + at - first
        left = _damped(lines[0], 0, size, now - delay_frames, 0.25)
        right = _damped(lines[1], 0, size, now - delay_frames, 0.25)
        write_line(lines[0], 0, size, now, load(buses[DELAY], at) + _ECHO_FEEDBACK * right + TINY)
        write_line(lines[1], 0, size, now, _ECHO_FEEDBACK * left)
        mid = 0.6 * (left + right)
        store(buses[MID], at, load(buses[MID], at) + mid)
        store(buses[SIDE], at, load(buses[SIDE], at) + 0.6 * _ECHO_WIDTH * (left - right))
        store(buses[REVERB], at, load(buses[REVERB], at) + _ECHO_TO_REVERB * mid)
