"""Planning, revising and exporting songs."""

import itertools
import tempfile
from contextlib import suppress
from pathlib import Path
from statistics import median

from tests.benchmarks.harness import (
    Figure,
    best_seconds,
)
from tests.support import connect_agent
from tonewire import Client
from tonewire.compose.styles.catalogue import families
from tonewire.errors import ConflictError

REVISIONS = {
    "timbre": {"target": {"role_id": "bass"}, "regenerate": True},
    "rhythm": {"regenerate": True},
    "harmony": {"target": {"section_id": "peak"}, "regenerate": True},
    "arrangement": {"target": {"section_id": "break"}, "regenerate": True},
}
BUSIEST = ["kick", "percussion", "bass", "acid", "chords", "arpeggio", "lead", "counter", "pad"]


def slowest(name, seconds_by_case, at_most_ms):
    case = max(seconds_by_case, key=seconds_by_case.get)
    note = f"slowest: {case}; median {median(seconds_by_case.values()) * 1e3:.0f} ms"
    return Figure(name, seconds_by_case[case] * 1e3, "ms", at_most=at_most_ms, note=note)


def typical_seconds(job):
    """The median of runs that each do new work, so that no cache or lucky seed decides it."""
    return median(best_seconds(job, runs=1) for _ in range(3))


def in_process(client, folder):
    seeds, plans, revisions = itertools.count(), {}, {}
    for family in families():
        brief = f"{family.replace('_', ' ')}, 6 minutes"
        plans[family] = typical_seconds(
            lambda brief=brief: client.song.plan(brief, seed=next(seeds))
        )
        song = [client.song.start(brief)]
        busiest = {"role_id": max(song[0].plan.roles, key=lambda role: role.note_count).id}
        for scope, arguments in REVISIONS.items():
            arguments = {"target": busiest} | arguments

            def revise(song=song, scope=scope, arguments=arguments):
                handle = song[0].model_dump(include={"session_id", "revision"})
                song[0] = client.song.revise(**handle, scope=scope, **arguments)

            # A style may have only one rhythm for a role.
            with suppress(ConflictError):
                revisions[f"{family} {scope}"] = typical_seconds(revise)
    yield slowest("Plan six minutes", plans, 50)
    yield slowest("Scoped revision of six minutes", revisions, 50)

    request = {
        "brief": "psytrance, 290 bpm",
        "sections": [{"kind": "peak", "bars": 320}],
        "roles": BUSIEST,
        "controls": {"density": 1},
    }
    per_bar = client.song.plan(**request).note_count / 320
    request["sections"][0]["bars"] = min(int(199_000 / per_bar), 2048)
    counts = []

    def plan_and_export():
        review = client.song.start(**request)
        counts.append(review.plan.note_count)
        client.song.export(review.session_id, output_dir=folder, audio=False)

    seconds = best_seconds(plan_and_export, runs=2)
    yield Figure(
        "Plan and export at the note limit",
        seconds,
        "s",
        at_most=2,
        note=f"{counts[0]:,} notes, no audio",
    )


def agent_bytes():
    with connect_agent() as agent:
        sizes = [
            len(agent.raw("grid_track_start", style=each).content[0].text.encode())
            for each in families()
        ]
    return Figure("A song's summary for an agent", max(sizes) / 1000, "KB", at_most=8)


def run():
    with tempfile.TemporaryDirectory() as scratch, Client() as client:
        yield from in_process(client, Path(scratch))
    yield agent_bytes()
