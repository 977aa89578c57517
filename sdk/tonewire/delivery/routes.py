"""Choosing the route, and the earlier delivery to compare with."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from tonewire.delivery import ledger
from tonewire.delivery.arranger import ArrangerRoute
from tonewire.delivery.bitwig_arranger import BitwigArrangerRoute
from tonewire.delivery.dawproject import DawprojectRoute
from tonewire.delivery.history import History
from tonewire.delivery.launcher import LauncherRoute
from tonewire.delivery.ledger import Delivered
from tonewire.delivery.live.session import SessionRoute
from tonewire.delivery.live.stock import StockRoute
from tonewire.delivery.planning import note_tracks
from tonewire.delivery.recognising import histories, records_here
from tonewire.delivery.route import Route
from tonewire.delivery.stems import StemsRoute
from tonewire.delivery.versions import Version
from tonewire.guard import Edit, query
from tonewire.songs.reviews import Reviews
from tonewire_protocol.errors import TonewireError, UnsupportedError
from tonewire_protocol.models.delivery import DeliveryPreviewRequest, DeliveryRoute
from tonewire_protocol.models.host_clips import ArrangerClipsFacet

ROUTES: Sequence[type[Route]] = (
    BitwigArrangerRoute,
    ArrangerRoute,
    LauncherRoute,
    DawprojectRoute,
    StockRoute,
    SessionRoute,
    StemsRoute,
)
"""The first that fits a host is its default."""


def plan_delivery(
    edit: Edit, request: DeliveryPreviewRequest, song: Version
) -> tuple[Route, list[Delivered]]:
    """The plan, and the ledger's records of this project that it goes on top of."""
    records = ledger.deliveries(edit.context.store, song.session_id)
    begun = (
        record.route
        for record in records
        if record.scope == edit.scope
        and (record.ids or record.progress.making)
        and (not request.new_tracks or _is_unfinished_copy([record]))
    )
    route = _route(edit, song, request.route or next(begun, "launcher" if request.record else None))
    song = route.restated(song)
    records = records_here(edit, route, song, [r for r in records if r.route == route.name])

    def planned(history: History) -> Route:
        planning = route(edit, song, history, request.on_collision)
        planning.plan()
        return planning

    candidates = histories(edit, song, records)
    latest = next(candidates, History())
    if request.new_tracks and not _is_unfinished_copy([each.record for each in latest.attempts]):
        latest = History()
    planning = planned(latest)
    if not latest.attempts:
        _warn_of_other_music(planning)
    if not latest.delivered or not (planning.kept or planning.collisions):
        return planning, records
    # A delivery that was undone would otherwise pass for a great many edits by the user.
    best, fewest = latest, None
    for history in candidates:
        fewest = _differences(route, edit, best) if fewest is None else fewest
        if (found := _differences(route, edit, history)) < fewest:
            best, fewest = history, found
    return planning if best is latest else planned(best), records


def _is_unfinished_copy(records: Sequence[Delivered]) -> bool:
    """Asking for new tracks again finishes the copy that was begun."""
    return any(each.is_copy for each in records) and not any(each.is_complete for each in records)


def _route(edit: Edit, song: Version, name: DeliveryRoute | None) -> type[Route]:
    fitting = [route for route in ROUTES if route.fits(edit)]
    name = name or next((route.name for route in fitting if route.is_likely(edit, song)), None)
    for route in fitting:
        if name in (None, route.name):
            return route
    names = " or ".join(dict.fromkeys(route.name for route in fitting))
    raise UnsupportedError(
        f"The {edit.handshake.host} host has no {name or 'delivery'} route",
        fields=["route"],
        next_step=f"Use {names}." if names else "Open the files of grid_track_export in the DAW.",
    )


def _differences(route: type[Route], edit: Edit, history: History) -> set[str]:
    """Where the project is not the revision that `history` says was delivered."""
    assert history.delivered
    trial = route(
        edit, history.delivered, History(history.attempts[-1:], history.ids, history.lost)
    )
    trial.tidies = False
    trial.plan()
    return {*trial.kept, *trial.collisions, *(f"{s.subject}: {s.what}" for s in trial.steps)}


def _warn_of_other_music(route: Route) -> None:
    is_offline = route.edit.handshake.host == "offline"
    held = ", ".join(_other_songs(route)) or (_arranged_tracks(route) if is_offline else "")
    if not held:
        return
    offer = (
        "call start_offline_project, which keeps this project, or pass --new-project"
        if is_offline
        else "open a new project"
    )
    route.warn(
        f"The project already holds {held}, and this song would be added to it. "
        f"To keep them apart, first {offer}."
    )


def _other_songs(route: Route) -> Iterator[str]:
    store, track_ids = route.edit.context.store, {t.track_id for t in note_tracks(route.edit)}
    track_ids |= {track.track_id for track in route.tracks if track.type == "Audio"}
    for session_id, record in ledger.of_other_songs(store, route.song.session_id, route.edit.scope):
        if not track_ids.isdisjoint(record.ids.values()):
            with suppress(TonewireError):
                yield f"the song {Reviews(store).plan(session_id, record.revision).title!r}"


def _arranged_tracks(route: Route) -> str:
    """A project that was opened again has no ids in common with the ledger."""
    edit, tracks = route.edit, note_tracks(route.edit)
    edit.fetch(query(ArrangerClipsFacet, track_id=track.track_id) for track in tracks)
    names = [t.name for t in tracks if edit.read(ArrangerClipsFacet, track_id=t.track_id).clips]
    return f"music on {', '.join(names[:3])}{' and more' * (len(names) > 3)}" if names else ""
