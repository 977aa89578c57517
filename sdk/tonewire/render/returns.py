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
_MONO_BELOW_HZ = 140


class _Filter:
    """A state-variable filter, laid out for `bus.filter_in_place`."""

    def __init__(self, hertz: float, damping: float, is_band_pass: bool = False) -> None:
        g = math.tan(math.pi * hertz / RATE_HZ)
        # Each signal is a row of its shares of the sixteen inputs and the two states.
        *inputs, first, second = np.eye(LANES + 2)
        responses = np.zeros((LANES + 2, 2, LANES))
        for frame, x in enumerate(inputs):
            band = (first + g * (x - second)) / (1 + g * (g + damping))
            low = second + g * band
            responses[:, 0, frame] = damping * band if is_band_pass else x - damping * band - low
            first, second = 2 * band - first, 2 * low - second
        responses[:, 1, 0], responses[:, 1, 1] = first, second
        self._responses = aligned_zeros(responses.size)
        self._responses[:] = responses.ravel()
        self._state = aligned_zeros(LANES)

    def __call__(self, samples: Memory) -> None:
        bus.filter_in_place(samples, self._responses, self._state)


def _band(low_hz: float, high_hz: float) -> _Filter:
    centre = math.sqrt(low_hz * high_hz)
    return _Filter(centre, (high_hz + low_hz) / centre, is_band_pass=True)


class Returns:
    def __init__(self, beat_seconds: float) -> None:
        seconds = _ECHO_BEATS * beat_seconds
        while seconds > _LONGEST_ECHO_SECONDS:
            seconds /= 2
        self._echo_frames = max(round(seconds * RATE_HZ), 2 * LANES)
        size = 1 << (self._echo_frames + GUARD_FRAMES).bit_length()
        self._echo_lines = aligned_zeros(2 * (size + GUARD_FRAMES)).reshape(2, -1)
        self._reverb_memory = aligned_zeros(space.REVERB_MEMORY)
        self._echo_band, self._reverb_band = _band(300, 6000), _band(260, 9000)
        self._rumble = _Filter(12, math.sqrt(2))
        self._low_sides = [_Filter(_MONO_BELOW_HZ, damping) for damping in (1.848, 0.765)]
        self._elapsed = 0

    def add(self, buses: Memory, first: int, frames: int) -> None:
        """Turn the sends into mid and side."""
        self._echo_band(buses[DELAY, first : first + frames])
        space.add_echoes(buses, first, frames, self._echo_lines, self._elapsed, self._echo_frames)
        self._reverb_band(buses[REVERB, first : first + frames])
        space.add_reverb(buses, first, frames, self._reverb_memory, self._elapsed)
        self._elapsed += frames

    def clean(self, buses: Memory, first: int, frames: int) -> None:
        """Take out what lies below hearing, and the width of the bass."""
        self._rumble(buses[MID, first : first + frames])
        for section in self._low_sides:
            section(buses[SIDE, first : first + frames])
