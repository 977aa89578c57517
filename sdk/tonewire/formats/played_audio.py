"""What a saved track's audio clips play in a stretch of time, as even runs of their files."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tonewire.formats.clip_passes import EDGE_BEATS, Pass
from tonewire.music.played import AudioRun
from tonewire_protocol.models.bitwig_file import SavedAudio

_CLOSE_SECONDS = 0.004
"""A warp marker that moves the sound by less is not worth a seam."""


def audio_runs(audio: SavedAudio, heard: Pass, origin_beats: float) -> Iterator[AudioRun]:
    """Those of one pass of a clip. Their beats count from `origin_beats`."""
    first, last = heard.first_beats, heard.last_beats
    first = first if audio.start_beats is None else max(first, audio.start_beats)
    last = last if audio.end_beats is None else min(last, audio.end_beats)
    if last - first <= EDGE_BEATS:
        return
    beats, seconds = np.array([(each.time_beats, each.file_seconds) for each in audio.warps]).T
    places = np.array([first, *beats[(beats > first) & (beats < last)], last])
    # Before the first marker and after the last, the nearest two set the pace.
    after = np.searchsorted(beats, places).clip(1, len(beats) - 1)
    pace = np.diff(seconds)[after - 1] / np.diff(beats)[after - 1]
    times = seconds[after] + (places - beats[after]) * pace
    shift = heard.shift_beats - origin_beats
    for start, end in pairwise(_corners(places, times)):
        yield AudioRun(
            audio.files[0],
            float(places[start] + shift),
            float(places[end] + shift),
            float(times[start]),
            float(times[end]),
            audio.gain_db or 0,
            audio.semitones or 0,
            bool(audio.repitches),
        )


def _corners(places: NDArray[np.float64], times: NDArray[np.float64]) -> Sequence[int]:
    """The indices between which a straight line is close enough."""
    corners, waiting = [0], [len(places) - 1]
    while waiting:
        ends = [corners[-1], waiting[-1]]
        inner = slice(ends[0], ends[1] + 1)
        misses = abs(np.interp(places[inner], places[ends], times[ends]) - times[inner])
        if misses.max() > _CLOSE_SECONDS:
            waiting.append(ends[0] + int(misses.argmax()))
        else:
            corners.append(waiting.pop())
    return corners
