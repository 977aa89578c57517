"""What a guarded operation costs. The offline host's own work counts as ours."""

import multiprocessing
import os
import select
import statistics
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from tests.benchmarks.harness import TONEWIRE, Figure, best_seconds, process
from tests.hosts.rigs import awaited
from tonewire import Client
from tonewire.grid.recipes import recipe
from tonewire.hosts.exchange import ExchangeHost
from tonewire.hosts.loopback import LoopbackServer, discovery_path
from tonewire.hosts.offline.link import OfflineLink
from tonewire.models import CreateArrangerClip, CreateTrack, HostNote, InsertPatch

WRITES = 300


def notes(count):
    return [
        HostNote(start_beats=index / 8, duration_beats=0.1, pitch=36 + index % 24, velocity=100)
        for index in range(count)
    ]


def fill(home):
    """Sixty tracks, each with a Grid and 4,000 notes."""
    clip_notes, patch = notes(500), recipe("lead_saw").patch()
    with closing(ExchangeHost(OfflineLink(home))) as host:
        for number in range(60):
            clips = [
                CreateArrangerClip(
                    track_id="$0",
                    start_beats=64 * place,
                    name="",
                    length_beats=64,
                    notes=clip_notes,
                )
                for place in range(8)
            ]
            track = CreateTrack(type="Instrument", name=f"Part {number}")
            host.write(
                [], [track, InsertPatch(track_id="$0", position="end", patch=patch), *clips], []
            )


def mix_writes(client):
    mix = client.mixer.inspect(0)
    for step in range(10**9):
        start = time.perf_counter()
        mix = client.mixer.set(
            "gain",
            track_index=0,
            value_db=-(step % 100) / 10 - 1,
            expected_value=mix.gain.value,
            expected_mix_revision=mix.mix_revision,
            expected_project_token=mix.project_token,
            confirm=True,
        )
        yield time.perf_counter() - start


def control_writes(client):
    for step in range(10**9):
        start = time.perf_counter()
        client.controls.set({"0": 1 + step % 100}, confirm=True)
        yield time.perf_counter() - start


def medians_ms(*timings):
    """The writes take turns, so that load hits all alike."""
    rounds = [[next(each) for each in timings] for _ in range(WRITES)]
    return [statistics.median(column) * 1e3 for column in zip(*rounds, strict=True)]


def serve(home, ready):
    server = LoopbackServer(OfflineLink(home / "served"), discovery_path(home, "live"))
    ready.set()
    while True:
        select.select(*awaited(server), [])
        server.poll()


@contextmanager
def served_by_another_process(home):
    spawn = multiprocessing.get_context("spawn")
    ready = spawn.Event()
    child = spawn.Process(target=serve, args=(home, ready), daemon=True)
    child.start()
    try:
        ready.wait(60)
        yield
    finally:
        child.kill()
        child.join()


def run():
    with tempfile.TemporaryDirectory() as folder:
        small_home, large_home = Path(folder, "small"), Path(folder, "large")
        fill(large_home)
        with (
            served_by_another_process(small_home),
            Client(home=small_home) as small,
            Client(home=large_home) as large,
            Client("live", home=small_home) as remote,
        ):
            in_small, in_large, over_http = medians_ms(*map(mix_writes, (small, large, remote)))
            yield Figure("Guarded mixer write, in process", in_small, "ms", at_most=2)
            yield Figure(
                "Guarded mixer write, over HTTP", over_http, "ms", at_most=3, note="both ends"
            )
            note = f"{in_large:.2f} ms with 64 tracks and 240,000 notes"
            yield Figure(
                "The same write in a large project",
                in_large / in_small,
                "x",
                at_most=1.2,
                note=note,
            )
            (control,) = medians_ms(control_writes(small))
            yield Figure("Guarded remote control write, in process", control, "ms", at_most=2)

            token = small.project.state().project_token
            small.clips.create(
                scene_index=0,
                track_index=0,
                notes=notes(16_384),
                expected_project_token=token,
                confirm=True,
            )

            def read_afresh():
                small.close()
                small.clips.read(0, scene_index=0)

            yield Figure(
                "Read 16,384 notes from disk", best_seconds(read_afresh) * 1e3, "ms", at_most=100
            )
            yield Figure("Overview of 64 tracks", best_seconds(large.project.overview) * 1e3, "ms")
        state = process(
            TONEWIRE, "call", "grid_song_state", env=os.environ | {"TONEWIRE_HOME": str(small_home)}
        )
        yield Figure("tonewire call grid_song_state", best_seconds(state) * 1e3, "ms")
