"""Work that must wait for Live. A job is a generator that yields to wait for the next tick."""

from __future__ import annotations

import logging
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from itertools import count
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")

Job: TypeAlias = Iterator[None]
Work: TypeAlias = Generator[None, None, Result]
"""It may be paused wherever it yields."""

_FEWEST_TICKS = 10
_LONG_STALL_SECONDS = 10.0
_log = logging.getLogger(__name__)


class GaveUpError(Exception):
    """A job found Live in a state that it cannot go on from."""


def until(is_so: Callable[[], object], seconds: float, what: str) -> Job:
    """Wait at least a tick.

    A short stall, as when Live reads a file, costs a job nothing. None resumes after a long one.
    """
    began = time.monotonic()
    for ticks in count(1):
        yield
        waited = time.monotonic() - began
        if waited > max(seconds, _LONG_STALL_SECONDS):
            break
        if is_so():
            return
        if waited > seconds and ticks >= _FEWEST_TICKS:
            break
    raise GaveUpError(f"Live did not show {what} in time")


def at_once(work: Work[Result]) -> Result:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Result = end.value
        return result


class Jobs:
    def __init__(self) -> None:
        self._watching: list[Job] = []
        self._queued: deque[Job] = deque()

    @property
    def hold_requests(self) -> bool:
        """Whether the playhead is on its way somewhere. No client may see it so, or move it."""
        return bool(self._queued)

    def watch(self, job: Job) -> None:
        """Run a job beside requests."""
        self._watching.append(job)

    def borrow_playhead(self, job: Job) -> None:
        """Run a job alone. It must end as soon as Live plays, so that a stop never waits."""
        self._queued.append(job)

    def advance(self) -> None:
        self._watching = [job for job in self._watching if _step(job)]
        if self._queued and not _step(self._queued[0]):
            self._queued.popleft()


def _step(job: Job) -> bool:
    try:
        next(job)
    except StopIteration:
        return False
    except Exception:  # The client finds the effect missing when it reads back, and says so.
        _log.exception("Tonewire could not finish a write")
        return False
    return True
