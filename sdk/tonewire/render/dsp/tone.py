"""Filters and waveshapers for whole tracks. Lengths are multiples of a hop.

`curves` has a row for each parameter and a column for each hop's start, and one for the end.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tonewire.render.dsp.arithmetic import saturated, sine_of
from tonewire.render.dsp.bus import HOP_FRAMES, RAMP, along, hop_shares, segment
from tonewire.render.dsp.lanes import (
    LANES,
    TINY,
    Lanes,
    Mask,
    Memory,
    as_turns,
    lane,
    limit,
    load,
    scramble,
    spread,
    store,
    store_each,
    where,
)
from tonewire.system.kernels import helper, ordered_kernel

_Pair: TypeAlias = tuple[Lanes, Lanes]

SOFT, TUBE, HARD, FOLD = range(4)
SHAPER_LATENCY_FRAMES = HOP_FRAMES
_ROW = HOP_FRAMES + LANES
SHAPER_MEMORY = 3 * _ROW
_TAPS = LANES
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
    outputs, and its share in the next states. A frame has no share in the outputs before it, so
    once those are as many as the states, its first row holds both. `state` has a row of states,
    and room for four more.
    """
    pairs = len(responses) // (4 * LANES) - LANES // 2
    is_output, states = load(RAMP, 0) >= 2 * pairs, load(state, 0)
    for at in range(0, len(samples), 4 * LANES):
        # Four sixteens at a time: their inputs' shares wait for nothing, and share the loads.
        a = b = c = d = spread(TINY), spread(0.0)
        for pair in range(pairs, LANES // 2):
            rows, first = _rows(responses, 4 * pair, 2), at + 2 * pair
            a = _plus(a, samples, first, 1, rows)
            b = _plus(b, samples, first + LANES, 1, rows)
            c = _plus(c, samples, first + 2 * LANES, 1, rows)
            d = _plus(d, samples, first + 3 * LANES, 1, rows)
        a, b, c, d = (
            _part(a, is_output),
            _part(b, is_output),
            _part(c, is_output),
            _part(d, is_output),
        )
        for frame in range(2 * pairs):
            rows, first = _rows(responses, 2 * frame, 1), at + frame
            a = _plus(a, samples, first, 0, rows)
            b = _plus(b, samples, first + LANES, 0, rows)
            c = _plus(c, samples, first + 2 * LANES, 0, rows)
            d = _plus(d, samples, first + 3 * LANES, 0, rows)
        places = 0, LANES, 2 * LANES, 3 * LANES
        store_each(samples, places, at // LANES, (a[0], b[0], c[0], d[0]))
        store_each(state, places, 1, (a[1], b[1], c[1], d[1]))
        for place in range(0, 4 * LANES, LANES):
            output, even = load(samples, at + place), load(state, LANES + place)
            odd = spread(-0.0)
            # A fixed count is unrolled, which keeps the states in a register.
            for pair in range(LANES // 2):
                if pair == pairs:
                    break
                x, y = lane(states, 2 * pair), lane(states, 2 * pair + 1)
                heard = _rows(responses, 2 * LANES + 4 * pair, 2)
                kept = _rows(responses, 2 * LANES + 4 * pair + 1, 2)
                output = output + x * heard[0] + y * heard[1]
                even, odd = even + x * kept[0], odd + y * kept[1]
            states = even + odd
            store(samples, at + place, output)
    store(state, 0, states)


@helper
def _rows(matrix: Memory, first: int, gap: int) -> _Pair:
    return load(matrix, first * LANES), load(matrix, (first + gap) * LANES)


@helper
def _plus(sums: _Pair, numbers: Memory, at: int, gap: int, rows: _Pair) -> _Pair:
    first, second = numbers[np.uint64(at)], numbers[np.uint64(at + gap)]
    return sums[0] + first * rows[0], sums[1] + second * rows[1]


@helper
def _part(sums: _Pair, is_output: Mask) -> _Pair:
    """Into the outputs and the states, which lie in the lanes before them."""
    both = sums[0] + sums[1]
    return where(is_output, both, 0.0), both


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
    total = spread(-0.0)
    for tap in range(_TAPS // 2):
        total += _HALFWAY[tap] * (load(memory, at - tap) + load(memory, at - _TAPS + 1 + tap))
    return total


@helper
def _level(drive: Lanes, gain: Lanes, curve: int) -> Lanes:
    kept = limit(drive * _KEPT_LEVEL, 0.0, np.pi / 2 if curve == FOLD else 1e9)
    return gain * _KEPT_LEVEL / (_shaped(kept, curve) - _shaped(-kept, curve))


@ordered_kernel
def shape(samples: Memory, curves: Memory, curve: int, memory: Memory) -> None:
    """A waveshaper at twice the rate. The curves are the drive and the level.

    `memory` has the last hop of the input, and the last shaped samples and those between them.
    """
    whole_at, between_at = _ROW, 2 * _ROW
    for hop in range(len(samples) // HOP_FRAMES):
        first = hop * HOP_FRAMES
        (drive, drive_rise), (gain, gain_rise) = segment(curves, 0, hop), segment(curves, 1, hop)
        level = _level(spread(drive), spread(gain), curve)
        store(memory, HOP_FRAMES, load(samples, first))
        for at in range(0, HOP_FRAMES, LANES):
            drives = drive + hop_shares(at) * drive_rise
            if drive_rise or gain_rise:
                level = _level(drives, gain + hop_shares(at) * gain_rise, curve)
            between = _halfway(memory, at + _TAPS)
            whole = load(memory, at + _TAPS // 2)
            store(memory, whole_at + LANES + at, _shaped(whole * drives, curve) * level)
            store(memory, between_at + LANES + at, _shaped(between * drives, curve) * level)
        for at in range(0, HOP_FRAMES, LANES):
            store(memory, at, load(samples, first + at))
            between = _halfway(memory, between_at + LANES + at - 1)
            store(samples, first + at, load(memory, whole_at + at + _TAPS // 2) + between)
        for row in (whole_at, between_at):
            store(memory, row, load(memory, row + HOP_FRAMES))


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
