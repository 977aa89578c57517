"""What all tracks share on the way to the master: the delay, the reverb and a mono low end."""

import math

import numpy as np

from tonewire.render.dsp import bus, space
from tonewire.render.dsp.bus import DELAY, MID, REVERB, SIDE
from tonewire.render.dsp.delays import GUARD_FRAMES
from tonewire.render.dsp.lanes import LANES, RATE_HZ, Memory
from tonewire.render.ensemble import aligned_zeros

_ECHO_BEATS = 0.75
_LONGEST_ECHO_SECONDS = 1.0
_MONO_BELOW_HZ = 130
_AUDIBLE_HZ = 8, 19_500
"""Meters disagree about peaks between samples when there is much above this band."""
_ALL_PASS, _HIGH_PASS = (1, -2, 0), (1, -1, -1)


class _Filter:
    """A state-variable filter, laid out for `bus.filter_in_place`."""

    def __init__(self, g: float, damping: float, mix: tuple[float, float, float]) -> None:
        """`mix` has the shares of the input, of the band at unity gain, and of the low-pass."""
        # Each signal is a row of its shares of the sixteen inputs and the two states.
        *inputs, first, second = np.eye(LANES + 2)
        responses = np.zeros((LANES + 2, 2, LANES))
        for frame, x in enumerate(inputs):
            band = (first + g * (x - second)) / (1 + g * (g + damping))
            low = second + g * band
            responses[:, 0, frame] = mix[0] * x + mix[1] * damping * band + mix[2] * low
            first, second = 2 * band - first, 2 * low - second
        responses[:, 1, 0], responses[:, 1, 1] = first, second
        self._responses = aligned_zeros(responses.size)
        self._responses[:] = responses.ravel()
        self._state = aligned_zeros(LANES)

    def __call__(self, samples: Memory) -> None:
        bus.filter_in_place(samples, self._responses, self._state)


def _warped(hertz: float) -> float:
    return math.tan(math.pi * hertz / RATE_HZ)


def _band(low_hz: float, high_hz: float) -> _Filter:
    """A one-pole high-pass and a one-pole low-pass in one."""
    low, high = _warped(low_hz), _warped(high_hz)
    centre = math.sqrt(low * high)
    return _Filter(centre, (low + high) / centre, (0, high / (low + high), 0))


def _crossover(mix: tuple[float, float, float]) -> _Filter:
    return _Filter(_warped(_MONO_BELOW_HZ), math.sqrt(2), mix)


class Returns:
    def __init__(self, beat_seconds: float, first_frame: int) -> None:
        seconds = _ECHO_BEATS * beat_seconds
        while seconds > _LONGEST_ECHO_SECONDS:
            seconds /= 2
        self._echo_frames = max(round(seconds * RATE_HZ), 2 * LANES)
        size = 1 << (self._echo_frames + GUARD_FRAMES).bit_length()
        self._echo_lines = aligned_zeros(2 * (size + GUARD_FRAMES)).reshape(2, -1)
        self._reverb_memory = aligned_zeros(space.REVERB_MEMORY)
        self._echo_band, self._reverb_band = _band(300, 6000), _band(260, 8000)
        # The all-pass gives the mid the phase of the side's high-pass, so pans stay in place.
        self._cleaners = [
            *((row, _band(*_AUDIBLE_HZ)) for row in (MID, SIDE)),
            (MID, _crossover(_ALL_PASS)),
            *((SIDE, _crossover(_HIGH_PASS)) for _ in range(2)),
        ]
        self._origin, self._elapsed = first_frame, 0

    def add(self, buses: Memory, first: int, frames: int) -> None:
        """Turn the sends into mid and side."""
        self._echo_band(buses[DELAY, first : first + frames])
        space.add_echoes(buses, first, frames, self._echo_lines, self._elapsed, self._echo_frames)
        self._reverb_band(buses[REVERB, first : first + frames])
        space.add_reverb(buses, first, frames, self._reverb_memory, self._elapsed, self._origin)
        self._elapsed += frames

    def clean(self, buses: Memory, first: int, frames: int) -> None:
        """Take out what lies beyond hearing, and the width of the bass."""
        for row, section in self._cleaners:
            section(buses[row, first : first + frames])
