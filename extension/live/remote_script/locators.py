"""Locators. Live only toggles one at its insert marker, which takes a tick to get anywhere.

That marker follows the playhead only to the nearest line of the Arrangement's grid, and cannot be
read. The grid depends on the zoom.
"""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from .identities import exists
from .jobs import GaveUpError, Job
from .kernel import MAX_BUDGET_MS, HostError, Json
from .live_set import NEAR_BEATS, LiveSet, reads, writes

if TYPE_CHECKING:
    from Live.Song import CuePoint

_ZOOM_IN, _ZOOM_OUT = 3, 2
_ZOOMS_PER_TRY = 4
_MOST_ZOOMS = 24


@reads("markers")
def read_markers(live: LiveSet, query: Json) -> Json:
    markers = [
        {"marker_id": live.ids.of(cue), "name": cue.name, "position_beats": cue.time}
        for cue in sorted(live.song.cue_points, key=lambda cue: cue.time)
    ]
    return {"markers": markers, "complete": True}


@writes("create_marker")
def create_marker(live: LiveSet, write: Json) -> str:
    song, beats, marker_id = live.song, float(write["position_beats"]), live.ids.reserve()
    live.check_within_song(beats)
    # An earlier write of this exchange may be about to clear the place.
    if not live.jobs.hold_requests and _cue_at(live, beats) is not None:
        raise HostError("conflict", f"A locator is already at beat {beats:g}.")

    def add_here() -> bool:
        if song.is_cue_point_selected():
            return False
        earlier = list(song.cue_points)
        with live.undo_step():
            song.set_or_delete_cue()
            (cue,) = (each for each in song.cue_points if each not in earlier)
            if abs(cue.time - beats) >= NEAR_BEATS:
                song.set_or_delete_cue()
                return False
            live.ids.assign(cue, marker_id)
            cue.name = write["name"]
        return True

    def add() -> Job:
        zooms = 0
        try:
            yield from _go(live, beats)
            while not add_here():
                if zooms == _MOST_ZOOMS or _cue_at(live, beats) is not None:
                    raise GaveUpError(f"Live would not put a locator at beat {beats:g}")
                _zoom(live, _ZOOM_IN, _ZOOMS_PER_TRY)
                zooms += _ZOOMS_PER_TRY
                # Only a playhead that is seen to move shows that the marker has moved too.
                yield from _go(live, 0.0 if beats else 1.0)
                yield from _go(live, beats)
        finally:
            _zoom(live, _ZOOM_OUT, zooms)

    _borrow_playhead(live, add())
    return marker_id


@writes("delete_marker")
def delete_marker(live: LiveSet, write: Json) -> None:
    cue = live.ids.find(write["marker_id"], live.song.cue_points)
    if cue is None:
        raise HostError("not_found", f"There is no locator {write['marker_id']!r}.")
    beats = cue.time

    def remove() -> Job:
        # A jump ignores the grid, which could lead to another locator.
        cue.jump()
        yield from _arrival(live, beats)
        if not exists(cue) or _cue_at(live, beats) != cue or not live.song.is_cue_point_selected():
            raise GaveUpError(f"The locator is no longer at beat {beats:g}")
        with live.undo_step():
            live.song.set_or_delete_cue()

    _borrow_playhead(live, remove())


def _cue_at(live: LiveSet, beats: float) -> CuePoint | None:
    return next((cue for cue in live.song.cue_points if abs(cue.time - beats) < NEAR_BEATS), None)


def _zoom(live: LiveSet, direction: int, steps: int) -> None:
    for _ in range(steps):
        live.application.view.zoom_view(direction, "Arranger", False)


def _go(live: LiveSet, beats: float) -> Job:
    live.song.current_song_time = beats
    return _arrival(live, beats)


def _arrival(live: LiveSet, beats: float) -> Job:
    yield from live.playhead_reaches(beats)
    if live.song.is_playing:
        raise GaveUpError("Live started to play")


def _borrow_playhead(live: LiveSet, toggle: Job) -> None:
    if live.song.is_playing:
        raise HostError(
            "conflict",
            "Live adds and deletes locators at the playhead, which is moving.",
            "Call transport_stop.",
        )
    live.jobs.borrow_playhead(_and_back(live, toggle, time.monotonic() + MAX_BUDGET_MS / 1000))


def _and_back(live: LiveSet, toggle: Job, deadline: float) -> Job:
    song = live.song
    if song.is_playing or time.monotonic() > deadline:
        raise GaveUpError("Live started to play, or stalled, before a locator's turn")
    home, start, problem = song.current_song_time, song.start_time, None
    try:
        yield from toggle
    except Exception as error:  # A `finally` that yields would also run as the Set closes.
        problem = error
    if not song.is_playing:
        yield from _go(live, min(home, song.song_length))
        song.start_time = min(start, song.song_length)
    if problem:
        raise problem
