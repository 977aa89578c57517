"""Play instruments on every core, and hand their windows over in a fixed order."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeAlias

from tonewire.render.dsp.lanes import Memory
from tonewire.render.instrument import Instrument

Take: TypeAlias = Memory | None
"""One window of one instrument: a row for each channel, or None when it is silent."""

_MOST_THREADS = 4
_LONG_SPAN_WINDOWS = 4
_MOST_LONG_SPANS = 3
"""Long notes fill the lanes only when several windows are played at once, which takes memory."""


def takes(
    instruments: Sequence[Instrument], windows: Sequence[range]
) -> Generator[Take, None, None]:
    """Each instrument's first window, then each one's second, and so on."""
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    sustained = sorted(instruments, key=lambda each: -each.long_note_frames)[:_MOST_LONG_SPANS]
    latest: dict[Instrument, tuple[Future[Take], range]] = {}
    pending: deque[tuple[Future[Take], slice]] = deque()
    pool = ThreadPoolExecutor(threads, thread_name_prefix="tonewire-voices")
    try:
        for number, window in enumerate(windows):
            for instrument in instruments:
                future, span = latest.get(instrument, (None, range(window.start, window.start)))
                if future is None or span.stop == window.start:
                    is_long = instrument in sustained and instrument.long_note_frames
                    ahead = windows[number : number + (_LONG_SPAN_WINDOWS if is_long else 1)]
                    span = range(window.start, ahead[-1].stop)
                    future = pool.submit(_play, instrument, span, future)
                    latest[instrument] = future, span
                first = window.start - span.start
                pending.append((future, slice(first, first + len(window))))
                if len(pending) > 3 * threads:
                    yield _cut(*pending.popleft())
        while pending:
            yield _cut(*pending.popleft())
    finally:
        pool.shutdown(cancel_futures=True)


def _play(instrument: Instrument, span: range, before: Future[Take] | None) -> Take:
    if before:
        before.result()
    return instrument.play(span)


def _cut(future: Future[Take], frames: slice) -> Take:
    audio = future.result()
    return None if audio is None else audio[:, frames]
