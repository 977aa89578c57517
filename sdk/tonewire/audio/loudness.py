"""K-weighted loudness (ITU-R BS.1770) and loudness range (EBU Tech 3342) of a stream of blocks."""

from __future__ import annotations

import math
from array import array
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tonewire.audio.blocks import (
    HOPS_PER_SECOND,
    Block,
    Floats,
    Indexes,
    as_block,
    hop_edges,
    power_db,
)
from tonewire.system.kernels import helper, ordered_kernel

_Filtering: TypeAlias = tuple[float, ...]
"""The last two samples before, between and after the two filters, and the energy so far."""

STEPS_PER_SECOND = 10
MOMENTARY_STEPS = 4
SHORT_TERM_STEPS = 30
_HOPS_PER_STEP = HOPS_PER_SECOND // STEPS_PER_SECOND
OFFSET = 10 ** (-0.691 / 10)
_ABSOLUTE_GATE = 10 ** (-70 / 10)
SHELF_HZ, SHELF_Q = 1681.974450955533, 0.7071752369554196
SHELF_GAIN = 10 ** (3.999843853973347 / 20)
SHELF_BAND_GAIN = SHELF_GAIN**0.4996667741545416
CUT_HZ, CUT_Q = 38.13547087602444, 0.5003270373238773
LOWEST_RATE_HZ = 4000
"""Below this the K-weighting shelf does not fit under the Nyquist frequency."""


class LoudnessMeter:
    """Add blocks of finite samples, of any length, and read the loudness so far at any time.

    A reading is None when there is too little audio for it, or only silence.
    """

    def __init__(self, rate_hz: int, weights: Sequence[float] = (1.0, 1.0)) -> None:
        """`weights` has the power weight of each channel; the default is stereo."""
        # Steps are a whole number of frames, as in other meters; 11,025 Hz needs rounding.
        self._rate_hz = (rate_hz + 5) // STEPS_PER_SECOND * STEPS_PER_SECOND
        self._coefficients = _k_weighting(rate_hz)
        self._weights = (
            np.array(weights, dtype=np.float64) * OFFSET * HOPS_PER_SECOND / self._rate_hz
        )
        self._state = np.zeros((len(weights), 6))
        self._frames = 0
        self._open_hop = 0.0
        self._hop_count = 0
        self._recent_hops = np.zeros(0)
        self._steps = array("d")
        self._highest = {MOMENTARY_STEPS: 0.0, SHORT_TERM_STEPS: 0.0}

    def add(self, samples: NDArray[np.floating]) -> None:
        """Take the next block, shaped (channels, frames)."""
        block = as_block(samples, len(self._weights))
        edges = hop_edges(self._frames, block.shape[1], self._rate_hz)
        hops = np.zeros(len(edges) - 1)
        hops[0] = self._open_hop
        _weighted_energy(block, edges, self._coefficients, self._weights, self._state, hops)
        self._frames += block.shape[1]
        self._open_hop = hops[-1]
        self._hop_count += len(hops) - 1

        # Maxima slide by one hop: at 100 ms a burst of 400 ms can read half a decibel low.
        recent = np.concatenate((self._recent_hops, hops[:-1]))
        for steps, highest in self._highest.items():
            means = sliding_mean(recent, steps * _HOPS_PER_STEP)
            self._highest[steps] = float(means.max(initial=highest))
        waiting = recent[len(recent) - self._hop_count + len(self._steps) * _HOPS_PER_STEP :]
        whole = waiting[: len(waiting) - len(waiting) % _HOPS_PER_STEP]
        self._steps.frombytes(whole.reshape(-1, _HOPS_PER_STEP).mean(axis=1).tobytes())
        self._recent_hops = recent[-SHORT_TERM_STEPS * _HOPS_PER_STEP :]

    @property
    def steps(self) -> Floats:
        """The weighted power of each whole 100 ms; ten times its logarithm is LUFS."""
        return np.array(self._steps)

    @property
    def integrated_lufs(self) -> float | None:
        return integrated_lufs(self.steps)

    @property
    def max_momentary_lufs(self) -> float | None:
        return power_db(self._highest[MOMENTARY_STEPS])

    @property
    def max_short_term_lufs(self) -> float | None:
        return power_db(self._highest[SHORT_TERM_STEPS])

    @property
    def lra_lu(self) -> float | None:
        # One short-term block a second, as libebur128 takes them.
        blocks = sliding_mean(self.steps, SHORT_TERM_STEPS)[::STEPS_PER_SECOND]
        kept = np.sort(_gate(blocks, relative_db=-20))
        if not len(kept):
            return None
        low, high = (kept[int((len(kept) - 1) * share + 0.5)] for share in (0.1, 0.95))
        return power_db(high / low)


