"""A capture runs in real time, on a thread of its own."""

import time


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.02)
    return result


def ended(daw, capture_id):
    return until(lambda: (found := daw.capture.status(capture_id)).status != "capturing" and found)
