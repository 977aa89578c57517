"""A clip's notes as they play: looped, cut to the clip, and moved to their place in the song."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tonewire.music.notes import NOTE, Notes
from tonewire_protocol.errors import LimitExceededError
from tonewire_protocol.models.host_clips import NotesFacet

# Divisible by 480 and by 1,024, so that both our own notes and a DAW's stay where they are.
TICKS_PER_QUARTER = 15_360
MAX_PLAYED_NOTES = 1_000_000


class Placement(NamedTuple):
    content: NotesFacet
    start_beats: float
    length_beats: float


def ticks(beats: float) -> int:
    return round(beats * TICKS_PER_QUARTER)


def played_notes(placements: Sequence[Placement]) -> Notes:
    pieces, count = [np.empty(0, NOTE)], 0
    for placement in placements:
        pieces.append(_play(placement, MAX_PLAYED_NOTES - count))
        count += len(pieces[-1])
    notes = np.concatenate(pieces)
    return notes[np.lexsort((notes["pitch"], notes["start_tick"]))]


def _play(placement: Placement, room: int) -> Notes:
    clip = placement.content.clip
    rows = [
        (
            ticks(note.start_beats),
            max(1, ticks(note.duration_beats)),
            note.pitch,
            max(1, round(note.velocity)),
        )
        for note in placement.content.notes
        if not (note.attributes and note.attributes.muted)
    ]
    source = np.array([] if clip.muted else rows, dtype=NOTE)
    length, offset = ticks(placement.length_beats), ticks(clip.offset_beats or 0)
    loop_start, loop_length = ticks(clip.loop_start_beats or 0), ticks(clip.loop_length_beats or 0)
    loop_end = loop_start + loop_length
    if clip.loop_enabled and loop_length and offset < loop_end:
        cycle = _between(source, loop_start, loop_end)
        passes = (
            max(0, math.ceil((length - (loop_end - offset)) / loop_length)) if len(cycle) else 0
        )
        if passes * len(cycle) > room:
            raise LimitExceededError(
                f"With its loops played out, the track has over {MAX_PLAYED_NOTES:,} notes",
                next_step=f"Shorten the clip {clip.name!r}, or lengthen its loop.",
            )
        repeats = np.tile(cycle, passes)
        repeats["start_tick"] += np.repeat(
            loop_end - offset + loop_length * np.arange(passes), len(cycle)
        )
        heard = np.concatenate([_between(source, offset, loop_end), repeats])
    else:
        heard = _between(source, offset, offset + ticks(clip.length_beats or 0))
    heard = _between(heard, 0, length)
    heard["start_tick"] += ticks(placement.start_beats)
    return heard


def _between(notes: NDArray[np.void], start_tick: int, end_tick: int) -> Notes:
    """The notes that start in a span, ending with it and counted from its start."""
    inside = notes[(notes["start_tick"] >= start_tick) & (notes["start_tick"] < end_tick)]
    inside["duration_ticks"] = np.minimum(inside["duration_ticks"], end_tick - inside["start_tick"])
    inside["start_tick"] -= start_tick
    return inside
