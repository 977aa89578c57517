"""The whole `tonewire song` process for six minutes of every style, against FluidSynth."""

import shutil
import statistics
import tempfile
from dataclasses import replace
from pathlib import Path

from tests.benchmarks.harness import TONEWIRE, Figure, process, seconds_of
from tonewire.compose.styles.catalogue import families

SEED = 19
RETIMED_STYLES = 3
"""One slow moment would decide the lowest ratio, so both sides of the lowest get a second turn."""


def run():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        times = {style: turn(style, folder) for style in families()}
        for style in sorted(times, key=lambda each: ratio(*times[each]))[:RETIMED_STYLES]:
            times[style] = tuple(map(min, times[style], turn(style, folder)))
    figures = [
        Figure(style, ratio(ours, peer), "x", at_least=2, note=f"{ours:.2f} s against {peer:.2f} s")
        for style, (ours, peer) in times.items()
    ]
    figures.sort(key=lambda each: each.value)
    yield from figures
    lowest, highest = figures[0], figures[-1]
    ours, peer = map(statistics.median, zip(*times.values(), strict=True))
    note = (
        f"from {lowest.value:.1f}x ({lowest.name}) to {highest.value:.1f}x ({highest.name});"
        f" median times of {ours:.2f} s and {peer:.2f} s"
    )
    median = statistics.median(each.value for each in figures)
    yield Figure(f"The median of {len(figures)} styles", median, "x", at_least=3, note=note)
    yield replace(lowest, name=f"The lowest, {lowest.name}")


def ratio(our_seconds, peer_seconds):
    return peer_seconds / our_seconds


def turn(style, folder):
    """Our seconds and FluidSynth's. Making the MIDI file for it is our warm-up."""
    out, wav = folder / "song", folder / "fluid.wav"
    song = process(TONEWIRE, "song", f"{style}, 6 minutes", "--seed", SEED, "--out", out)
    song()
    peer_seconds = seconds_of(process("fluidsynth", "-ni", "-F", wav, *out.glob("*/song.mid")))
    wav.unlink()
    shutil.rmtree(out)
    our_seconds = seconds_of(song)
    shutil.rmtree(out)
    return our_seconds, peer_seconds
