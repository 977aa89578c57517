"""Locators. Live only toggles one at the playhead, which takes a tick or more to get anywhere."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from .identities import exists
from .jobs import GaveUpError, Job, until
from .kernel import MAX_BUDGET_MS, HostError, Json
from .live_set import NEAR_BEATS, WAIT_SECONDS, LiveSet, reads, writes

if TYPE_CHECKING:
    from Live.Song import CuePoint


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

    def add() -> Job:
        if _cue_at(live, beats) is not None or song.is_cue_point_selected():
            raise GaveUpError(f"A locator is in the way at beat {beats:g}")
        earlier = list(song.cue_points)

        def name_it() -> bool:
            cue = next((cue for cue in song.cue_points if cue not in earlier), None)
            if cue is not None:
                live.ids.assign(cue, marker_id)
                cue.name = write["name"]
            return cue is not None

        with live.undo_step():
            song.set_or_delete_cue()
            is_named = name_it()
        if not is_named:
            yield from until(name_it, WAIT_SECONDS, "the locator")

    _at(live, beats, add)
    return marker_id


@writes("delete_marker")
def delete_marker(live: LiveSet, write: Json) -> None:
    cue = live.ids.find(write["marker_id"], live.song.cue_points)
    if cue is None:
        raise HostError("not_found", f"There is no locator {write['marker_id']!r}.")
    beats = cue.time

    def remove() -> Job:
        if not exists(cue) or _cue_at(live, beats) != cue or not live.song.is_cue_point_selected():
            raise GaveUpError(f"The locator is no longer at beat {beats:g}")
        with live.undo_step():
            live.song.set_or_delete_cue()
        yield

    _at(live, beats, remove)


def _cue_at(live: LiveSet, beats: float) -> CuePoint | None:
    return next((cue for cue in live.song.cue_points if abs(cue.time - beats) < NEAR_BEATS), None)


def _at(live: LiveSet, beats: float, toggle: Callable[[], Job]) -> None:
    if live.song.is_playing:
        raise HostError(
            "conflict",
            "Live adds and deletes locators at the playhead, which is moving.",
            "Call transport_stop.",
        )
    deadline = time.monotonic() + MAX_BUDGET_MS / 1000
    live.jobs.borrow_playhead(_visit(live, beats, toggle, deadline))


def _visit(live: LiveSet, beats: float, toggle: Callable[[], Job], deadline: float) -> Job:
    song = live.song
    if song.is_playing or time.monotonic() > deadline:
        raise GaveUpError("Live started to play, or stalled, before a locator's turn")
    home, start = song.current_song_time, song.start_time

    def go(place: float) -> Job:
        song.current_song_time = place
        return live.playhead_reaches(place)

    problem = None
    try:
        yield from go(beats)
        if not song.is_playing:
            yield from toggle()
    except GaveUpError as error:
        problem = error
    if not song.is_playing:
        song.start_time = start
        yield from go(min(home, song.song_length))
    if problem:
        raise problem
