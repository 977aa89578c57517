"""What a long history costs."""

import statistics
import tempfile
import time
from itertools import islice
from pathlib import Path

from tests.benchmarks.harness import TONEWIRE, Figure, best_seconds, process
from tests.released.home import unpack_home
from tonewire import Client
from tonewire.system.files import home_folder

REVISIONS = 2000
SAMPLED = 99


def small_change(number):
    """A fader, a timbre and a new groove for one phrase, in turn. No value comes twice."""
    share, bass = number / REVISIONS, {"role_id": "bass"}
    hats = {"role_id": "percussion", "phrase_id": "peak.1"}
    return (
        {"scope": "mix", "target": bass, "changes": {"gain_db": -30 + 20 * share}},
        {"scope": "timbre", "target": bass, "changes": {"brightness": share}},
        {"scope": "rhythm", "target": hats, "regenerate": True},
    )[number % 3]


def revising(client):
    """Each step makes a revision, and gives the CPU milliseconds that it took."""
    song = client.song.start("techno, 6 minutes", seed=1)
    for number in range(REVISIONS):
        start = time.process_time()
        song = client.song.revise("last", revision=song.revision, **small_change(number))
        yield (time.process_time() - start) * 1e3


def run():
    with Client() as client, tempfile.TemporaryDirectory() as other, Client(home=other) as fresh:
        # The last revisions take turns with the first of another home, so load hits both alike.
        late = islice(revising(client), REVISIONS - SAMPLED, None)
        last, first = map(
            statistics.median, zip(*zip(late, revising(fresh), strict=False), strict=True)
        )
        stored_bytes = sum(path.stat().st_size for path in home_folder().iterdir())
        yield Figure("A home with 2,000 small revisions", stored_bytes / 1e6, "MB", at_most=30)
        note = f"{last:.1f} ms against {first:.1f} ms of CPU"
        yield Figure(
            "The last of them against the first", last / first, "x", at_most=1.1, note=note
        )
        for name, job in (
            ("Read that song", lambda: client.song.review("last")),
            ("List it", client.song.list),
            ("`tonewire revise last`, process", process(TONEWIRE, "revise", "last")),
            ("`tonewire doctor`, process", process(TONEWIRE, "doctor")),
        ):
            yield Figure(name, best_seconds(job) * 1e3, "ms")

    def migrate():
        with tempfile.TemporaryDirectory() as home, Client(home=home) as client:
            unpack_home(Path(home))
            client.song.list()

    yield Figure("Migrate a home of 17 short songs", best_seconds(migrate) * 1e3, "ms")
