"""Which stretches of its own timeline a clip plays, and when."""

import math
from collections.abc import Iterator
from typing import NamedTuple

EDGE_BEATS = 1e-6
"""Times that are this close are one, since files round them."""
FAR_BEATS = 1e8
"""No music lies this far out, where a damaged file's times would overflow."""


class Pass(NamedTuple):
    """From `first_beats` up to `last_beats` of the clip, heard `shift_beats` later."""

    first_beats: float
    last_beats: float
    shift_beats: float


def clip_passes(
    start_beats: float,
    length_beats: float,
    play_start_beats: float,
    loop_beats: tuple[float, float] | None,
    heard_from_beats: float = -math.inf,
) -> Iterator[Pass]:
    """`loop_beats` is the loop's start and length. Earlier repeats are stepped over at once."""
    end_beats, now, first = start_beats + length_beats, start_beats, play_start_beats
    loop_start, loop_length = loop_beats or (0, 0)
    loop_end = loop_start + loop_length
    if loop_length <= EDGE_BEATS or first > loop_end + EDGE_BEATS:
        loop_end = math.inf
    if max(abs(now), abs(first), abs(loop_start)) > FAR_BEATS:
        return
    while now < end_beats - EDGE_BEATS:
        last = min(loop_end, first + end_beats - now)
        yield Pass(first, last, now - first)
        if last < loop_end:
            return
        now, first = now + last - first, loop_start
        if now < heard_from_beats:
            now += (heard_from_beats - now) // loop_length * loop_length
