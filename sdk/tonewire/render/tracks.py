"""Play a score's tracks window by window on every core, and hand them over in a fixed order."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from tonewire.render.dsp.lanes import Memory
from tonewire.render.dsp.player import MARGIN_FRAMES
from tonewire.render.ensemble import aligned_zeros
from tonewire.render.instrument import Instrument

_MOST_THREADS = 4


@dataclass(frozen=True, eq=False)
class Take:
    """One window of one track, valid until the next is asked for. In mono both sides are one."""

    left: Memory
    right: Memory


def takes(
    instruments: Sequence[Instrument], windows: Sequence[range]
) -> Generator[Take | None, None, None]:
    """Each instrument's first window, then each one's second, and so on; None for silence."""
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    width = max(map(len, windows), default=0) + 2 * MARGIN_FRAMES
    spare = [aligned_zeros(2 * width).reshape(2, width) for _ in range(threads + 2)]
    overhangs = np.zeros((len(instruments), 2, MARGIN_FRAMES), dtype=np.float32)
    latest: dict[int, Future[Take | None]] = {}
    pending: deque[tuple[Future[Take | None], Memory]] = deque()

    def play(
        index: int, window: range, audio: Memory, before: Future[Take | None] | None
    ) -> Take | None:
        if before:
            before.result()
        instrument, overhang = instruments[index], overhangs[index]
        if instrument.is_silent_until(window.stop) and not overhang.any():
            return None
        end = MARGIN_FRAMES + len(window)
        heard = audio[: 1 + instrument.is_stereo]
        heard[:, : end + MARGIN_FRAMES] = 0
        instrument.play(audio, window.start, window.stop)
        heard[:, MARGIN_FRAMES : 2 * MARGIN_FRAMES] += overhang[: len(heard)]
        overhang[: len(heard)] = heard[:, end : end + MARGIN_FRAMES]
        return Take(heard[0, MARGIN_FRAMES:end], heard[-1, MARGIN_FRAMES:end])

    pool = ThreadPoolExecutor(threads, thread_name_prefix="tonewire-voices")
    try:
        for window in windows:
            for index in range(len(instruments)):
                if not spare:
                    future, audio = pending.popleft()
                    yield future.result()
                    spare.append(audio)
                audio = spare.pop()
                latest[index] = pool.submit(play, index, window, audio, latest.get(index))
                pending.append((latest[index], audio))
        for future, _ in pending:
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)
