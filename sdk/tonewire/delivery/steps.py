"""What a delivery will write, in the order in which it may."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum

from tonewire_protocol.base import Model
from tonewire_protocol.models.host import HostWrite

PLACEHOLDER = "@"
"""Before a key, it stands in a write for the id of what an earlier step `makes`."""


class Stage(IntEnum):
    """Steps run in this order. What one stage makes, a later one may refer to.

    The ledger stores these numbers.
    """

    SETTINGS = 0
    TRACKS = 1
    DEVICES = 2
    CLIPS = 3
    MIX = 4
    AUTOMATION = 5
    MARKERS = 6
    REMOVALS = 7
    """Last, so that a delivery which stops has taken nothing away before it gave."""


class Step(Model):
    stage: Stage
    subject: str
    """A track's name, or "Project"."""
    what: str
    bundles: list[list[HostWrite]]
    """The writes of a bundle share one exchange, as a deletion and its replacement must."""
    makes: str | None = None
    """The key under which the id of what the first write makes is kept."""

    @property
    def writes(self) -> list[HostWrite]:
        return [write for bundle in self.bundles for write in bundle]


class Work(Model):
    role_ids: list[str]
    steps: list[Step]
    notes_per_exchange: int | None = None
    """A bundle is never split, so an exchange may hold more."""


def lines(steps: Iterable[Step]) -> list[str]:
    """One line for each subject."""
    subjects: dict[str, dict[str, None]] = {}
    for step in steps:
        subjects.setdefault(step.subject, {})[step.what] = None
    return [f"{subject}: {'; '.join(whats)}" for subject, whats in subjects.items()]
