# Generated from protocol/ by `python -m codegen`. Do not edit.
"""One exception for each error code."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from tonewire_protocol.base import Model
    from tonewire_protocol.models.common import ErrorCode, Written

__all__ = [
    "CancelledError",
    "ConflictError",
    "ConsumedError",
    "EmptyError",
    "ExpiredError",
    "FrozenError",
    "HostRefusedError",
    "HostUnavailableError",
    "InternalError",
    "InvalidInputError",
    "InvalidValueError",
    "LimitExceededError",
    "LockedError",
    "NotAuthorizedError",
    "NotFoundError",
    "OutOfRangeError",
    "OutcomeUnknownError",
    "PreconditionError",
    "StaleStateError",
    "TonewireError",
    "UnreadableFileError",
    "UnsupportedError",
    "UnwritableFileError",
]


class TonewireError(Exception):
    """Any failure of an operation."""

    code: ClassVar[ErrorCode]
    message: str
    """What went wrong."""
    written: Written
    """Whether anything was changed before the failure."""
    next_step: str
    """What to do about it."""
    fields: tuple[str, ...]
    """The arguments at fault."""
    evidence: Model | None
    """What was observed, when the failure has something to show."""
    operation: str | None = None
    """The operation that failed."""

    def __init__(
        self,
        message: str,
        *,
        fields: Iterable[str] = (),
        next_step: str | None = None,
        written: Written | None = None,
        evidence: Model | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.fields = tuple(fields)
        self.next_step = next_step or self.next_step
        self.written = written or self.written
        self.evidence = evidence

    def __str__(self) -> str:
        return f"{self.message.rstrip('.')}. {self.next_step}"


class InvalidInputError(TonewireError):
    """The arguments do not fit the operation."""

    code: ClassVar[ErrorCode] = "invalid_input"
    written: Written = "no"
    next_step = "Correct the arguments and call again."


class EmptyError(InvalidInputError):
    """The input holds nothing to work on."""

    code: ClassVar[ErrorCode] = "empty"
    written: Written = "no"
    next_step = "Give some input and call again."


class InvalidValueError(InvalidInputError):
    """A value is not one of the things that it could be."""

    code: ClassVar[ErrorCode] = "invalid_value"
    written: Written = "no"
    next_step = "Correct the value and call again."


class OutOfRangeError(InvalidInputError):
    """A number lies outside its range."""

    code: ClassVar[ErrorCode] = "out_of_range"
    written: Written = "no"
    next_step = "Choose a value inside the range."


class ConflictError(InvalidInputError):
    """Two requests cannot both hold."""

    code: ClassVar[ErrorCode] = "conflict"
    written: Written = "no"
    next_step = "Keep one of them and call again."


class LockedError(ConflictError):
    """The change would touch something that is locked."""

    code: ClassVar[ErrorCode] = "locked"
    written: Written = "no"
    next_step = "Narrow the change, or remove the lock first."


class LimitExceededError(InvalidInputError):
    """The input is larger than a stated limit."""

    code: ClassVar[ErrorCode] = "limit_exceeded"
    written: Written = "no"
    next_step = "Split the work or make it smaller."


class NotFoundError(TonewireError):
    """Nothing has that name or id."""

    code: ClassVar[ErrorCode] = "not_found"
    written: Written = "no"
    next_step = "List what exists and use an id from the result."


class ExpiredError(NotFoundError):
    """A preview or session is too old to use."""

    code: ClassVar[ErrorCode] = "expired"
    written: Written = "no"
    next_step = "Read the current state and make a new one."


class ConsumedError(TonewireError):
    """A one-use preview has been used."""

    code: ClassVar[ErrorCode] = "consumed"
    written: Written = "no"
    next_step = "Read the current state to see what happened. Do not send the write again."


class UnreadableFileError(TonewireError):
    """A file is missing, damaged or of another kind."""

    code: ClassVar[ErrorCode] = "unreadable_file"
    written: Written = "no"
    next_step = "Check the path and the file."


class UnwritableFileError(TonewireError):
    """A file or folder could not be written."""

    code: ClassVar[ErrorCode] = "unwritable_file"
    written: Written = "no"
    next_step = "Choose a writable place that has room, and a name that is free."


class UnsupportedError(TonewireError):
    """This host, file or build cannot do that."""

    code: ClassVar[ErrorCode] = "unsupported"
    written: Written = "no"
    next_step = "Read the capabilities to see what is available."


class NotAuthorizedError(TonewireError):
    """A write was requested without permission."""

    code: ClassVar[ErrorCode] = "not_authorized"
    written: Written = "no"
    next_step = "Ask the user, then call again with confirm set to true."


class StaleStateError(TonewireError):
    """A token or revision no longer describes the current state."""

    code: ClassVar[ErrorCode] = "stale_state"
    written: Written = "no"
    next_step = "Read the state again, review it, and use its tokens."


class PreconditionError(TonewireError):
    """The project is not in a state that allows this."""

    code: ClassVar[ErrorCode] = "precondition"
    written: Written = "no"
    next_step = "Resolve the condition, read the state again, then call again."


class FrozenError(TonewireError):
    """A session stopped at a surprise and takes no more steps."""

    code: ClassVar[ErrorCode] = "frozen"
    written: Written = "no"
    next_step = "Inspect the project and start a new session."


class HostUnavailableError(TonewireError):
    """The DAW is closed, or its extension is not running."""

    code: ClassVar[ErrorCode] = "host_unavailable"
    written: Written = "no"
    next_step = "Start the DAW, or run `tonewire doctor`."


class HostRefusedError(TonewireError):
    """The DAW declined the request."""

    code: ClassVar[ErrorCode] = "host_refused"
    written: Written = "no"
    next_step = "Read the current state before deciding what to do."


class OutcomeUnknownError(TonewireError):
    """A write was sent, and its effect could not be established."""

    code: ClassVar[ErrorCode] = "outcome_unknown"
    written: Written = "unknown"
    next_step = "Read the current state to see what happened. Do not send the write again."


class CancelledError(TonewireError):
    """The caller stopped the work."""

    code: ClassVar[ErrorCode] = "cancelled"
    written: Written = "no"
    next_step = "Call again if the work is still wanted."


class InternalError(TonewireError):
    """A fault in Tonewire."""

    code: ClassVar[ErrorCode] = "internal"
    written: Written = "no"
    next_step = "Please report this, with the call that caused it."
