"""What the master may and may not do to a level."""

import numpy as np

from tests.render.studio import (
    amplitude_at,
    between,
    decibels,
    module,
    note_hz,
    patch,
    render,
    score,
    track,
)

TONE = patch("osc > amp > out", osc="Sine", amp=module("AR", ATTACK="1 ms", RELEASE="5 ms"))


def test_the_limiter_does_not_distort_a_low_bass():
    piece, pitch = score(track(TONE, (0, 3, 33)), seconds=3), 33
    audio = between(render(piece, dry=False, gain_db=24)[:, 0], 1, 2.5)
    assert -2.5 < decibels(abs(audio).max()) < -1
    first, *overtones = (amplitude_at(audio, note_hz(pitch) * n) for n in (1, 3, 5))
    assert decibels(np.hypot(*overtones) / first) < -26
