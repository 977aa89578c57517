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
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    longest = sorted(parts, key=lambda each: -each.long_note_seconds)[:_MOST_LONG_SPANS]
    sustained = [each for each in longest if each.long_note_seconds]
    spans: dict[Part, deque[_Span]] = {part: deque() for part in parts}
    pending: deque[tuple[Part, range]] = deque()
    # Fresh memory costs more to fault in than the notes in it cost to play.
    spare: dict[int, list[Memory]] = defaultdict(list)

    def begin(part: Part, first: int, count: int, before: _Span | None) -> _Span:
        frames = range(windows[first].start, windows[first : first + count][-1].stop)
        most = _LONG_SPAN_WINDOWS if part in sustained else 1
        size = part.room_for(sum(map(len, windows[:most])))
        room = spare[size].pop() if spare[size] else aligned_zeros(size)
        return _Span(frames, room, pool.submit(_play, part, frames, room, before))

    def hand_over() -> Iterator[Take | None]:
        part, window = pending.popleft()
        span = spans[part][0]
        audio, first = span.audio.result(), window.start - span.frames.start
        yield None if audio is None else audio.cut(first, len(window))
        if window.stop == span.frames.stop:
            spare[len(span.room)].append(spans[part].popleft().room)

    pool = ThreadPoolExecutor(threads, thread_name_prefix="tonewire-voices")
    try:
        for number, window in enumerate(windows):
            for part in parts:
                own, is_long = spans[part], part in sustained
                if not number:
                    part.begin(window.start)
                    # Long spans end in different windows, so that they share one spare room.
                    count = _LONG_SPAN_WINDOWS - sustained.index(part) if is_long else 1
                    own.append(begin(part, 0, count, None))
                elif not is_long:
                    own.append(begin(part, number, 1, own[-1] if own else None))
                # One takes so long that it starts a window early, lest all wait for it.
                if is_long and own[-1].frames.stop == window.stop != windows[-1].stop:
                    own.append(begin(part, number + 1, _LONG_SPAN_WINDOWS, own[-1]))
                pending.append((part, window))
                if len(pending) > 2 * threads:
                    yield from hand_over()
        while pending:
            yield from hand_over()
    finally:
        pool.shutdown(cancel_futures=True)


def _play(part: Part, frames: range, room: Memory, before: _Span | None) -> Take | None:
    if before:
        before.audio.result()
    return part.play(frames, room)
