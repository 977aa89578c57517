"""A chain of effects against pedalboard's, and each effect by itself."""

from dataclasses import replace

import numpy as np

from tests.benchmarks.harness import Figure, best_seconds, speedup
from tonewire.music.effects import KINDS, new_effect
from tonewire.music.score import Master, Score
from tonewire.render.chain import Chain

RATE = 48_000
SECONDS = 120
NOISE = np.random.default_rng(0).normal(0, 0.1, (2, SECONDS * RATE)).astype(np.float32)
EQ = new_effect("eq", low_cut_hz=60, slope_db=6, low_db=2, mid_db=-3, high_db=3)


def played(*effects):
    audio = NOISE.copy()
    chain = Chain(Score("", 500_000, (4, 4), 0, ()), Master(effects=effects), {})
    return np.asarray(chain.process(list(audio), range(audio.shape[1]))[0])


def run():
    yield against_pedalboard()
    for kind in sorted(KINDS.keys() - {"grid"}):
        effect = EQ if kind == "eq" else new_effect(kind)
        seconds = best_seconds(lambda effect=effect: played(effect))
        yield Figure(f"A minute of stereo through {kind}", seconds * 6e4 / SECONDS, "ms")


def against_pedalboard():
    """The same kinds of effect with the same settings, from memory to memory, on one core."""
    import pedalboard as peer

    board = peer.Pedalboard(
        [
            peer.HighpassFilter(60),
            peer.LowShelfFilter(120, 2),
            peer.PeakFilter(800, -3, 1),
            peer.HighShelfFilter(8000, 3),
            peer.Compressor(threshold_db=-18, ratio=3, attack_ms=10, release_ms=120),
            peer.Chorus(rate_hz=0.6, centre_delay_ms=10.5, depth=0.15, mix=0.4),
            peer.Reverb(wet_level=0.25 / 3, dry_level=0.75 / 2),
            peer.Limiter(threshold_db=-1, release_ms=60),
        ]
    )
    chain = EQ, *map(new_effect, ("compressor", "chorus", "reverb", "limiter"))
    name = "EQ, compressor, chorus, reverb and limiter against pedalboard"
    figure = speedup(name, lambda: played(*chain), lambda: board(NOISE, RATE), at_least=2)
    return replace(figure, note=f"{figure.note}, for {SECONDS} s of stereo")
