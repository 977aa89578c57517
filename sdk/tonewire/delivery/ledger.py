"""Which revisions of a song have gone into which projects, and how far each got.

A record gives no authority. It says what to compare with, and only what is found to be equal to a
delivered revision is treated as the song's.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from tonewire.delivery.steps import Stage
from tonewire.system.store import Store
from tonewire_protocol.base import Model
from tonewire_protocol.errors import TonewireError
from tonewire_protocol.models.delivery import DeliveryRoute, StoppedDelivery

_KIND = "song deliveries"
_COMPLETE_KEPT_PER_PROJECT = 8
_KEPT_ELSEWHERE = 56


class NotedTrack(Model):
    id: str
    """The host's id, or for a track that is still to be made, its key."""
    name: str
    type: str


class Progress(Model):
    """How far an unfinished delivery had got before its latest exchange."""

    stage: Stage = Stage.SETTINGS
    """Every earlier one is done."""
    tracks: Sequence[NotedTrack] = ()
    """All that the project had."""
    making: Sequence[NotedTrack] = ()
    """The tracks that the exchange was to add, whose ids may never have come back."""
    faders: Mapping[str, float] = {}
    """Where the controls that it sets stood beforehand, as `KEY/CONTROL`."""
    account: StoppedDelivery | None = None


class Delivered(Model):
    scope: str
    route: DeliveryRoute
    revision: str
    ids: dict[str, str]
    """The host's ids, by the keys that steps made them under. A role's track has the role's id."""
    memo: dict[str, str]
    """Whatever else the route wants to know next time, as it will be once all is done."""
    made: Sequence[str] = ()
    """The keys of the tracks that it adds, on which no earlier revision ever was."""
    is_first: bool = False
    """It goes onto new tracks, so the records before it are of another copy."""
    is_copy: bool = False
    """The user asked for new tracks."""
    is_complete: bool = False
    progress: Progress = Progress()
    based_on: str | None = None
    """Only in records of store format 1: the revision that the project held beforehand."""


class _Ledger(Model):
    records: list[Delivered]


def deliveries(store: Store, session_id: str) -> list[Delivered]:
    """The latest first."""
    ledger = store.find(_KIND, session_id, _Ledger)
    return ledger.records if ledger else []


def of_other_songs(store: Store, session_id: str, scope: str) -> Iterator[tuple[str, Delivered]]:
    """Each other song that has gone into a project, with its latest record there."""
    for other_id in store.keys(_KIND):
        with suppress(TonewireError):
            here = (each for each in deliveries(store, other_id) if each.scope == scope)
            if other_id != session_id and (record := next(here, None)):
                yield other_id, record


def note(store: Store, session_id: str, records: Sequence[Delivered]) -> None:
    """Set the records of one project and route, the latest first."""
    project = (records[0].scope, records[0].route)
    complete = [place for place, each in enumerate(records) if each.is_complete]
    end = next(iter(complete[_COMPLETE_KEPT_PER_PROJECT:]), None)
    with store.transaction():
        elsewhere = [e for e in deliveries(store, session_id) if (e.scope, e.route) != project]
        kept = [*records[:end], *elsewhere[:_KEPT_ELSEWHERE]]
        store.put(_KIND, session_id, _Ledger(records=kept))
