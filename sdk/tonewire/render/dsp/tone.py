"""Filters and waveshapers for whole tracks. Lengths are multiples of a hop.

`curves` has a row for each parameter and a column for each hop's start, and one for the end.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tonewire.render.dsp.arithmetic import saturated, sine_of
from tonewire.render.dsp.bus import HOP_FRAMES, RAMP, along, hop_shares
from tonewire.render.dsp.lanes import (
    LANES,
    TINY,
    Lanes,
    Memory,
    as_turns,
    limit,
    load,
    scramble,
    spread,
    store,
    where,
)
from tonewire.system.kernels import helper, ordered_kernel

SOFT, TUBE, HARD, FOLD = range(4)
SHAPER_LATENCY_FRAMES = HOP_FRAMES
_CHUNK_FRAMES = 8 * HOP_FRAMES
_ROW = SHAPER_LATENCY_FRAMES + _CHUNK_FRAMES
SHAPER_MEMORY = 3 * _ROW
_TAPS = 16
_HALFWAY = np.sinc(np.arange(_TAPS) - (_TAPS - 1) / 2) * np.kaiser(2 * _TAPS - 1, 5.5)[::2]
_HALFWAY = (_HALFWAY / _HALFWAY.sum()).astype(np.float32)
"""Reads a signal halfway between two samples."""
_KEPT_LEVEL = 0.25
_TUBE_BIAS = 0.4
_NOISE_PAGE = 1 << 20


@helper
def filter_step(
    x: float, first: float, second: float, g: float, scale: float
) -> tuple[float, float, float, float]:
    """A state-variable filter's band, low-pass and next states. `scale` is 1 / (1 + g (g + k))."""
    band = (first + g * (x - second)) * scale
    low = second + g * band
    return band, low, band + band - first, low + low - second


