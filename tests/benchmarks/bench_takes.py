"""Drawing and rendering takes of eight bars of a six-minute song, with their page."""

import os
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks.harness import TONEWIRE, Figure, best_seconds, process
from tonewire import Client


def eight_against_one(name, job):
    one, eight = best_seconds(job(1), job(8))
    return Figure(name, eight / one, "x", at_most=3, note=f"{eight:.2f} s against {one:.2f} s")


def run():
    with tempfile.TemporaryDirectory() as home, Client(home=Path(home)) as client:
        client.song.start("deep house, 122 bpm, 6 minutes")
        vary = partial(client.song.vary, "last", role_id="bass")
        yield eight_against_one("Eight takes against one", lambda n: partial(vary, count=n))
        command = partial(process, TONEWIRE, "vary", "last", "--role", "bass", "--count")
        environment = os.environ | {"TONEWIRE_HOME": home}
        yield eight_against_one("The same, process", partial(command, env=environment))
