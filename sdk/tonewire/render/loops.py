"""Audio that repeats without a seam: whatever rings past its end is added to its start."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from tonewire.music.score import Score, Track
from tonewire.render.dsp.bus import HOP_FRAMES
from tonewire.render.dsp.lanes import RATE_HZ, Memory
from tonewire.render.extent import SLICE_FRAMES, Extent
from tonewire_protocol.errors import LimitExceededError

TAIL_SECONDS = 8
_MAX_MINUTES = 10


def length_frames(extent: Extent) -> int:
    frames = max(extent.frames - TAIL_SECONDS * RATE_HZ, 1)
    if frames > _MAX_MINUTES * 60 * RATE_HZ:
        raise LimitExceededError(
            f"A loop can be at most {_MAX_MINUTES} minutes long", fields=["loop"]
        )
    return frames


def starting_at(score: Score, tick: int) -> Score:
    """Nothing rings into a loop but its own end. What is held across its start begins there."""

    def cut(track: Track) -> Track:
        notes = track.notes[track.notes["start_tick"] + track.notes["duration_ticks"] > tick]
        early = np.maximum(tick - notes["start_tick"], 0)
        notes["start_tick"] += early
        notes["duration_ticks"] -= early
        audio = tuple(
            clip._replace(start_tick=clip.start_tick + late, offset_ticks=clip.offset_ticks + late)
            for clip in track.audio
            if clip.end_tick > tick
            for late in [max(tick - clip.start_tick, 0)]
        )
        return replace(track, notes=notes, audio=audio)

    return replace(score, tracks=tuple(map(cut, score.tracks))) if tick else score


def wrapped(stereo: Memory, at_frame: int, loop_frames: int) -> Iterator[tuple[int, Memory]]:
    """Pieces of audio that begins at `at_frame`, each after its place in the loop."""
    first = at_frame % loop_frames
    while stereo.shape[1]:
        yield first, stereo[:, : loop_frames - first]
        first, stereo = 0, stereo[:, loop_frames - first :]


def folded(blocks: Iterable[Memory], loop_frames: int) -> Iterator[Memory]:
    """The loop in slices. The last runs on into the start, as far as the master needs."""
    loop, done = np.zeros((2, loop_frames), dtype=np.float32), 0
    for stereo in blocks:
        for first, piece in wrapped(stereo, done, loop_frames):
            loop[:, first : first + piece.shape[1]] += piece
        done += stereo.shape[1]
    end = -(-loop_frames // HOP_FRAMES) * HOP_FRAMES
    for first in range(0, end, SLICE_FRAMES):
        yield loop.take(np.arange(first, min(first + SLICE_FRAMES, end)), axis=1, mode="wrap")
