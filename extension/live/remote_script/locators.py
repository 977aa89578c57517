"""Locators. Live only toggles one near its playhead, which takes a tick to get anywhere.

A toggle lands on the nearest line of the Arrangement's grid, and deletes whatever locator is there.
Neither the grid, which depends on the zoom, nor that line can be read.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from . import playhead
from .identities import exists
from .jobs import GaveUpError, Job
from .kernel import MAX_BUDGET_MS, HostError, Json
from .live_set import NEAR_BEATS, LiveSet, reads, writes

if TYPE_CHECKING:
    from Live.Song import CuePoint

_ZOOM_IN, _ZOOM_OUT = 3, 2
_ZOOMS_PER_TRY = 4
_MOST_ZOOMS = 24
_WIDEST_FIXED_GRID_BARS = 8


@reads("markers")
def read_markers(live: LiveSet, query: Json) -> Json:
    markers = [
        {"marker_id": live.ids.of(cue), "name": cue.name, "position_beats": cue.time}
        for cue in sorted(live.song.cue_points, key=lambda cue: cue.time)
    ]
    return {"markers": markers, "complete": True}


@writes("create_marker")
def create_marker(live: LiveSet, write: Json) -> str:
    beats, marker_id = float(write["position_beats"]), live.ids.reserve()
    live.check_within_song(beats)
    # An earlier write of this exchange may be about to clear the place.
    if not live.jobs.hold_requests and _cue_at(live, beats) is not None:
        raise HostError("conflict", f"A locator is already at beat {beats:g}.")

    def label(cue: CuePoint) -> None:
        live.ids.assign(cue, marker_id)
        cue.name = write["name"]

    def add() -> bool:
        if _cue_at(live, beats) is not None:
            raise GaveUpError(f"Another locator has come to beat {beats:g}")
        return _toggle(live, beats, label)

    _borrow_playhead(live, _on_the_grid(live, beats, add, "put"))
    return marker_id


@writes("delete_marker")
def delete_marker(live: LiveSet, write: Json) -> None:
    cue = live.ids.find(write["marker_id"], live.song.cue_points)
    if cue is None:
        raise HostError("not_found", f"There is no locator {write['marker_id']!r}.")
    beats = cue.time

    def remove() -> bool:
        if not exists(cue) or _cue_at(live, beats) != cue:
            raise GaveUpError(f"The locator is no longer at beat {beats:g}")
        return _toggle(live, beats, lambda _: None)

    _borrow_playhead(live, _on_the_grid(live, beats, remove, "delete"))


def _on_the_grid(live: LiveSet, beats: float, attempt: Callable[[], bool], verb: str) -> Job:
    """Zoom in until the grid has a line at `beats`, where `attempt` then succeeds."""
    zooms = 0
    try:
        while True:
            is_on_a_line, trial = True, _trial_place(live, beats)
            if trial is not None:
                yield from playhead.go(live, trial)
                is_on_a_line = _toggle(live, trial, lambda _: live.song.set_or_delete_cue())
            if is_on_a_line:
                yield from playhead.go(live, beats)
                if attempt():
                    return
            if zooms == _MOST_ZOOMS:
                raise GaveUpError(f"Live would not {verb} a locator at beat {beats:g}")
            _zoom(live, _ZOOM_IN, _ZOOMS_PER_TRY)
            zooms += _ZOOMS_PER_TRY
            # Only a playhead that is seen to move shows that the new grid has been applied.
            yield from playhead.go(live, 0.0 if beats else 1.0)
    finally:
        _zoom(live, _ZOOM_OUT, zooms)


def _trial_place(live: LiveSet, beats: float) -> float | None:
    """With a neighbour in the grid's reach: a place that lies alike on the grid, and has none."""
    song = live.song
    period = _WIDEST_FIXED_GRID_BARS * song.signature_numerator * 4 / song.signature_denominator
    times = [cue.time for cue in song.cue_points]
    if not any(NEAR_BEATS < abs(at - beats) <= period / 2 for at in times):
        return None
    places = (beats % period + n * period for n in range(int(song.song_length // period) + 1))
    clear = (place for place in places if all(abs(at - place) > period / 2 for at in times))
    return next((place for place in clear if place <= song.song_length), None)


def _toggle(live: LiveSet, beats: float, on_made: Callable[[CuePoint], None]) -> bool:
    """Whether the toggle landed at `beats`. If not, it is taken back within this tick."""
    song = live.song
    earlier = {cue.time: (cue.name, live.ids.of(cue)) for cue in song.cue_points}
    with live.undo_step():
        song.set_or_delete_cue()
        changed = earlier.keys() ^ {cue.time for cue in song.cue_points}
        if not changed:
            raise GaveUpError("Live toggled no locator")
        (landed,) = changed
        is_exact, made = abs(landed - beats) < NEAR_BEATS, _cue_at(live, landed)
        if made is not None and is_exact:
            on_made(made)
        elif made is not None:
            song.set_or_delete_cue()
    if made is None and not is_exact:
        _bring_back(live, landed, *earlier[landed])
    return is_exact


def _bring_back(live: LiveSet, beats: float, name: str, marker_id: str) -> None:
    """Undo also restores a locator's mappings and info text, which cannot be read."""
    song = live.song
    try:
        song.undo()
        if _cue_at(live, beats) is None:
            song.redo()
    finally:
        with live.undo_step():
            if _cue_at(live, beats) is None:
                song.set_or_delete_cue()
            if (cue := _cue_at(live, beats)) is not None:
                live.ids.assign(cue, marker_id)
                if cue.name != name:
                    cue.name = name


def _cue_at(live: LiveSet, beats: float) -> CuePoint | None:
    return next((cue for cue in live.song.cue_points if abs(cue.time - beats) < NEAR_BEATS), None)


def _zoom(live: LiveSet, direction: int, steps: int) -> None:
    for _ in range(steps):
        live.application.view.zoom_view(direction, "Arranger", False)


def _borrow_playhead(live: LiveSet, toggle: Job) -> None:
    if live.song.is_playing:
        raise HostError(
            "conflict",
            "Live adds and deletes locators at the playhead, which is moving.",
            "Call transport_stop.",
        )
    live.jobs.borrow_playhead(_in_time(live, toggle, time.monotonic() + MAX_BUDGET_MS / 1000))


def _in_time(live: LiveSet, toggle: Job, deadline: float) -> Job:
    if time.monotonic() > deadline:
        raise GaveUpError("Live stalled before a locator's turn")
    yield from playhead.and_back(live, toggle)
