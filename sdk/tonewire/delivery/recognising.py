"""Finding, in the open project, the tracks that a song's earlier deliveries made."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from tonewire.delivery.buses import find_returns
from tonewire.delivery.history import Attempt, History, left_key
from tonewire.delivery.ledger import Delivered, NotedTrack, Progress
from tonewire.delivery.route import Route
from tonewire.delivery.versions import Version
from tonewire.guard import Edit
from tonewire_protocol.models.host_project import TracksFacet

_GONE = ""


def noted_tracks(edit: Edit) -> list[NotedTrack]:
    tracks = edit.read(TracksFacet).tracks
    return [NotedTrack(id=each.track_id, name=each.name, type=each.type) for each in tracks]


def records_here(
    edit: Edit, route: type[Route], song: Version, records: Sequence[Delivered]
) -> list[Delivered]:
    """A route's records that are of this project, the latest first, under its present ids."""
    here = [_with_tracks_found(edit, each) for each in records if each.scope == edit.scope]
    if any(histories(edit, song, here)):
        return here
    # Ids end with a host's session, so a project that was opened again is known by its content.
    host = edit.scope.partition("/")[0]
    on_this_host = [each for each in records if each.scope.startswith(f"{host}/")]
    on_this_host = route.may_be_here(edit, song, on_this_host)
    for scope in dict.fromkeys(each.scope for each in on_this_host):
        earlier = [each for each in on_this_host if each.scope == scope]
        if found := _by_layout(edit, route, song, earlier):
            return found
        if ids := _by_content(edit, route, song, earlier):
            return [_moved(each, edit.scope, ids) for each in earlier]
    return route.from_export(edit, song) or here


def _by_content(
    edit: Edit, route: type[Route], song: Version, records: Sequence[Delivered]
) -> dict[str, str]:
    """An unfinished delivery leaves tracks of the revisions before it too."""
    ids: dict[str, str] = {}
    for record in records:
        found = route.find_tracks(edit, song.at(record.revision))
        ids = {key: id for key, id in found.items() if id not in ids.values()} | ids
        if ids:
            returns = find_returns(edit, song.at(record.revision), ids)
            ids = {key: id for key, id in returns.items() if key in record.ids} | ids
        if ids and record.is_complete:
            break
    # A track that is set aside is in no revision. Bitwig's ids last; in Live it is let go.
    latest = records[0]
    aside = {key: id for key, id in latest.ids.items() if left_key(key) in latest.memo}
    return ids and aside | ids


def histories(edit: Edit, song: Version, records: Sequence[Delivered]) -> Iterator[History]:
    """What the project may hold: first the latest delivery, then each that an undo may restore."""
    existing = {track.track_id for track in edit.read(TracksFacet).tracks}
    for copy in _copies(records):
        known = {key: id for record in reversed(copy) for key, id in record.ids.items()}
        ids = {key: id for key, id in known.items() if id in existing or "/" in key}
        if any(role.id in ids for each in copy[:2] for role in song.at(each.revision).plan.roles):
            lost = known.keys() - ids.keys()
            return (History(attempts, ids, lost) for attempts in _attempts(song, copy))
    return iter(())


def _copies(records: Sequence[Delivered]) -> Iterator[list[Delivered]]:
    """The records of each set of tracks."""
    copy = []
    for record in records:
        copy.append(record)
        if record.is_first:
            yield copy
            copy = []
    yield copy


def _attempts(song: Version, records: Sequence[Delivered]) -> Iterator[list[Attempt]]:
    if based_on := records[-1].based_on:
        before = {"revision": based_on, "is_complete": True}
        records = [*records, records[-1].model_copy(update=before)]
    undone = {"is_complete": False, "progress": Progress()}
    since: list[Attempt] = []
    for record in records:
        since.append(Attempt(song.at(record.revision), record))
        if record.is_complete:
            yield since
            since = [each._replace(record=each.record.model_copy(update=undone)) for each in since]
    if not any(record.is_complete for record in records):
        yield since


def _with_tracks_found(edit: Edit, record: Delivered) -> Delivered:
    """With the ids of what an unanswered exchange made. It made its tracks in order, or none."""
    if not record.progress.making:
        return record
    earlier_ids = {each.id for each in record.progress.tracks}
    new = [each for each in noted_tracks(edit) if each.id not in earlier_ids]
    ids = dict(record.ids)
    for planned in record.progress.making:
        alike = (each for each in new if (each.name, each.type) == (planned.name, planned.type))
        if (found := next(alike, None)) is None:
            break
        new.remove(found)
        ids[planned.id] = found.id
    # Such a host takes a whole delivery in one exchange, and that whole or not at all.
    is_whole = edit.handshake.atomic and edit.handshake.resolves_references and found is not None
    progress = record.progress.model_copy(update={"making": ()})
    return record.model_copy(update={"ids": ids, "progress": progress, "is_complete": is_whole})


def _by_layout(
    edit: Edit, route: type[Route], song: Version, records: Sequence[Delivered]
) -> list[Delivered]:
    """An unfinished delivery may have left too little to be known by its notes.

    Its project still has every track that it had then, and on ours nothing but the song.
    """
    latest = records[0]
    then, now = _by_place(latest.progress.tracks), _by_place(noted_tracks(edit))
    if not then or not then.keys() <= now.keys():
        return []
    renumbered = {track.id: now[place].id for place, track in then.items()}
    ids = {key: renumbered[id] for key, id in latest.ids.items() if id in renumbered}
    progress = latest.progress.model_copy(update={"tracks": [now[place] for place in then]})
    latest = latest.model_copy(update={"ids": ids, "progress": progress})
    latest = _with_tracks_found(edit, latest)
    found = [_moved(each, edit.scope, latest.ids) for each in (latest, *records[1:])]
    if (history := next(histories(edit, song, found), None)) is None:
        return []
    trial = route(edit, song.at(latest.revision), history)
    trial.plan()
    return [] if trial.kept or trial.collisions else found


def _by_place(tracks: Iterable[NotedTrack]) -> dict[tuple[str, str, int], NotedTrack]:
    """By name and type, and by how many such tracks come before."""
    seen = Counter[tuple[str, str]]()
    places = {}
    for track in tracks:
        places[track.name, track.type, seen[track.name, track.type]] = track
        seen[track.name, track.type] += 1
    return places


def _moved(record: Delivered, scope: str, ids: Mapping[str, str]) -> Delivered:
    gone = {key: _GONE for key in record.ids if "/" not in key}
    progress = record.progress.model_copy(update={"making": (), "tracks": ()})
    return record.model_copy(update={"scope": scope, "ids": gone | dict(ids), "progress": progress})
