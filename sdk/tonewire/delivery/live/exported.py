"""A Set that was opened from our export, taken for a delivery of the revision that it holds."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tonewire.delivery.buses import exported_returns
from tonewire.delivery.history import Attempt, History
from tonewire.delivery.ledger import Delivered
from tonewire.delivery.live.furnishing import fitting_key
from tonewire.delivery.planning import PlacedRole, Planning, note_tracks
from tonewire.delivery.route import Route
from tonewire.delivery.versions import Version
from tonewire.guard import Edit, query
from tonewire.music.score import Track
from tonewire.songs.live.records import ExportedSet, exported_sets
from tonewire_protocol.models.host_devices import DevicesFacet
from tonewire_protocol.models.host_project import DocumentFacet

_PATH, _REVISION = "exported/path", "exported/revision"
_MOST_COMPARED = 6


def of_this_kind(edit: Edit, song: Version, records: Sequence[Delivered]) -> list[Delivered]:
    """An exported Set has the same notes as one that was delivered into, but other devices."""
    sets = exported_sets(edit.context.store, song.session_id)
    if not sets or not _looks_exported(edit, sets):
        return [each for each in records if _PATH not in each.memo or not sets]
    opened = _at_its_path(edit, sets)
    return [
        each
        for each in records
        if _PATH in each.memo and (not opened or each.memo[_PATH] == str(opened[0].path))
    ]


def as_delivered(edit: Edit, song: Version, route: type[Route]) -> list[Delivered]:
    """Of several exports that the Set could be, the one from which it differs least."""
    sets = exported_sets(edit.context.store, song.session_id)
    if not sets or not _looks_exported(edit, sets):
        return []
    distinct = {(e.revision, e.account.lite): e for e in reversed(_at_its_path(edit, sets) or sets)}
    candidates = [*reversed(distinct.values())][:_MOST_COMPARED]
    records = [*filter(None, (_record(edit, song, route, each) for each in candidates))]

    def differences(record: Delivered) -> int:
        version = song.at(record.revision)
        trial = route(edit, version, History([Attempt(version, record)], record.ids))
        trial.plan()
        return len(trial.kept) + len(trial.collisions) + len(trial.steps)

    return [min(records, key=differences)] if len(records) > 1 else records


def has_no_notes(planning: Planning, track: Track) -> bool:
    """Whether the export gave a role audio alone."""
    return _rendered_key(track.id) in planning.memo and track.id not in planning.ids


def note_rendered(planning: Planning, track: Track) -> None:
    if (name := planning.memo.get(_rendered_key(track.id))) is None:
        return
    was = planning.song.at(planning.memo[_REVISION]).track(track.id)
    if was is None or _sound(was) != _sound(track):
        why = f"{track.name}: its changes, since {name!r} plays the export's audio. Export again."
        planning.fall_short(track.id, "sound", "left_behind", why)


def note_automation(planning: Planning, part: PlacedRole) -> None:
    was = planning.song.at(planning.memo[_REVISION]).track(part.key)
    if was is None or _movement(was) != _movement(part.strip):
        why = f"{part.name}: the changes to its automation and ducking, which Live cannot be sent."
        planning.fall_short(part.key, "automation", "approximate", why)


def _movement(track: Track) -> object:
    lanes = [(e.target, e.ticks.tobytes(), e.values.tobytes()) for e in track.lanes]
    return track.duck_db, lanes


def _sound(track: Track) -> object:
    played = np.asarray(track.notes).tobytes(), track.patch, track.audio
    return played, track.effects, track.gain_db, track.pan, dict(track.sends), track.muted


def _rendered_key(role_id: str) -> str:
    return f"{role_id}/rendered"


def _at_its_path(edit: Edit, sets: Sequence[ExportedSet]) -> list[ExportedSet]:
    path = edit.read(DocumentFacet).path
    return [each for each in sets if path and Path(path) == each.path]


def _looks_exported(edit: Edit, sets: Sequence[ExportedSet]) -> bool:
    """An export names each instrument as its role, and a delivery does not."""
    names = {role.notes_track_name for each in sets for role in each.account.roles}
    asked = [query(DevicesFacet, track_id=track.track_id) for track in note_tracks(edit)]
    edit.fetch(asked)
    return any(
        device.type == "instrument" and device.preset_name and device.preset_name in names
        for each in asked
        for device in edit.read(DevicesFacet, track_id=each.track_id).devices
    )


def _record(edit: Edit, song: Version, route: type[Route], made: ExportedSet) -> Delivered | None:
    version = song.at(made.revision)
    with_notes = {role.role_id for role in made.account.roles if role.notes_track_name}
    ids = {key: id for key, id in route.find_tracks(edit, version).items() if key in with_notes}
    if not ids:
        return None
    ids |= exported_returns(edit, version, ids)
    fitting = "exported lite" if made.account.lite else "exported"
    memo = {fitting_key(key): fitting for key in ids}
    memo |= {_PATH: str(made.path), _REVISION: made.revision, "scale": "set"}
    for role in made.account.roles:
        if role.plays_as in ("rendered_audio", "own_audio"):
            memo[_rendered_key(role.role_id)] = role.track_name
    return Delivered(
        scope=edit.scope,
        route=route.name,
        revision=made.revision,
        # A role whose track is not found was deleted by the user.
        ids=dict.fromkeys(with_notes, "") | ids,
        memo=memo,
        is_first=True,
        is_complete=True,
    )
