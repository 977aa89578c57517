"""Which revisions of a song have gone into which projects.

A record gives no authority. It says what to compare with, and only what is found to be equal to a
delivered revision is treated as the song's.
"""

from __future__ import annotations

from functools import cached_property

from tonewire.compose.scoring import to_score
from tonewire.music.score import Score, Track
from tonewire.songs.reviews import Reviews
from tonewire.system.store import Store
from tonewire_protocol.base import Model
from tonewire_protocol.models.delivery import DeliveryRoute
from tonewire_protocol.models.song_plan import SongPlan

_KIND = "song deliveries"
_KEPT_PER_PROJECT = 8
_KEPT_PER_SONG = 64


class Delivered(Model):
    scope: str
    route: DeliveryRoute
    revision: str
    based_on: str | None
    """The revision that the project held beforehand, perhaps from an earlier session."""
    ids: dict[str, str]
    """The host's ids, by the keys that steps made them under. A role's track has the role's id."""
    memo: dict[str, str]
    """Whatever else the route wants to know next time."""
    is_first: bool = False
    """It went onto new tracks, so the records before it no longer apply."""
    is_complete: bool = False


class _Ledger(Model):
    records: list[Delivered]


class Version:
    """One revision of a song."""

    def __init__(self, session_id: str, revision: str, plan: SongPlan) -> None:
        self.session_id, self.revision, self.plan = session_id, revision, plan

    @cached_property
    def score(self) -> Score:
        return to_score(self.plan)

    def at(self, store: Store, revision: str) -> Version:
        """Any revision of the same song."""
        if revision == self.revision:
            return self
        return Version(self.session_id, revision, Reviews(store).plan(self.session_id, revision))

    def track(self, role_id: str) -> Track | None:
        return next((track for track in self.score.tracks if track.id == role_id), None)


def deliveries(store: Store, session_id: str) -> list[Delivered]:
    """The latest first."""
    ledger = store.find(_KIND, session_id, _Ledger)
    return ledger.records if ledger else []


def note(store: Store, session_id: str, record: Delivered) -> None:
    """Add a record, or bring the one of an unfinished attempt at the same revision up to date."""
    with store.transaction():
        records = deliveries(store, session_id)
        project = (record.scope, record.route)
        here = [each for each in records if (each.scope, each.route) == project]
        elsewhere = [each for each in records if (each.scope, each.route) != project]
        if here and here[0].revision == record.revision and not here[0].is_complete:
            del here[0]
        here = [record] if record.is_first else [record, *here][:_KEPT_PER_PROJECT]
        store.put(_KIND, session_id, _Ledger(records=[*here, *elsewhere][:_KEPT_PER_SONG]))


def note_start(store: Store, session_id: str, record: Delivered) -> None:
    """Before the first write, so that what a process leaves as it dies is known by its content."""
    with store.transaction():
        project = (record.scope, record.route)
        here = (e for e in deliveries(store, session_id) if (e.scope, e.route) == project)
        latest = next(here, record.model_copy(update={"ids": {}, "memo": {}}))
        unchanged = {"ids": latest.ids, "memo": latest.memo, "is_first": False}
        note(store, session_id, record.model_copy(update=unchanged))
