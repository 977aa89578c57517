"""Play parts on every core, and hand their windows over in a fixed order."""

from __future__ import annotations

import os
from collections import defaultdict, deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from tonewire.render.dsp.lanes import Memory
from tonewire.render.ensemble import aligned_zeros
from tonewire.render.parts import Part, Take

_MOST_THREADS = 4
_TAKES_AHEAD = 3
"""For each thread."""


def takes(parts: Sequence[Part], windows: Sequence[range]) -> Generator[Take | None, None, None]:
    """Each part's first window, then each one's second, and so on.

    A take is valid until the next is asked for. A silent one is None.
    """
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    latest: dict[Part, Future[Take | None]] = {}
    pending: deque[tuple[Future[Take | None], Memory]] = deque()
    # Fresh memory costs more to fault in than the notes in it cost to play.
    spare: dict[int, list[Memory]] = defaultdict(list)

    def hand_over() -> Iterator[Take | None]:
        audio, room = pending.popleft()
        yield audio.result()
        spare[len(room)].append(room)

    pool = ThreadPoolExecutor(threads, thread_name_prefix="tonewire-voices")
    try:
        for window in windows:
            for part in parts:
                if part not in latest:
                    part.begin(window.start)
                size = part.room_for(len(windows[0]))
                room = spare[size].pop() if spare[size] else aligned_zeros(size)
                latest[part] = pool.submit(_play, part, window, room, latest.get(part))
                pending.append((latest[part], room))
                if len(pending) > _TAKES_AHEAD * threads:
                    yield from hand_over()
        while pending:
            yield from hand_over()
    finally:
        pool.shutdown(cancel_futures=True)


def _play(
    part: Part, frames: range, room: Memory, before: Future[Take | None] | None
) -> Take | None:
    if before:
        before.result()
    return part.play(frames, room)
