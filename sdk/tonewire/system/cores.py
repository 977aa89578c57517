"""Hand work that leaves the interpreter free to other cores, in order and in bounded memory."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

_MOST_THREADS = 4
_ITEMS_IN_FLIGHT = 4


def on_every_core(jobs: Iterable[Callable[[], T]], ahead: int = 1) -> Generator[T, None, None]:
    """Each job's result in turn. They start in order, up to `ahead` for each thread early."""
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    pending: deque[Future[T]] = deque()
    # None is ever cancelled, so a job may wait for an earlier one.
    with ThreadPoolExecutor(threads, "tonewire") as pool:
        for job in jobs:
            pending.append(pool.submit(job))
            if len(pending) > ahead * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


@contextmanager
def on_another_core(consume: Callable[[T], None]) -> Iterator[Callable[[T], None]]:
    """Items are consumed in order, a little later, so they must not be reused."""
    pending: deque[Future[None]] = deque()
    with ThreadPoolExecutor(1) as worker:

        def hand_over(item: T) -> None:
            pending.append(worker.submit(consume, item))
            if len(pending) > _ITEMS_IN_FLIGHT:
                pending.popleft().result()

        yield hand_over
        for each in pending:
            each.result()
