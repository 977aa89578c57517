"""Hearing the tempo of real loops, against librosa, which must be installed to compare."""

import importlib.util

from tests.audio.real_loops import real_loops
from tests.benchmarks.harness import Figure, speedup
from tonewire import Client


def accuracy(name, hear, at_least=None):
    loops = real_loops()
    right = sum(abs((hear(path) or 0) - bpm) <= 1 for path, bpm in loops.items())
    note = f"{right} of {len(loops)}"
    return Figure(f"Tempo within 1 bpm, {name}", 100 * right / len(loops), "%", at_least, note=note)


def by_librosa(path):
    import librosa

    audio, rate_hz = librosa.load(path)
    return float(librosa.feature.tempo(y=audio, sr=rate_hz)[0])


def run():
    with Client() as client:

        def ours(path):
            return client.audio.analyze(path, music=True).tempo_bpm

        yield accuracy("ours", ours, at_least=90)
        if importlib.util.find_spec("librosa"):
            yield accuracy("librosa", by_librosa)
            loops = real_loops()
            yield speedup(
                "Measuring loops with their tempo and key, against librosa's tempo",
                lambda: [*map(ours, loops)],
                lambda: [*map(by_librosa, loops)],
                at_least=5,
            )
