"""Delay lines for whole tracks, sixteen frames at a time. `curves` are as in `tone.py`.

`elapsed` counts the frames that a kernel has been given before.
"""

from typing import Any

import numpy as np

from tonewire.render.dsp.arithmetic import two_to_the
from tonewire.render.dsp.bus import HOP_FRAMES, RAMP, along, hop_shares
from tonewire.render.dsp.delays import GUARD_FRAMES, write_line
from tonewire.render.dsp.lanes import (
    LANES,
    TINY,
    Code,
    Lanes,
    Memory,
    floor,
    gather,
    limit,
    load,
    load_each,
    store,
)
from tonewire.system.kernels import helper, ordered_kernel

SHORTEST_FRAMES = 24
"""A line cannot be read where it is being written."""
LOOPS = LANES
_DAMPING_AT, _LENGTHS_AT, _GAINS_AT = (LOOPS * HOP_FRAMES + row * LANES for row in range(3))
REVERB_HEADER = _GAINS_AT + LANES
_INPUT_SIGNS = np.array([1, 1, -1, 1, -1, -1, -1, 1, 1, -1, 1, 1, 1, -1, -1, -1], dtype="f4")
_DRIFT_BITS = 22
_DRIFT_TURN = 1 << _DRIFT_BITS
_DRIFT_SPEEDS = 19 + 3 * np.arange(LOOPS)
"""From 0.25 to 0.7 Hz."""
_DIFFUSION = 0.62
_MOST_DAMPING = 0.25
_TAP_FADE_FRAMES = 2048


@helper
def _damped(memory: Memory, line: int, size: int, frame: int, damping: float) -> Lanes:
    """Read a line through a three-point low-pass."""
    at = line + ((frame - 1) & (size - 1))
    centre = load(memory, at + 1)
    return centre + damping * (load(memory, at) + load(memory, at + 2) - centre - centre)


@helper
def _all_pass(memory: Memory, line: int, size: int, now: int, frames: int, x: Lanes) -> Lanes:
    delayed = load(memory, line + ((now - frames) & (size - 1)))
    x += _DIFFUSION * delayed
    write_line(memory, line, size, now, x)
    return delayed - _DIFFUSION * x


