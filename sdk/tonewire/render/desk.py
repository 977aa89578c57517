"""Mix the tracks' takes through their strips, and write the stems on the way."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tonewire.render.dsp import bus
from tonewire.render.dsp.bus import HOP_FRAMES
from tonewire.render.dsp.lanes import Memory
from tonewire.render.ensemble import aligned_zeros
from tonewire.render.passage import SLICE_FRAMES, Passage
from tonewire.render.returns import Returns
from tonewire.render.timeline import Curve, Strip
from tonewire.render.tracks import Take
from tonewire.render.wav import WavFile


@dataclass(frozen=True)
class Channel:
    strip: Strip
    stem: WavFile | None


def mix(
    channels: Sequence[Channel],
    takes: Iterator[Take],
    ducking: Curve,
    returns: Returns | None,
    returns_stem: WavFile | None,
    passage: Passage,
    report: Callable[[float], None],
) -> Iterator[Memory]:
    """The mix in stereo blocks. It reports the share done."""
    buses = aligned_zeros(4 * len(passage.windows[0])).reshape(4, -1)
    for done, window in enumerate(passage.windows):
        report(done / len(passage.windows))
        hops = np.arange(window.start, window.stop + 1, HOP_FRAMES, dtype=np.float64)
        ducked = ducking.at(hops)
        unheard = max(passage.start - window.start, 0)
        for channel in channels:
            take = next(takes)
            if take is not None:
                gains = channel.strip.gains(hops, ducked)
                bus.mix_track(take[0], take[-1], gains, buses)
            if take is not None and channel.stem:
                faded = (gains[:2] * passage.fade(hops))[:, unheard // HOP_FRAMES :]
                channel.stem.write_floats(take[0, unheard:], take[-1, unheard:], faded)
            elif channel.stem:
                channel.stem.skip(len(window) - unheard)
        for at in range(0, len(window), SLICE_FRAMES):
            frames = window[at : at + SLICE_FRAMES]
            stereo = np.empty((2, len(frames)), dtype=np.float32)
            fade = None
            if passage.fades_before(frames.stop):
                fade = passage.fade(np.arange(frames.start, frames.stop, dtype=np.float64))
            if returns and returns_stem:
                mid_side = buses[:2, at : at + len(frames)]
                without = mid_side.copy()
                returns.add(buses, at, len(frames))
                mid, side = (mid_side - without) * np.float32(1 if fade is None else fade)
                if at >= unheard:
                    returns_stem.write_floats(mid + side, mid - side)
            elif returns:
                returns.add(buses, at, len(frames))
            if returns:
                returns.clean(buses, at, len(frames))
            bus.to_left_and_right(buses, at, stereo)
            if fade is not None:
                stereo *= fade
            if at >= unheard:
                yield stereo
