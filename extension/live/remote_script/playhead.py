"""Borrowing the stopped playhead, which takes a tick to get anywhere."""

from __future__ import annotations

from .jobs import GaveUpError, Job, until
from .live_set import NEAR_BEATS, WAIT_SECONDS, LiveSet


def is_at(live: LiveSet, beats: float) -> bool:
    return abs(live.song.current_song_time - beats) < NEAR_BEATS


def reaches(live: LiveSet, beats: float) -> Job:
    """Waits for a playhead that was sent there, unless Live plays meanwhile."""
    return until(lambda: live.song.is_playing or is_at(live, beats), WAIT_SECONDS, "the playhead")


def go(live: LiveSet, beats: float) -> Job:
    live.song.current_song_time = beats
    yield from reaches(live, beats)
    # An automated value follows later still.
    yield
    if live.song.is_playing:
        raise GaveUpError("Live started to play")


def and_back(live: LiveSet, errand: Job) -> Job:
    song = live.song
    if song.is_playing:
        raise GaveUpError("Live started to play")
    home, start, problem = song.current_song_time, song.start_time, None
    try:
        yield from errand
    except Exception as error:  # A `finally` that yields would also run as the Set closes.
        problem = error
    if not song.is_playing:
        yield from go(live, min(home, song.song_length))
        song.start_time = min(start, song.song_length)
    if problem:
        raise problem