@ordered_kernel
def reverberate(
    left: Memory,
    right: Memory,
    curves: Memory,
    lengths: Code,
    memory: Memory,
    elapsed: int,
    origin: int,
) -> None:
    """All-pass diffusers into sixteen delay lines, fed back through a Hadamard matrix.

    It hears `left`. The curves are the input's gain, the halvings in a frame, the damping and the
    width. `lengths` has the loops' and then the diffusers'. `origin` is where in the song the first
    frame lies, so that a passage drifts as the song does. Every loop is longer than a hop, so a
    whole hop of each is read into the start of `memory` before any is written.
    """
    stride = (len(memory) - REVERB_HEADER) // len(lengths)
    size, drift_frames = stride - GUARD_FRAMES, lengths[0] // 37
    for loop in range(LOOPS):
        memory[_LENGTHS_AT + loop] = lengths[loop]
    for hop in range(len(left) // HOP_FRAMES):
        first = hop * HOP_FRAMES
        now, frames = elapsed + first, load(memory, _LENGTHS_AT)
        store(memory, _GAINS_AT, two_to_the(frames * -curves[1, hop]) * LOOPS**-0.5)
        # Longer lines are passed less often, so they damp more.
        store(memory, _DAMPING_AT, frames * (_MOST_DAMPING * curves[2, hop] / lengths[LOOPS - 1]))
        for at in range(0, HOP_FRAMES, LANES):
            x = load(left, first + at) * along(curves, 0, hop, hop_shares(at))
            store(left, first + at, x + TINY)
        for index in range(LOOPS, len(lengths)):
            line, length = REVERB_HEADER + index * stride, lengths[np.uint64(index)]
            for at in range(0, HOP_FRAMES, LANES):
                x = _all_pass(memory, line, size, now + at, length, load(left, first + at))
                store(left, first + at, x)

        for loop in range(0, LOOPS, 2):
            line, speed = REVERB_HEADER + loop * stride, _DRIFT_SPEEDS[np.uint64(loop + 1)]
            still_at, centre, edge = _loop(memory, lengths, loop, now)
            moving_at, moving_centre, moving_edge = _loop(memory, lengths, loop + 1, now)
            for at in range(0, HOP_FRAMES, LANES):
                place = line + ((still_at + at) & (size - 1))
                a, b, c = load_each(memory, (place, place + 1, place + 2))
                still = centre * b + edge * (a + c)
                # Drifting lengths keep a held note from sitting on one resonance.
                turns = (origin + first + at) * speed & (_DRIFT_TURN - 1)
                drift = drift_frames * abs(2 * turns - _DRIFT_TURN)
                part: Any = np.float32(drift & (_DRIFT_TURN - 1)) * np.float32(1 / _DRIFT_TURN)
                place = line + stride + ((moving_at + at - (drift >> _DRIFT_BITS) - 1) & (size - 1))
                a, b, c, d = load_each(memory, (place, place + 1, place + 2, place + 3))
                newer = moving_centre * c + moving_edge * (b + d)
                moving = newer + part * (moving_centre * b + moving_edge * (a + c) - newer)
                store(memory, loop * HOP_FRAMES + at, still + moving)
                store(memory, (loop + 1) * HOP_FRAMES + at, still - moving)

        for at in range(0, HOP_FRAMES, LANES):
            x = load(left, first + at)
            mid = _feed(memory, at, 1, x, stride, now + at)
            side = _feed(memory, at, 0, x, stride, now + at)
            side *= along(curves, 3, hop, hop_shares(at))
            store(left, first + at, mid + side)
            store(right, first + at, mid - side)


@helper
def _loop(memory: Memory, lengths: Code, loop: int, now: int) -> tuple[int, float, float]:
    """The first of the three frames that a loop's low-pass reads, and their two weights."""
    gain = memory[np.uint64(_GAINS_AT + loop)]
    edge = gain * memory[np.uint64(_DAMPING_AT + loop)]
    return now - lengths[np.uint64(loop)] - 1, gain - edge - edge, edge


@helper
def _feed(memory: Memory, at: int, parity: int, x: Lanes, stride: int, now: int) -> Lanes:
    """Mix the eight even rows or the odd ones, and write their loops. One of the sums is heard."""
    row, gap = parity * HOP_FRAMES + at, 2 * HOP_FRAMES
    a, b, c, d = _butterfly(*load_each(memory, (row, row + gap, row + 2 * gap, row + 3 * gap)))
    row += 4 * gap
    e, f, g, h = _butterfly(*load_each(memory, (row, row + gap, row + 2 * gap, row + 3 * gap)))
    for loop, low, high in ((0, a, e), (2, b, f), (4, c, g), (6, d, h)):
        line, size = REVERB_HEADER + (loop + parity) * stride, stride - GUARD_FRAMES
        signs = _INPUT_SIGNS[loop + parity], _INPUT_SIGNS[loop + parity + LOOPS // 2]
        write_line(memory, line, size, now, low + high + x * signs[0])
        write_line(memory, line + LOOPS // 2 * stride, size, now, low - high + x * signs[1])
    return c + g if parity else b - f


@helper
def _butterfly(a: Lanes, b: Lanes, c: Lanes, d: Lanes) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    return (a + b) + (c + d), (a - b) + (c - d), (a + b) - (c + d), (a - b) - (c - d)


@ordered_kernel
def echo(
    left: Memory,
    right: Memory,
    curves: Memory,
    lines: Memory,
    taps: Code,
    elapsed: int,
    crosses: int,
) -> None:
    """Echoes that darken. The curves are their frames, feedback, damping, and mid and side gain.

    `taps` has the delay, the one before and the frames left of the fade between them: a new time
    fades in, since a tap that slid would bend the pitch.
    """
    size = lines.shape[1] - GUARD_FRAMES
    for at in range(0, len(left), LANES):
        now, hop, shares = elapsed + at, at // HOP_FRAMES, hop_shares(at)
        wanted, damping = int(curves[0, hop] + 0.5), _MOST_DAMPING * curves[2, hop]
        if wanted != taps[0] and not taps[2]:
            taps[0], taps[1], taps[2] = wanted, taps[0], _TAP_FADE_FRAMES if taps[0] else 0
        a = _damped(lines[0], 0, size, now - taps[0], damping)
        b = _damped(lines[1], 0, size, now - taps[0], damping)
        if taps[2]:
            old = (taps[2] - load(RAMP, 0)) * (1 / _TAP_FADE_FRAMES)
            a += old * (_damped(lines[0], 0, size, now - taps[1], damping) - a)
            b += old * (_damped(lines[1], 0, size, now - taps[1], damping) - b)
            taps[2] -= LANES
        feedback = along(curves, 1, hop, shares)
        fed = feedback * a if crosses else feedback * b + load(right, at)
        write_line(lines[1], 0, size, now, fed + TINY)
        fed = feedback * (b if crosses else a) + load(left, at)
        write_line(lines[0], 0, size, now, fed + TINY)
        mid, side = (a + b) * along(curves, 3, hop, shares), (a - b) * along(curves, 4, hop, shares)
        store(left, at, mid + side)
        store(right, at, mid - side)


@ordered_kernel
def sway(samples: Memory, curves: Memory, line: Memory, elapsed: int) -> None:
    """A delay that slides. The curves are its frames and its feedback."""
    size = len(line) - GUARD_FRAMES
    for at in range(0, len(samples), LANES):
        now, hop, shares = elapsed + at, at // HOP_FRAMES, hop_shares(at)
        frames = along(curves, 0, hop, shares)
        if abs(curves[0, hop + 1] - curves[0, hop]) < HOP_FRAMES / LANES / 2:
            # It moves by under half a frame here, so one set of loads serves every lane.
            whole = int(along(curves, 0, hop, (at % HOP_FRAMES + LANES / 2) / HOP_FRAMES))
            first, t = (now - whole - 2) & (size - 1), frames - whole
            oldest, older = load(line, first), load(line, first + 1)
            newer, newest = load(line, first + 2), load(line, first + 3)
        else:
            t = frames - floor(frames)
            places = ((now - 2) & (size - 1)) + load(RAMP, 0) - floor(frames)
            places = limit(places - size * floor(places * (1 / size)), 0.0, size)
            oldest, older = gather(line, 0, places), gather(line, 1, places)
            newer, newest = gather(line, 2, places), gather(line, 3, places)
        outer = (t - 1.0) * t * ((t + 1.0) * oldest - (t - 2.0) * newest) * (1 / 6)
        y = outer + (t + 1.0) * (t - 2.0) * ((t - 1.0) * newer - t * older) * 0.5
        write_line(line, 0, size, now, load(samples, at) + y * along(curves, 1, hop, shares) + TINY)
        store(samples, at, y)


@ordered_kernel
def add_spread(
    mid: Memory, side: Memory, curves: Memory, lengths: Code, memory: Memory, elapsed: int
) -> None:
    """Add the mid, delayed by the first length and scattered by the rest, to the side."""
    stride = len(memory) // len(lengths)
    size = stride - GUARD_FRAMES
    for at in range(0, len(mid), LANES):
        now = elapsed + at
        write_line(memory, 0, size, now, load(mid, at) + TINY)
        x = load(memory, (now - lengths[0]) & (size - 1))
        for index in range(1, len(lengths)):
            x = _all_pass(memory, index * stride, size, now, lengths[index], x)
        store(side, at, load(side, at) + x * along(curves, 0, at // HOP_FRAMES, hop_shares(at)))
