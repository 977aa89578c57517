"""Signals and scores whose measurements are known."""

import numpy as np
import soundfile

from tonewire.music.notes import NOTE
from tonewire.music.score import Score, Span, Track

RATE_HZ = 48000


def tone(seconds, peak_dbfs, hz=1000, rate_hz=RATE_HZ, channels=2, degrees=0):
    """A sine shaped (frames, channels). A level of None is silence."""
    phase = 2 * np.pi * hz * np.arange(round(seconds * rate_hz)) / rate_hz + np.radians(degrees)
    amplitude = 0 if peak_dbfs is None else 10 ** (peak_dbfs / 20)
    return np.tile(amplitude * np.sin(phase)[:, np.newaxis], channels)


def tones(*segments, rate_hz=RATE_HZ):
    return np.vstack([tone(seconds, level, rate_hz=rate_hz) for seconds, level in segments])


def programme(seconds, rate_hz=RATE_HZ, channels=2, seed=1):
    """Kick drums and noise bursts under a slow swell."""
    time = np.arange(round(seconds * rate_hz))[:, np.newaxis] / rate_hz
    beat = time % 0.46
    kick = np.sin(2 * np.pi * (48 * beat - 4 * np.exp(-40 * beat))) * np.exp(-9 * beat)
    noise = np.random.default_rng(seed).uniform(-1, 1, (len(time), channels))
    hats = noise * np.exp(-25 * ((time + 0.23) % 0.46)) * np.linspace(1, 0.5, channels)
    return (0.5 * kick + 0.25 * hats) * (0.6 + 0.4 * np.sin(0.5 * time))


def write(path, samples, rate_hz=RATE_HZ, subtype="FLOAT", **options):
    with soundfile.SoundFile(path, "w", rate_hz, samples.shape[1], subtype, **options) as file:
        # The Vorbis encoder overflows its stack on one large write.
        for start in range(0, len(samples), 65536):
            file.write(samples[start : start + 65536])
    return path


def track(name, pitches, step_ticks, start_tick, end_tick, **options):
    starts = np.arange(start_tick, end_tick, step_ticks)
    notes = np.zeros(len(starts), dtype=NOTE)
    notes["start_tick"], notes["duration_ticks"] = starts, step_ticks // 2
    notes["pitch"], notes["velocity"] = np.resize(pitches, len(starts)), 100
    return Track(id=name, name=name, notes=notes, patch=None, **options)


def sketch_score(bars):
    """At 120 BPM: a kick throughout, and seven parts that join in the second half."""
    end = bars * 1920
    parts = [track(f"part {n}", [48, 51, 55, 60 + n], 120, end // 2, end) for n in range(7)]
    return Score(
        title="Sketch",
        tempo_microseconds=500_000,
        meter=(4, 4),
        duration_ticks=end,
        tracks=(track("kick", [36], 480, 0, end), *parts),
        sections=(Span("intro", 0, end // 2), Span("drop", end // 2, end)),
    )
