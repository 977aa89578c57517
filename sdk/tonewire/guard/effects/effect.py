"""What an effect is, and how closely a reading must match it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias, Unpack

from tonewire.guard.view import Address, State, View, query
from tonewire_protocol.base import Model
from tonewire_protocol.models.host import HostQuery

# DAWs keep some values in single precision, and snap others to a fine grid.
TOLERANCES = {"velocity": 0.51, "db": 0.051, "tempo_bpm": 0.006}
DEFAULT_TOLERANCE = 1e-4


class Look(NamedTuple):
    """What a check may consult."""

    before: View
    after: View
    created_id: str | None
    claimed_ids: set[str]
    """New objects that earlier writes of the same exchange account for."""


Verdict: TypeAlias = bool | str | None
"""False or None if the effect is not there; for a new object, its id."""


class WriteEffect(NamedTuple):
    query: HostQuery
    holds: Callable[[Look], Verdict]
    needs_baseline: bool = False


def near(seen: object, wanted: object, field: str = "") -> bool:
    if isinstance(wanted, float) and isinstance(seen, float | int):
        return abs(seen - wanted) <= TOLERANCES.get(field, DEFAULT_TOLERANCE)
    return seen == wanted


def shows(seen: Model | None, **wanted: object) -> bool:
    """Whether a state has these values. None asks for nothing."""
    return seen is not None and all(
        value is None or near(getattr(seen, field), value, field) for field, value in wanted.items()
    )


def seen_in(
    state_type: type[State], holds: Callable[[State], Verdict], /, **address: Unpack[Address]
) -> WriteEffect:
    """An effect that one state shows."""
    return WriteEffect(
        query(state_type, **address), lambda look: holds(look.after.read(state_type, **address))
    )


def difference_in(
    state_type: type[State],
    holds: Callable[[State | None, State, Look], Verdict],
    /,
    **address: Unpack[Address],
) -> WriteEffect:
    """An effect that shows as a difference. There is no earlier state of what was just made."""
    wanted = query(state_type, **address)

    def compare(look: Look) -> Verdict:
        before = look.before.find(state_type, **address) if look.before.seen(wanted) else None
        return holds(before, look.after.read(state_type, **address), look)

    return WriteEffect(wanted, compare, needs_baseline=True)


def new_id(look: Look, earlier: Iterable[str], fitting: Iterable[str]) -> str | None:
    if look.created_id:
        return look.created_id if look.created_id in fitting else None
    taken = look.claimed_ids.union(earlier)
    return next((each for each in fitting if each not in taken), None)
