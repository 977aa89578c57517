"""A short last step that Ctrl-C must not cut in two."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C and SIGTERM take effect when the block has ended."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    try:
        with ExitStack() as handlers:
            for number in (signal.SIGINT, signal.SIGTERM):
                if (handler := signal.getsignal(number)) is not None:
                    handlers.callback(signal.signal, number, handler)
                    signal.signal(number, lambda received, _: held.append(received))
            yield
    finally:
        for received in held[:1]:
            signal.raise_signal(received)
