"""A capture runs in real time, on a thread of its own."""

import time

_PATIENCE_SECONDS = 120
"""It ends a test that hangs, and says nothing of speed."""


def until(condition):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def ended(daw, capture_id):
    return until(lambda: (found := daw.capture.status(capture_id)).status != "capturing" and found)
