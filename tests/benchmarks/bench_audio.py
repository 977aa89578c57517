"""The meter against ffmpeg's, on ten minutes of 24-bit stereo; and the song overview."""

import tempfile
from pathlib import Path

import soundfile

from tests.audio.signals import RATE_HZ, programme, sketch_score
from tests.benchmarks.harness import TONEWIRE, Figure, best_seconds, peak_megabytes, process
from tonewire import Client
from tonewire.audio.analysis import analyze_file
from tonewire.audio.overview import Overview
from tonewire.audio.sections import score_sections


def write_minutes(path, minutes):
    minute = programme(60)
    with soundfile.SoundFile(path, "w", RATE_HZ, 2, "PCM_24") as file:
        for _ in range(minutes):
            file.write(minute)
    return path


def run():
    with tempfile.TemporaryDirectory() as scratch, Client() as client:
        folder = Path(scratch)
        path = write_minutes(folder / "ten.wav", 10)
        peer, *ours = best_seconds(
            process(
                "ffmpeg", "-nostats", "-i", path, "-af", "ebur128=peak=true", "-f", "null", "-"
            ),
            lambda: client.audio.analyze(path),
            process(TONEWIRE, "analyze", path, "--json"),
        )
        for name, seconds, target in zip(("warm", "whole process"), ours, (6, 2), strict=True):
            note = f"{seconds * 1e3:,.0f} ms against {peer * 1e3:,.0f} ms"
            yield Figure(f"Analysis against ffmpeg, {name}", peer / seconds, "x", target, note=note)

        hour = write_minutes(folder / "hour.wav", 60)
        megabytes = peak_megabytes(TONEWIRE, "analyze", hour, "--json")
        yield Figure("Memory to analyse an hour", megabytes, "MB", at_most=250)
        hour.unlink()

        score = sketch_score(bars=180)
        analysis = analyze_file(write_minutes(folder / "six.wav", 6), score_sections(score))
        seconds = best_seconds(lambda: Overview(score, 360).finish(analysis.meters))
        yield Figure("Drawing the overview of six minutes", seconds * 1e3, "ms", at_most=200)
