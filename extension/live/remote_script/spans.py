"""How long a clip is in the Arrangement, which Live lets nobody set directly."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from Live.Clip import Clip


def counts_beats(clip: Clip) -> bool:
    """An unwarped audio clip gives its own times in seconds."""
    return bool(clip.is_midi_clip or clip.warping)


def span_beats(clip: Clip) -> float:
    return clip.end_time - clip.start_time


def units_per_beat(clip: Clip) -> float:
    return 1.0 if counts_beats(clip) else (clip.loop_end - clip.loop_start) / span_beats(clip)


def stop_looping(clip: Clip) -> None:
    """In the Arrangement it keeps its length, where Live would bring back an earlier one."""
    length = span_beats(clip) if clip.is_arrangement_clip else None
    clip.looping = False
    if length is not None:
        clip.loop_end = clip.loop_start + length


def resize(clip: Clip, length_beats: float) -> None:
    """The length follows the loop's end only while looping is off. Live restores the loop."""
    loops, length = clip.looping, length_beats * units_per_beat(clip)
    if loops:
        clip.looping = False
    clip.loop_end = clip.loop_start + length
    if loops:
        clip.looping = True


def trim(clip: Clip, start_beats: float, end_beats: float) -> None:
    """To these beats of what it plays. Its start in the Arrangement may move."""
    if not clip.looping:
        start = clip.loop_start + start_beats * units_per_beat(clip)
        resize(clip, end_beats)
        clip.loop_start = start
        return
    resize(clip, end_beats - start_beats)
    start = clip.start_marker + start_beats
    if start >= clip.loop_end:
        start = clip.loop_start + (start - clip.loop_start) % (clip.loop_end - clip.loop_start)
    # Live ignores a start that lies past the end marker.
    clip.end_marker = start + end_beats - start_beats
    clip.start_marker = start
