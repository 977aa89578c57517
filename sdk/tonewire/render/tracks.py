"""Play parts on every core, and hand their windows over in a fixed order."""

from __future__ import annotations

import os
from collections import defaultdict, deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from tonewire.render.dsp.lanes import Memory
from tonewire.render.ensemble import aligned_zeros
from tonewire.render.parts import Part, Take

_MOST_THREADS = 4
_LONG_SPAN_WINDOWS = 4
_MOST_LONG_SPANS = 3
"""Long notes fill the lanes only when several windows are played at once, which takes memory."""


@dataclass(frozen=True, eq=False)
class _Span:
    """One or more windows of one part."""

    frames: range
    room: Memory
    audio: Future[Take | None]


def takes(parts: Sequence[Part], windows: Sequence[range]) -> Generator[Take | None, None, None]:
    """Each part's first window, then each one's second, and so on.

    A take is valid until the next is asked for. A silent one is None.
    """
    for part in parts:
        part.begin(windows[0].start)
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    sustained = sorted(parts, key=lambda each: -each.long_note_frames)[:_MOST_LONG_SPANS]
    latest: dict[Part, _Span] = {}
    pending: deque[tuple[_Span, range]] = deque()
    # Fresh memory costs more to fault in than the notes in it cost to play.
    spare: dict[int, list[Memory]] = defaultdict(list)

    def begin(part: Part, first: int) -> _Span:
        count = _LONG_SPAN_WINDOWS if part.long_note_frames and part in sustained else 1
        frames = range(windows[first].start, windows[first : first + count][-1].stop)
        size = part.room_for(sum(map(len, windows[:count])))
        room = spare[size].pop() if spare[size] else aligned_zeros(size)
        before = latest[part].audio if first else None
        return _Span(frames, room, pool.submit(_play, part, frames, room, before))

    def hand_over() -> Iterator[Take | None]:
        span, window = pending.popleft()
        audio, first = span.audio.result(), window.start - span.frames.start
        yield None if audio is None else audio.cut(first, len(window))
        if window.stop == span.frames.stop:
            spare[len(span.room)].append(span.room)

    pool = ThreadPoolExecutor(threads, thread_name_prefix="tonewire-voices")
    try:
        for number, window in enumerate(windows):
            for part in parts:
                if not number or latest[part].frames.stop == window.start:
                    latest[part] = begin(part, number)
                pending.append((latest[part], window))
                if len(pending) > 2 * threads:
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
