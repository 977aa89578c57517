"""What a Live Project adds to an export, and how near its tracks come to the dry stems."""

import shutil
import tempfile
import time
from operator import itemgetter
from pathlib import Path

import numpy as np

from tests.benchmarks.harness import Figure
from tests.songs.live.likeness import compare_roles
from tonewire import Client
from tonewire.compose.scoring import to_score
from tonewire.compose.styles.catalogue import families


def export(client, song, folder, **options):
    """The manifest, and the CPU time that it took."""
    began = time.process_time()
    manifest = client.song.export(song.session_id, output_dir=folder, audio=False, **options)
    return manifest, time.process_time() - began


def costs(client, style, folder):
    song = client.song.start(style=style, duration_seconds=360, seed=7)
    plain_seconds = min(export(client, song, folder)[1] for _ in range(2))
    manifest, seconds = min(
        (export(client, song, folder, daw="live") for _ in range(2)), key=itemgetter(1)
    )
    files = (manifest.paths.live_set.parent / "Samples/Imported").iterdir()
    audio_bytes = sum(each.stat().st_size for each in files if each.stem.endswith("-audio"))
    return seconds - plain_seconds, (manifest.live.byte_count - audio_bytes) / 1e6, manifest.live


def likeness(client, style, folder):
    song = client.song.start(style=style, duration_seconds=60, seed=7)
    manifest, _ = export(client, song, folder, daw="live")
    score = to_score(song.plan, None)
    compared = compare_roles(score, manifest.paths.live_set, manifest.live, folder)
    return [differences for role, *differences in compared if not role.reason]


def run():
    seconds, megabytes, roles, differences = [], [], [], []
    with tempfile.TemporaryDirectory() as home, Client() as client:
        for style in families():
            folder = Path(home, style)
            added_seconds, size, account = costs(client, style, folder)
            seconds.append(added_seconds)
            megabytes.append(size)
            roles += account.roles
            differences += likeness(client, style, folder)
            shutil.rmtree(folder)
    note = f"median {np.median(seconds):.2f}"
    yield Figure("CPU time added to a six-minute export", max(seconds), "s", at_most=1, note=note)
    yield Figure("Its size without audio tracks", max(megabytes), "MB", at_most=60)
    rendered = sum(bool(role.reason) for role in roles)
    yield Figure("Roles rendered as audio", rendered, "", note=f"of {len(roles)}")
    for name, each, most in zip(
        ("Loudness", "Octave band"), np.abs(differences).T, (1.5, 3), strict=True
    ):
        note = f"median {np.median(each):.1f}; {sum(each > most)} of {len(each)} tracks over"
        yield Figure(f"{name} against the dry stem", each.max(), "dB", at_most=most, note=note)
