"""Delivering a whole song to the offline host, and reading a full clip back."""

import os
import tempfile
import time
from pathlib import Path

from tests.benchmarks.harness import TONEWIRE, Figure, best_seconds, process
from tonewire import Client
from tonewire.models import HostNote


def deliver(client, session_id):
    start = time.perf_counter()
    receipt = client.delivery.apply(client.delivery.preview(session_id).preview_id, confirm=True)
    assert receipt.done
    return time.perf_counter() - start


def fresh(client, session_id):
    client.offline.new(confirm=True)
    return deliver(client, session_id)


def run():
    with tempfile.TemporaryDirectory() as home, Client("offline", home=Path(home)) as client:
        long = client.song.start("psytrance with a vocal, 30 minutes")
        seconds = fresh(client, long.session_id)
        yield Figure("Deliver 30 minutes", seconds, "s", note=f"{long.plan.note_count:,} notes")

        song = client.song.start("psytrance with a vocal, 6 minutes")
        seconds = min(fresh(client, song.session_id) for _ in range(3))
        note = f"{song.plan.note_count:,} notes, {len(song.plan.roles)} roles, 2 calls"
        yield Figure("Deliver six minutes", seconds, "s", at_most=1, note=note)

        times = []
        for swing in (0.2, 0.4, 0.6):
            change = {"target": {"role_id": "percussion"}, "changes": {"swing": swing}}
            song = client.song.revise(
                song.session_id, revision=song.revision, scope="rhythm", **change
            )
            times.append(deliver(client, song.session_id))
        yield Figure("Deliver a revision of its drums", min(times), "s", at_most=1)

        environment = {**os.environ, "TONEWIRE_HOME": home}
        client.offline.new(confirm=True)
        seconds = best_seconds(process(TONEWIRE, "deliver", "-y", "--new-tracks", env=environment))
        yield Figure("`tonewire deliver`, six minutes", seconds, "s", note="a whole process")

        clip = client.clips.create(
            track_index=0,
            start_beats=0,
            notes=[
                HostNote(start_beats=n / 8, duration_beats=0.1, pitch=36 + n % 24, velocity=100)
                for n in range(16_384)
            ],
            expected_project_token=client.offline.new(confirm=True).project_token,
            confirm=True,
        ).clip
        seconds = best_seconds(
            lambda: client.arranger.notes(0, native_clip_id=int(clip.clip_id)), runs=5
        )
        yield Figure("Inspect 16,384 notes", seconds * 1e3, "ms", at_most=100)
