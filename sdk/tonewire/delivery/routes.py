"""Choosing the route, and the earlier delivery to compare with."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from tonewire.delivery.arranger import ArrangerRoute
from tonewire.delivery.dawproject import DawprojectRoute
from tonewire.delivery.launcher import LauncherRoute
from tonewire.delivery.ledger import Delivered, Version, deliveries
from tonewire.delivery.planning import History
from tonewire.delivery.route import Route, differences
from tonewire.delivery.stems import StemsRoute
from tonewire.delivery.stock import StockRoute
from tonewire.guard import Edit
from tonewire_protocol.errors import UnsupportedError
from tonewire_protocol.models.delivery import DeliveryPreviewRequest, DeliveryRoute
from tonewire_protocol.models.host_project import TracksFacet

ROUTES: Sequence[type[Route]] = (
    ArrangerRoute,
    LauncherRoute,
    DawprojectRoute,
    StockRoute,
    StemsRoute,
)
"""The first that fits a host is its default."""


def plan_delivery(edit: Edit, request: DeliveryPreviewRequest, song: Version) -> Route:
    records = [] if request.new_tracks else deliveries(edit.context.store, request.session_id)
    here = [record for record in records if record.scope == edit.scope and record.ids]
    route = _route(edit, song, request.route or (here[0].route if here else None))

    @cache
    def version(revision: str) -> Version:
        return song.at(edit.context.store, revision)

    def planned(history: History) -> Route:
        planning = route(edit, song, history, request.on_collision)
        planning.plan()
        return planning

    histories = _histories(edit, route, [r for r in records if r.route == route.name], version)
    latest = next(histories, History())
    planning = planned(latest)
    if not latest.delivered or not (planning.kept or planning.collisions):
        return planning
    # A delivery that was undone would otherwise pass for a great many edits by the user.
    best, fewest = latest, None
    for history in histories:
        fewest = differences(route, edit, best) if fewest is None else fewest
        if (found := differences(route, edit, history)) < fewest:
            best, fewest = history, found
    return planning if best is latest else planned(best)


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


def _histories(
    edit: Edit, route: type[Route], records: Sequence[Delivered], version: Callable[[str], Version]
) -> Iterator[History]:
    """What this project may hold, the latest delivery first."""
    if history := _history(edit, [each for each in records if each.scope == edit.scope], version):
        yield from history
        return
    # Ids end with a host's session, so a project that was opened again is known by its content.
    host = edit.scope.partition("/")[0]
    on_this_host = [record for record in records if record.scope.startswith(f"{host}/")]
    for scope in dict.fromkeys(record.scope for record in on_this_host):
        earlier = [record for record in on_this_host if record.scope == scope]
        for record in earlier:
            if ids := route.find_tracks(edit, version(record.revision)):
                renamed = [each.model_copy(update={"ids": ids}) for each in earlier]
                yield from _history(edit, renamed, version)
                return


def _history(
    edit: Edit, records: Sequence[Delivered], version: Callable[[str], Version]
) -> list[History]:
    existing = {track.track_id for track in edit.read(TracksFacet).tracks}
    ids = {
        key: id
        for record in reversed(records)
        for key, id in record.ids.items()
        if id in existing or "/" in key
    }
    if not records or not any(role.id in ids for role in version(records[0].revision).plan.roles):
        return []
    histories, later = [], History(ids=ids, memo=records[0].memo)
    for record in records:
        if record.is_complete:
            histories.append(replace(later, delivered=version(record.revision)))
        later = replace(later, attempted=[*later.attempted, version(record.revision)])
    if based_on := records[-1].based_on:
        histories.append(replace(later, delivered=version(based_on)))
    return histories or [later]
