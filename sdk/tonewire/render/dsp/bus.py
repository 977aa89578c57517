"""Kernels for whole tracks and buses, sixteen frames at a time. Lengths are multiples of a hop."""

import numpy as np
from numpy.typing import NDArray

from tonewire.render.dsp.lanes import LANES, TINY, Memory, load, store, where
from tonewire.system.kernels import helper, kernel, ordered_kernel

HOP_FRAMES = 128
"""Frames between two points of a mixer's gain curve."""
PEAK_FRAMES = 32
"""Frames between two points of the limiter's gain curve."""
MID, SIDE, REVERB, DELAY = range(4)
"""The rows of the buses."""
_RAMP = np.arange(LANES, dtype=np.float32)
_FULL_SCALE = np.float32(2**23 - 1)


@ordered_kernel
def mix_track(left: Memory, right: Memory, gains: Memory, buses: Memory) -> None:
    """Add a track to the buses. `gains` has curves for left, right, reverb send and delay send."""
    ramp = load(_RAMP, 0) * (1 / HOP_FRAMES)
    for hop in range(len(left) // HOP_FRAMES):
        first = hop * HOP_FRAMES
        reverb_send, delay_send = gains[2, hop], gains[3, hop]
        for at in range(first, first + HOP_FRAMES, LANES):
            share = ramp + (at - first) * (1 / HOP_FRAMES)
            a = load(left, at) * (gains[0, hop] + share * (gains[0, hop + 1] - gains[0, hop]))
            b = load(right, at) * (gains[1, hop] + share * (gains[1, hop + 1] - gains[1, hop]))
            mid = 0.5 * (a + b)
            store(buses[MID], at, load(buses[MID], at) + mid)
            store(buses[SIDE], at, load(buses[SIDE], at) + 0.5 * (a - b))
            if reverb_send or gains[2, hop + 1]:
                send = reverb_send + share * (gains[2, hop + 1] - reverb_send)
                store(buses[REVERB], at, load(buses[REVERB], at) + mid * send)
            if delay_send or gains[3, hop + 1]:
                send = delay_send + share * (gains[3, hop + 1] - delay_send)
                store(buses[DELAY], at, load(buses[DELAY], at) + mid * send)


@ordered_kernel
def filter_in_place(samples: Memory, responses: Memory, state: Memory) -> None:
    """Run a two-state linear filter sixteen frames at a time, as one matrix product.

    `responses` has two rows for each input frame and then each state: its share in the sixteen
    outputs, and its share in the next states.
    """
    first, second = state[0], state[1]
    for at in range(0, len(samples), LANES):
        output, carried = load(_RAMP, 0) * 0.0, load(_RAMP, 0) * 0.0 + TINY
        for frame in range(LANES):
            x = samples[np.uint64(at + frame)]
            output += x * load(responses, 2 * frame * LANES)
            carried += x * load(responses, (2 * frame + 1) * LANES)
        rest = 2 * LANES * LANES
        output += first * load(responses, rest) + second * load(responses, rest + 2 * LANES)
        carried += first * load(responses, rest + LANES)
        store(samples, at, output)
        store(state, 0, carried + second * load(responses, rest + 3 * LANES))
        first, second = state[0], state[1]


@ordered_kernel
def to_left_and_right(buses: Memory, first: int, stereo: Memory) -> None:
    """Take the mix off the buses, and leave them empty."""
    for at in range(0, stereo.shape[1], LANES):
        mid, side = load(buses[MID], first + at), load(buses[SIDE], first + at)
        store(stereo[0], at, mid + side)
        store(stereo[1], at, mid - side)
        for row in range(DELAY + 1):
            store(buses[row], first + at, 0.0)


@kernel
def summarise(stereo: Memory, peaks: Memory, highest: Memory, energies: Memory) -> None:
    """Reduce audio and its peak for each frame to a peak and an energy for each limiter point."""
    for point in range(len(highest)):
        at = point * PEAK_FRAMES
        early, late = load(peaks, at), load(peaks, at + LANES)
        store(peaks, at, where(early > late, early, late))
        peak = energy = np.float32(0)
        for frame in range(LANES):
            peak = max(peak, peaks[np.uint64(at + frame)])
        for frame in range(PEAK_FRAMES):
            index = np.uint64(at + frame)
            energy += stereo[0, index] * stereo[0, index] + stereo[1, index] * stereo[1, index]
        highest[point], energies[point] = peak, energy


@ordered_kernel
def limiter_gains(
    peaks: Memory, ceiling: float, attack: float, hold: int, release: float, gains: Memory
) -> None:
    """The gain at each point that keeps the stretches on both its sides under the ceiling.

    The whole song is known, so the gain starts to fall ahead of each peak. `attack` and `release`
    are the share of the way back to unity that it covers in one point.
    """
    gain = 1.0
    for point in range(len(peaks) - 1, -1, -1):
        # The meter lags a little, so a stretch's last frames are counted in the next.
        peak = max(peaks[max(point - 1, 0)], peaks[point], peaks[min(point + 1, len(peaks) - 1)])
        gain += (1 - gain) * attack
        if peak * gain > ceiling:
            gain = ceiling / peak
        gains[point] = gain
    gain, held = 1.0, 0
    for point in range(len(peaks)):
        held += 1
        if held > hold:
            gain += (1 - gain) * release
        if gains[point] < gain:
            gain, held = gains[point], 0
        gains[point] = gain


@helper
def _gain_at(gains: Memory, point: int, frame: int, frames: int) -> np.float32:
    share = np.float32(frame) * np.float32(1 / frames)
    return np.float32(gains[point] + share * (gains[point + 1] - gains[point]))


@kernel
def pack_24_bit(stereo: Memory, gains: Memory, packed: NDArray[np.uint16]) -> None:
    """Apply the limiter's curve in place, and write each frame as six little-endian bytes."""
    for point in range(stereo.shape[1] // PEAK_FRAMES):
        for frame in range(PEAK_FRAMES):
            at = point * PEAK_FRAMES + frame
            gain = _gain_at(gains, point, frame, PEAK_FRAMES)
            stereo[0, np.uint64(at)] *= gain
            stereo[1, np.uint64(at)] *= gain
        for at in range(point * PEAK_FRAMES, (point + 1) * PEAK_FRAMES):
            left = np.int32(np.rint(stereo[0, np.uint64(at)] * _FULL_SCALE))
            right = np.int32(np.rint(stereo[1, np.uint64(at)] * _FULL_SCALE))
            packed[np.uint64(3 * at)] = left
            packed[np.uint64(3 * at + 1)] = (left >> 16 & 0xFF) | right << 8
            packed[np.uint64(3 * at + 2)] = right >> 8


@kernel
def interleave(left: Memory, right: Memory, gains: Memory, frames: Memory) -> None:
    """Apply the first two of a mixer's curves and put each frame's samples side by side."""
    for hop in range(len(left) // HOP_FRAMES):
        for frame in range(HOP_FRAMES):
            at = hop * HOP_FRAMES + frame
            frames[np.uint64(2 * at)] = left[np.uint64(at)] * _gain_at(
                gains[0], hop, frame, HOP_FRAMES
            )
            frames[np.uint64(2 * at + 1)] = right[np.uint64(at)] * _gain_at(
                gains[1], hop, frame, HOP_FRAMES
            )
