"""Running client calls in forked processes."""

import multiprocessing
import os

import pytest

from tonewire import Client, TonewireError

FORKING = [
    pytest.mark.skipif(os.name != "posix", reason="needs fork and SIGKILL"),
    # Other tests leave idle threads behind, and these children touch nothing of theirs.
    pytest.mark.filterwarnings("ignore:This process .* is multi-threaded:DeprecationWarning"),
]


def in_children(*jobs):
    children = [multiprocessing.get_context("fork").Process(target=job) for job in jobs]
    for child in children:
        child.start()
    for child in children:
        child.join(60)
    return [child.exitcode for child in children]


def race(call, count=4):
    """Run a call in several processes at once, and count those in which it succeeded."""
    start = multiprocessing.get_context("fork").Barrier(count)

    def job():
        with Client() as client:
            client.project.state()
            start.wait(30)
            try:
                call(client)
            except TonewireError as error:
                os._exit(
                    7 if error.code in ("stale_state", "consumed") and error.written == "no" else 1
                )

    codes = in_children(*[job] * count)
    assert set(codes) <= {0, 7}
    return codes.count(0)