def integrated_lufs(steps: Floats) -> float | None:
    """The gated loudness of any run of `LoudnessMeter.steps`."""
    kept = _gate(sliding_mean(steps, MOMENTARY_STEPS), relative_db=-10)
    return power_db(kept.mean()) if len(kept) else None


def sliding_mean(values: Floats, length: int) -> Floats:
    """The mean of every whole window. A running sum would lose quiet passages after loud ones."""
    if len(values) < length:
        return np.zeros(0)
    return np.convolve(values, np.full(length, 1 / length), "valid").astype(np.float64, copy=False)


def _gate(blocks: Floats, relative_db: float) -> Floats:
    audible = blocks[blocks >= _ABSOLUTE_GATE]
    return (
        audible[audible >= audible.mean() * 10 ** (relative_db / 10)] if len(audible) else audible
    )


def _k_weighting(rate_hz: int) -> Floats:
    """The standard's 48 kHz shelf and high-pass, through their analogue prototypes."""
    k, q = math.tan(math.pi * SHELF_HZ / rate_hz), SHELF_Q
    high, band = SHELF_GAIN, SHELF_BAND_GAIN
    numerator = [high + band * k / q + k * k, 2 * (k * k - high), high - band * k / q + k * k]
    shelf = np.array([*numerator, 2 * (k * k - 1), 1 - k / q + k * k]) / (1 + k / q + k * k)
    k, q = math.tan(math.pi * CUT_HZ / rate_hz), CUT_Q
    high_pass = np.array([2 * (k * k - 1), 1 - k / q + k * k]) / (1 + k / q + k * k)
    return np.concatenate((shelf, high_pass))


@ordered_kernel
def _weighted_energy(
    block: Block, edges: Indexes, taps: Floats, weights: Floats, state: Floats, hops: Floats
) -> None:
    # The shelf's gain is applied to each hop's sum, which saves a multiplication on every sample.
    gain, b1, b2 = taps[0], taps[1] / taps[0], taps[2] / taps[0]
    a1, a2, c1, c2 = taps[3], taps[4], taps[5], taps[6]

    # A helper's sums may be regrouped, and these may not.
    def weighted(last: _Filtering, x: np.float64) -> _Filtering:
        x1, x2, y1, y2, z1, z2, energy = last
        y = (x + b1 * x1 + b2 * x2 - a2 * y2) - a1 * y1
        z = ((y - y1) - (y1 - y2) - c2 * z2) - c1 * z1
        return x, x1, y, y1, z, z1, energy + z * z

    # Two channels at a time, since each sample waits for the last. An odd one pairs with itself.
    for first in range(0, len(block), 2):
        second = min(first + 1, len(block) - 1)
        for hop in range(len(hops)):
            a, b = _recalled(state[first]), _recalled(state[second])
            for frame in range(np.uint64(edges[hop]), np.uint64(edges[hop + 1])):
                a = weighted(a, np.float64(block[np.uint64(first), frame]))
                b = weighted(b, np.float64(block[np.uint64(second), frame]))
            energy = weights[first] * a[-1] + weights[second] * b[-1] * (second - first)
            hops[hop] += gain**2 * energy
            _keep(state[first], a)
            _keep(state[second], b)


@helper
def _recalled(memory: Floats) -> _Filtering:
    return memory[0], memory[1], memory[2], memory[3], memory[4], memory[5], 0.0


@helper
def _keep(memory: Floats, last: _Filtering) -> None:
    x1, x2, y1, y2, z1, z2, _ = last
    # A filter left to ring in silence reaches denormal numbers, which are very slow.
    y, z = abs(y1) + abs(y2) >= 1e-20, abs(z1) + abs(z2) >= 1e-20
    memory[0], memory[1], memory[2], memory[3] = x1, x2, y1 * y, y2 * y
    memory[4], memory[5] = z1 * z, z2 * z
