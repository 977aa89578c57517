"""What the master may and may not do to a level."""

import numpy as np
import pytest
import soundfile

from tests.render.studio import (
    RATE,
    amplitude_at,
    between,
    decibels,
    held,
    lane,
    module,
    note_hz,
    patch,
    render,
    score,
    track,
)
from tonewire.render.song import render_score

TONE = held("Sine", voices=1)


@pytest.mark.parametrize("pitch", [29, 33])
def test_the_limiter_does_not_distort_a_low_bass(pitch):
    piece = score(track(TONE, (0, 3, pitch)), seconds=3)
    audio = between(render(piece, dry=False, gain_db=24)[:, 0], 1, 2.5)
    assert -2.5 < decibels(abs(audio).max()) < -1
    first, *overtones = (amplitude_at(audio, note_hz(pitch) * n) for n in (1, 3, 5))
    assert decibels(np.hypot(*overtones) / first) < -60


RINGING = patch("osc > amp > out", osc="Sine", amp=module("AR", ATTACK="1 ms", RELEASE="2 s"))
FADED = (lane("gain_db", (0, -30), (1, -70), holds=True),)


@pytest.mark.parametrize(
    ("part", "is_raised"),
    [
        (track(RINGING, (0, 1, 60), gain_db=-30), False),
        (track(RINGING, (0, 2.01, 60), gain_db=-30), False),
        (track(RINGING, (0, 1, 60), (2, 1, 60), lanes=FADED), False),
        (track(RINGING, (2.5, 1, 60), gain_db=-30), True),
        (track(RINGING, (0, 6, 60), gain_db=-30), True),
    ],
    ids=["rests", "is just let go", "is faded out", "plays", "is held"],
)
def test_a_passage_is_raised_only_where_its_track_plays(tmp_path, part, is_raised):
    piece, span = score(part, seconds=6), {"start_tick": 2 * RATE, "end_tick": 4 * RATE}
    gain_db = render_score(piece, tmp_path / "a.wav", **span).gain_db
    if is_raised:
        assert gain_db > 10
    else:
        own = render(piece, **span, dry=False, gain_db=0, tail_seconds=2)
        assert own.any() and np.array_equal(soundfile.read(tmp_path / "a.wav")[0], own)


def test_a_project_span_where_the_track_rests_stays_quiet(client):
    token = client.offline.new("Rest", confirm=True).project_token
    clip = {"notation": "C3+Eb3+G3:1/4", "start_beats": 0, "length_beats": 8}
    client.clips.create(track_index=0, **clip, expected_project_token=token, confirm=True)
    rest = client.bounce.render(start_beats=1.25, end_beats=8)
    assert (rest.master_gain_db, rest.true_peak_dbtp < -20) == (0, True)
    assert client.bounce.render(end_beats=4).integrated_lufs == pytest.approx(-14, abs=0.3)
