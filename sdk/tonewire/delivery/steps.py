"""A delivery's plan, as it is kept between the preview and the apply."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum

from tonewire.delivery.ledger import Delivered
from tonewire_protocol.base import Model
from tonewire_protocol.models.host import HostWrite

PLACEHOLDER = "@"
"""Before a key, it stands in a write for the id of what an earlier step `makes`."""


class Stage(IntEnum):
    """Steps run in this order. What one stage makes, a later one may refer to."""

    SETTINGS = 0
    TRACKS = 1
    DEVICES = 2
    CLIPS = 3
    MIX = 4
    AUTOMATION = 5
    MARKERS = 6


class Step(Model):
    stage: Stage
    subject: str
    """A track's name, or "Project"."""
    what: str
    writes: list[HostWrite]
    makes: str | None = None
    """The key under which the id of what the first write makes is kept."""
    alone: bool = False
    """Each write needs an exchange to itself."""


class Work(Model):
    role_ids: list[str]
    steps: list[Step]
    notes_per_exchange: int | None = None
    """A clip is never split, so an exchange may hold more."""


class DeliveryPlan(Work):
    session_id: str
    record: Delivered
    """What the ledger gets, once the ids of new objects are added."""
    collisions: list[str]


def lines(steps: Iterable[Step]) -> list[str]:
    """One line for each subject."""
    subjects: dict[str, list[str]] = {}
    for step in steps:
        subjects.setdefault(step.subject, []).append(step.what)
    return [f"{subject}: {'; '.join(whats)}" for subject, whats in subjects.items()]
