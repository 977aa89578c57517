"""Filters in series. Every one is a state-variable filter, which stays smooth while it moves."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from tonewire.audio import loudness
from tonewire.render.dsp import tone
from tonewire.render.dsp.lanes import LANES, RATE_HZ, Memory
from tonewire.render.effects.processor import TAIL_TIME_CONSTANTS, Dials, Rows, Varying
from tonewire.render.memory import aligned_zeros

FLAT = 2**0.5
"""The damping of a filter with no peak."""
STEEP = 1.847759, 0.765367
"""The same for two biquads together."""
_LOWEST_HZ, _HIGHEST_HZ = 5, 0.48 * RATE_HZ
_MOST_BIQUADS = LANES // 2


class Biquad(NamedTuple):
    g: Varying
    damping: Varying
    """The inverse of Q."""
    input_share: Varying
    band_share: Varying
    low_share: Varying

    @property
    def moves(self) -> bool:
        return any(isinstance(number, np.ndarray) for number in self)


def _warped(hertz: Varying) -> Varying:
    return np.tan(np.pi / RATE_HZ * np.minimum(np.maximum(hertz, _LOWEST_HZ), _HIGHEST_HZ))


def low_pass(hertz: Varying, damping: Varying = FLAT) -> Biquad:
    return Biquad(_warped(hertz), damping, 0, 0, 1)


def high_pass(hertz: Varying, damping: Varying = FLAT) -> Biquad:
    return Biquad(_warped(hertz), damping, 1, -damping, -1)


def band_pass(hertz: Varying, damping: Varying) -> Biquad:
    return Biquad(_warped(hertz), damping, 0, damping, 0)


def notch(hertz: Varying, damping: Varying) -> Biquad:
    return Biquad(_warped(hertz), damping, 1, -damping, 0)


def all_pass(hertz: Varying) -> Biquad:
    return Biquad(_warped(hertz), FLAT, 1, -2 * FLAT, 0)


def gentle_low_pass(hertz: Varying) -> Biquad:
    return Biquad(_warped(hertz), 2, 0, 1, 1)


def gentle_high_pass(hertz: Varying) -> Biquad:
    return Biquad(_warped(hertz), 2, 1, -1, -1)


def gentle_band(low_hz: Varying, high_hz: Varying) -> Biquad:
    """A gentle high-pass and a gentle low-pass in one."""
    low, high = _warped(low_hz), _warped(high_hz)
    centre = (low * high) ** 0.5
    return Biquad(centre, (low + high) / centre, 0, high / centre, 0)


def bell(hertz: Varying, gain: Varying, q: Varying) -> Biquad:
    damping = 1 / (q * gain**0.5)
    return Biquad(_warped(hertz), damping, 1, damping * (gain - 1), 0)


def low_shelf(hertz: Varying, gain: Varying) -> Biquad:
    return Biquad(_warped(hertz) / gain**0.25, FLAT, 1, FLAT * (gain**0.5 - 1), gain - 1)


def high_shelf(hertz: Varying, gain: Varying) -> Biquad:
    return Biquad(_warped(hertz) * gain**0.25, FLAT, gain, FLAT * (gain**0.5 - gain), 1 - gain)


def level(gain: Varying) -> Biquad:
    return Biquad(1, 2, gain, 0, 0)


def k_weighting() -> list[Biquad]:
    """Loudness is the power of what passes these."""
    top, damping = loudness.SHELF_GAIN, 1 / loudness.SHELF_Q
    band = (loudness.SHELF_BAND_GAIN - top) * damping
    cut = high_pass(loudness.CUT_HZ, 1 / loudness.CUT_Q)
    gain = (1 + cut.g * (cut.g + cut.damping)) * loudness.OFFSET**0.5
    shelf = Biquad(_warped(loudness.SHELF_HZ), damping, top * gain, band * gain, (1 - top) * gain)
    return [shelf, cut]


class StillFilter:
    def __init__(self, biquads: Sequence[Biquad]) -> None:
        self._steps = [
            (_responses(*map(_fixed, biquads[at : at + _MOST_BIQUADS])), _new_state())
            for at in range(0, len(biquads), _MOST_BIQUADS)
        ]

    def __call__(self, rows: Rows) -> None:
        for responses, state in self._steps:
            _run_still(rows, responses, state)


class Cascade:
    """Biquads that never move share one matrix; each of the others runs by itself."""

    def __init__(self, design: Callable[[Dials], Sequence[Biquad]], song: Dials) -> None:
        """`design` gives the same kinds of biquad at every moment."""
        self._design = design
        biquads = design(song)
        self._still = StillFilter([biquad for biquad in biquads if not biquad.moves])
        self._moving = {at: _new_state() for at, each in enumerate(biquads) if each.moves}
        self._tile = aligned_zeros(11 * LANES)
        self.tail_frames = max(map(_tail_frames, biquads), default=0.0)

    def __call__(self, rows: Rows, now: Dials) -> None:
        biquads = self._design(now) if self._moving else ()
        self._still(rows)
        for at, state in self._moving.items():
            if biquads[at].moves:
                state[1] = state[len(rows) - 1]
                tone.filter_moving(rows[0], rows[-1], now.curves(*biquads[at]), state, self._tile)
            else:
                _run_still(rows, _responses(_fixed(biquads[at])), state)


def _new_state() -> Memory:
    return aligned_zeros(10 * LANES).reshape(2, -1)


def _run_still(rows: Rows, responses: Memory, state: Memory) -> None:
    for row, own in zip(rows, state, strict=False):
        tone.filter_still(row, responses, own)


def _tail_frames(biquad: Biquad) -> float:
    g, damping = biquad.g, biquad.damping
    slowest = np.minimum(g, 1 / g) * np.minimum(damping, 2 / damping)
    return TAIL_TIME_CONSTANTS / float(np.min(slowest))


def _fixed(biquad: Biquad) -> tuple[float, ...]:
    return tuple(map(float, biquad))


@lru_cache(256)
def _responses(*biquads: tuple[float, ...]) -> Memory:
    """The matrix of `tone.filter_still`."""
    # Each signal is a row of its shares of the sixteen inputs and the states.
    basis: list[Any] = list(np.eye(LANES + 2 * len(biquads)))
    states, responses = basis[LANES:], np.zeros((len(basis), 2, LANES))
    for frame, x in enumerate(basis[:LANES]):
        for at, (g, damping, whole, banded, lowered) in zip(
            range(0, len(states), 2), biquads, strict=True
        ):
            band, low, states[at], states[at + 1] = tone.filter_step(
                x, states[at], states[at + 1], g, 1 / (1 + g * (g + damping))
            )
            x = whole * x + banded * band + lowered * low
        responses[:, 0, frame] = x
    responses[:, 1, : len(states)] = np.transpose(states)
    responses[len(states) : LANES, 0] += responses[len(states) : LANES, 1]
    matrix = aligned_zeros(responses.size)
    # Tiny shares would make denormal products, which are slow.
    matrix[:] = np.where(abs(responses) < 1e-12, 0, responses).ravel()
    return matrix
