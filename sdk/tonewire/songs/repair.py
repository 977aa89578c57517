"""Mend a damaged store. A copy of it is kept, and whatever is whole stays."""

import secrets
from contextlib import suppress
from datetime import UTC, datetime

from tonewire.songs.reviews import (
    IMPORT,
    PLAN,
    SONG,
    STEP,
    PlanAddress,
    Reviews,
    plain_diff,
    unstored,
)
from tonewire.system.store import Store
from tonewire.system.store.pieces import PIECE
from tonewire_protocol.errors import NotFoundError, UnreadableFileError
from tonewire_protocol.models.song import SongRevisionEntry
from tonewire_protocol.models.storage import StorageRepair


def repair_store(store: Store) -> StorageRepair:
    store.file.check()
    has_damaged_rows = any(row.kind != IMPORT for row in store.file.damaged_rows().values())
    is_salvaged = isinstance(store.file.fault, UnreadableFileError)
    broken = [song.session_id for song in Reviews(store).check().damaged or ()]
    if not (has_damaged_rows or is_salvaged or broken):
        return StorageRepair(actions=[])
    stamp = f"{datetime.now(UTC):%Y-%m-%d}-{secrets.token_hex(2)}"
    backup = store.file.path.with_name(f"store-damaged-{stamp}.sqlite")
    store.file.start_repair(backup)
    actions = ["Rebuilt the store from what was left of it."] if is_salvaged else []
    with store.transaction():
        actions += [_recover(store, session_id) for session_id in reversed(broken)]
        for number, row in store.file.damaged_rows().items():
            # Even a damaged record of an import must go on refusing a second one.
            if row.kind != IMPORT:
                store.file.run("DELETE FROM entries WHERE rowid = ?", number)
                actions.append(f"Removed the damaged {row.kind} {row.key!r}.")
    return StorageRepair(actions=actions, backup_path=backup)


def _recover(store: Store, session_id: str) -> str:
    """Make the song's latest whole revision its next one."""
    reviews, prefix = Reviews(store), f"{session_id}/"
    addresses = store.readable(PLAN, PlanAddress, prefix)
    revisions = {each.number: key.removeprefix(prefix) for key, each in addresses.items()}
    steps = {step.number for step in store.readable(STEP, SongRevisionEntry, prefix).values()}
    reached = max((*revisions, *steps), default=0)
    with suppress(NotFoundError, UnreadableFileError):
        reached = max(reached, reviews.entry(session_id).number)
    for number in revisions.keys() - steps:
        step = SongRevisionEntry(
            number=number, revision=revisions[number], created_at="", summary="Recovered."
        )
        store.put(STEP, f"{prefix}{number}", step)
    for number in sorted(revisions, reverse=True):
        with suppress(UnreadableFileError):
            plan = reviews.plan(session_id, revisions[number])
            diff = plain_diff(f"Brought back revision {number}, the latest that was whole.")
            reviews.make_current(unstored(session_id, reached + 1, plan, diff))
            return f"Song {session_id} ({plan.title}) is as it was at revision {number}."
    store.delete(SONG, session_id)
    for kind in (PLAN, STEP, PIECE):
        for key in store.keys(kind, prefix):
            store.delete(kind, key)
    return f"Song {session_id} has no whole revision, and is no longer listed."
