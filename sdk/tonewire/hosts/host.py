"""What the guard pipeline asks of a host, and the limits that all hosts share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from tonewire_protocol import errors
from tonewire_protocol.errors import TonewireError
from tonewire_protocol.models.host import (
    Handshake,
    HostEvidence,
    HostProblem,
    HostQuery,
    HostState,
    HostWrite,
)

LAST_BEAT = 24_576
MAX_NOTES = 16_384
"""In one clip."""
MAX_ARRANGER_CLIPS = 512
"""On one track."""
MAX_CLIP_FILE_SECONDS = 3600
"""Of the file that an offline audio clip plays, at its own speed or at the clip's."""
MAX_NAME_LENGTH = 200
"""Of a clip, scene or marker. A section's may be longer."""
TIME_QUANTUM_BEATS = 2**-20
"""Sums of triplets miss each other by rounding; no DAW keeps time more finely than this."""
NOTE_TRACK_TYPES = ("Instrument", "Hybrid")

_ERRORS: dict[str, type[TonewireError]] = {
    "unsupported": errors.UnsupportedError,
    "not_found": errors.NotFoundError,
    "invalid": errors.InvalidValueError,
    "conflict": errors.PreconditionError,
    "limit_exceeded": errors.LimitExceededError,
    "stale": errors.StaleStateError,
    "out_of_range": errors.OutOfRangeError,
    "unreadable_file": errors.UnreadableFileError,
    "unwritable_file": errors.UnwritableFileError,
}


class Reading(NamedTuple):
    """One facet or probe as a host gave it: a state with its digest, or else a problem."""

    query: HostQuery
    state: HostState | None = None
    digest: str = ""
    evidence: HostEvidence | None = None
    problem: HostProblem | None = None


class Accepted(NamedTuple):
    """Writes that a host took, and what it saw just afterwards."""

    created_ids: Sequence[str | None]
    readings: Sequence[Reading]
    staged: bool = False
    """They went into a draft, and the DAW has not changed."""
    caveat: str | None = None
    """What no reading can confirm about them."""


class Host(Protocol):
    """A host's primitives.

    To supply primitives that a DAW's extension lacks, wrap its `Host`: add their kinds to the
    handshake, answer those queries and writes, and pass the rest on in one call. `choice.py` is
    where a host is wrapped.
    """

    def handshake(self) -> Handshake:
        """The latest handshake. It may be of a session that the next read finds has ended."""

    def read(self, queries: Sequence[HostQuery]) -> Sequence[Reading]:
        """One reading for each query, all from one moment."""

    def write(
        self, expect: Sequence[Reading], writes: Sequence[HostWrite], observe: Sequence[HostQuery]
    ) -> Accepted:
        """Write at most once, and only if every expected facet is unchanged.

        Anything short of that is a `TonewireError` whose `written` can be relied on.
        """

    def close(self) -> None: ...


def as_error(problem: HostProblem) -> TonewireError:
    kind = _ERRORS.get(problem.code, errors.HostRefusedError)
    return kind(problem.message, next_step=problem.next_step)


def problem_code(error: TonewireError) -> str:
    """The code that `as_error` turns back into an error of this kind."""
    return next((code for code, kind in _ERRORS.items() if isinstance(error, kind)), "internal")


def has_reference(wanted: HostQuery) -> bool:
    """Whether it names something by `$N`, which means nothing outside its own exchange."""
    ids = (wanted.track_id, wanted.instance_id, wanted.clip_id)
    return any(each and each.startswith("$") for each in ids)
