"""The renderer against scsynth, and its memory, first run and audition times."""

import os
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

from tests.benchmarks import supercollider
from tests.benchmarks.harness import (
    TONEWIRE,
    Figure,
    best_seconds,
    peak_megabytes,
    process,
    seconds_of,
    speedup,
)
from tests.benchmarks.twin_patches import POLYPHONIC, TWINS
from tonewire import Client
from tonewire.compose.scoring import to_score
from tonewire.compose.styles.catalogue import families
from tonewire.music.pitch import frequency_hz
from tonewire.music.score import Track
from tonewire.render.song import render_score


def run():
    with tempfile.TemporaryDirectory() as name, Client() as client:
        folder = Path(name)
        score = to_score(client.song.start("trance, 6 minutes").plan)
        yield against_scsynth("Polyphonic roles", client, score, POLYPHONIC, folder)
        yield against_scsynth("A whole song", client, score, TWINS, folder)
        yield from auditions(client)

        long_song = TONEWIRE, "song", "trance, 30 minutes", "--out", folder / "long"
        megabytes = peak_megabytes(*long_song)
        yield Figure("Peak memory for a 30-minute song", megabytes, "MB", at_most=500)
        shutil.rmtree(folder / "long")
        seconds = seconds_of(lambda: client.song.play("last"))
        yield Figure("Its page to listen on, with the audio inside", seconds, "s")

        fresh = os.environ | {"XDG_CACHE_HOME": str(folder / "cache")}
        first = TONEWIRE, "song", "techno, 6 minutes", "--out", folder / "first"
        seconds = seconds_of(process(*first, env=fresh))
        yield Figure("First run, compilation and song together", seconds, "s", at_most=20)


def against_scsynth(name, client, score, twins, folder):
    """The same notes on equivalent patches, dry, each to a float WAV file."""
    tracks = [
        Track(track.id, track.name, track.notes, twins[track.id][0])
        for track in score.tracks
        if track.id in twins
    ]
    tick = score.seconds_per_tick
    notes = [
        (start * tick, track.id, frequency_hz(pitch), 0.1 * (velocity / 127) ** 2, length * tick)
        for track in tracks
        for start, length, pitch, velocity in track.notes.tolist()
    ]
    synthdefs = [supercollider.synthdef(role, *twin[1:]) for role, twin in twins.items()]
    supercollider.write_score(folder / "score.osc", synthdefs, notes, score.duration_seconds + 2)
    ours, theirs = folder / "ours.wav", folder / "theirs.wav"
    scsynth = process(*supercollider.command(folder / "score.osc", theirs))

    def render():
        ours.unlink(missing_ok=True)
        render_score(replace(score, tracks=tuple(tracks)), ours, dry=True)

    def peer():
        theirs.unlink(missing_ok=True)
        scsynth()

    figure = speedup(f"{name}, warm, against scsynth", render, peer, at_least=7, runs=2)
    gap_db = client.audio.analyze(ours).rms_dbfs - client.audio.analyze(theirs).rms_dbfs
    assert abs(gap_db) < 2, f"the two renderings differ by {gap_db:.1f} dB"
    return replace(
        figure, note=f"{figure.note}; {len(notes):,} notes; levels within {abs(gap_db):.1f} dB"
    )


def auditions(client):
    milliseconds = {}
    for style in families():
        review = client.song.start(f"{style}, 6 minutes")
        fullest = max(review.plan.sections, key=lambda section: len(section.role_ids))
        start_bar = min(fullest.start_tick // review.plan.bar_ticks + 1, review.plan.bars - 15)

        def audition(review=review, start_bar=start_bar):
            client.song.render(review.session_id, start_bar=start_bar, bars=16).path.unlink()

        milliseconds[style] = best_seconds(audition, runs=2) * 1e3
    slowest = max(milliseconds, key=milliseconds.get)
    note = f"{slowest}; the quickest style takes {min(milliseconds.values()):.0f} ms"
    name = "16 bars of the fullest section, slowest style"
    yield Figure(name, milliseconds[slowest], "ms", at_most=300, note=note)
    seconds = best_seconds(lambda: client.sound.render(recipe="pad_strings", chord="Am7"))
    yield Figure("A patch played with a chord and measured", seconds * 1e3, "ms")
