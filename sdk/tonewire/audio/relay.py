"""Hand a stream of blocks to a second core."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

from tonewire.audio.blocks import Block

_BLOCKS_IN_FLIGHT = 4


@contextmanager
def on_another_core(consume: Callable[[Block], None]) -> Iterator[Callable[[Block], None]]:
    """Blocks are consumed in order, a little later, so they must not be reused."""
    pending: deque[Future[None]] = deque()
    with ThreadPoolExecutor(1) as worker:

        def hand_over(block: Block) -> None:
            pending.append(worker.submit(consume, block))
            if len(pending) > _BLOCKS_IN_FLIGHT:
                pending.popleft().result()

        yield hand_over
        for each in pending:
            each.result()