@ordered_kernel
def filter_still(samples: Memory, responses: Memory, state: Memory) -> None:
    """Run a linear filter of up to sixteen states sixteen frames at a time, as a matrix product.

    `responses` has two rows for each input frame and then each state: its share in the sixteen
    outputs, and its share in the next states.
    """
    for at in range(0, len(samples), LANES):
        output, carried = spread(0.0), spread(TINY)
        for frame in range(0, LANES, 2):
            row = 2 * frame * LANES
            a, b = samples[np.uint64(at + frame)], samples[np.uint64(at + frame + 1)]
            output += a * load(responses, row) + b * load(responses, row + 2 * LANES)
            carried += a * load(responses, row + LANES) + b * load(responses, row + 3 * LANES)
        for row in range(2 * LANES * LANES, len(responses), 4 * LANES):
            index = np.uint64(row // (2 * LANES) - LANES)
            a, b = state[index], state[index + np.uint64(1)]
            output += a * load(responses, row) + b * load(responses, row + 2 * LANES)
            carried += a * load(responses, row + LANES) + b * load(responses, row + 3 * LANES)
        store(samples, at, output)
        store(state, 0, carried)


@ordered_kernel
def filter_moving(left: Memory, right: Memory, curves: Memory, state: Memory, tile: Memory) -> None:
    """One section, whose curves are g, k, and the shares of the input, band and low-pass."""
    a, b, c, d = state[0, 0], state[0, 1], state[1, 0], state[1, 1]
    for at in range(0, len(left), LANES):
        hop, shares = at // HOP_FRAMES, hop_shares(at)
        for row in range(5):
            store(tile, row * LANES, along(curves, row, hop, shares))
        store(tile, LANES, 1.0 / (1.0 + load(tile, 0) * (load(tile, 0) + load(tile, LANES))))
        x, y = load(left, at) + TINY, load(right, at) + TINY
        store(tile, 5 * LANES, x)
        store(tile, 6 * LANES, y)
        for i in range(LANES):
            g, scale = tile[i], tile[LANES + i]
            tile[7 * LANES + i], tile[8 * LANES + i], a, b = filter_step(
                tile[5 * LANES + i], a, b, g, scale
            )
            tile[9 * LANES + i], tile[10 * LANES + i], c, d = filter_step(
                tile[6 * LANES + i], c, d, g, scale
            )
        whole, band, low = load(tile, 2 * LANES), load(tile, 3 * LANES), load(tile, 4 * LANES)
        store(left, at, whole * x + band * load(tile, 7 * LANES) + low * load(tile, 8 * LANES))
        store(right, at, whole * y + band * load(tile, 9 * LANES) + low * load(tile, 10 * LANES))
    state[0, 0], state[0, 1], state[1, 0], state[1, 1] = a, b, c, d


@ordered_kernel
def phase(left: Memory, right: Memory, curves: Memory, state: Memory) -> None:
    """All-passes in a loop. The curves are each side's coefficient, and the feedback.

    `state` has a row for the loop and one for each stage.
    """
    back, other_back, tiny = state[0, 0], state[0, 1], np.float32(TINY)
    for hop in range(len(left) // HOP_FRAMES):
        for frame in range(HOP_FRAMES):
            at = np.uint64(hop * HOP_FRAMES + frame)
            share: Any = np.float32(frame / HOP_FRAMES)
            a, b = along(curves, 0, hop, share), along(curves, 1, hop, share)
            feedback = along(curves, 2, hop, share)
            back = left[at] + tiny + feedback * back
            other_back = right[at] + tiny + feedback * other_back
            for stage in range(1, len(state)):
                x, y = a * back + state[stage, 0], b * other_back + state[stage, 1]
                state[stage, 0], state[stage, 1] = back - a * x, other_back - b * y
                back, other_back = x, y
            left[at], right[at] = back, other_back
    state[0, 0], state[0, 1] = back, other_back


@helper
def _shaped(x: Lanes, curve: int) -> Lanes:
    if curve == SOFT:
        return saturated(x)
    if curve == TUBE:
        return saturated(x + _TUBE_BIAS) - saturated(spread(_TUBE_BIAS))
    return limit(x, -1.0, 1.0) if curve == HARD else sine_of(x * (0.5 / np.pi))


@helper
def _halfway(memory: Memory, at: int) -> Lanes:
    """Seven and a half frames before `at`."""
    total = spread(0.0)
    for tap in range(_TAPS // 2):
        total += _HALFWAY[tap] * (load(memory, at - tap) + load(memory, at - _TAPS + 1 + tap))
    return total


@ordered_kernel
def shape(samples: Memory, curves: Memory, curve: int, memory: Memory) -> None:
    """A waveshaper at twice the rate. The curves are the drive and the level.

    `memory` has rows for the input, the shaped samples and those between, each after its past.
    """
    past = SHAPER_LATENCY_FRAMES
    for first in range(0, len(samples), _CHUNK_FRAMES):
        frames = min(_CHUNK_FRAMES, len(samples) - first)
        for at in range(0, frames, LANES):
            store(memory, past + at, load(samples, first + at))
        for at in range(0, frames, LANES):
            hop, shares = (first + at) // HOP_FRAMES, hop_shares(at)
            drive = along(curves, 0, hop, shares)
            kept = limit(drive * _KEPT_LEVEL, 0.0, np.pi / 2 if curve == FOLD else 1e9)
            level = along(curves, 1, hop, shares) * _KEPT_LEVEL
            level /= _shaped(kept, curve) - _shaped(-kept, curve)
            whole, between = load(memory, at + _TAPS // 2), _halfway(memory, at + _TAPS)
            store(memory, _ROW + past + at, _shaped(whole * drive, curve) * level)
            store(memory, 2 * _ROW + past + at, _shaped(between * drive, curve) * level)
        for at in range(0, frames, LANES):
            between = _halfway(memory, 2 * _ROW + past + at - 1)
            store(samples, first + at, load(memory, _ROW + past + at - _TAPS // 2) + between)
        for row in range(0, SHAPER_MEMORY, _ROW):
            for at in range(row, row + past, LANES):
                store(memory, at, load(memory, at + frames))


@ordered_kernel
def crush(samples: Memory, turns: NDArray[np.float64], curves: Memory, held: Memory) -> None:
    """Take a sample as `turns` passes a whole number, and round it to the first curve's step."""
    value = held[0]
    for hop in range(len(samples) // HOP_FRAMES):
        speed = (turns[hop + 1] - turns[hop]) / HOP_FRAMES
        # Rounding must not decide which sample is taken when the two rates share a factor.
        start = turns[hop] + 1e-4
        for frame in range(HOP_FRAMES):
            at = np.uint64(hop * HOP_FRAMES + frame)
            if np.floor(start + frame * speed) > np.floor(start + (frame - 1) * speed):
                value = np.rint(samples[at] / curves[0, hop]) * curves[0, hop]
            samples[at] = value
    held[0] = value


@ordered_kernel
def add_hiss(samples: Memory, curves: Memory, origin: int, seed: int) -> None:
    """White noise at the first curve's RMS level, the same at the same frame of the song."""
    for at in range(0, len(samples), LANES):
        # Floats count exactly only so far, so the frame is given in two parts.
        places = load(RAMP, 0) + (origin + at) % _NOISE_PAGE
        turned = where(places >= _NOISE_PAGE, 1.0, 0.0)
        page = turned + ((origin + at) // _NOISE_PAGE + seed / 2)
        noise = as_turns(scramble(places - turned * _NOISE_PAGE, page)) * 12**0.5
        level = along(curves, 0, at // HOP_FRAMES, hop_shares(at))
        store(samples, at, load(samples, at) + noise * level)
