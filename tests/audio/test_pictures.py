import base64
import io
import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from tests.audio.signals import programme, sketch_score, tone, track, write
from tonewire import errors
from tonewire.audio.analysis import analyze_file
from tonewire.audio.drawing.sheet import ALERT, LEFT, RIGHT
from tonewire.audio.overview import Overview
from tonewire.music.score import Span


def plot(png):
    """The pixels on the time axis, below the header."""
    return np.asarray(Image.open(io.BytesIO(png)), dtype=int)[100:-40, LEFT:RIGHT]


def shares_of_time(mask):
    columns = np.flatnonzero(mask.any(axis=0)) / mask.shape[1]
    return pytest.approx((columns[0], columns[-1]), abs=0.01)


def test_a_part_is_drawn_where_it_plays():
    late = track("late", [60, 67], 120, 8 * 1920, 12 * 1920, colour="#00ffff")
    pixels = plot(Overview(replace(sketch_score(16), tracks=(late,))).finish())
    assert shares_of_time(pixels[..., 1] - pixels[..., 0] > 100) == (0.5, 0.75)


def test_the_spectrogram_follows_the_audio_on_the_same_axis(tmp_path):
    score = sketch_score(8)
    path = write(tmp_path / "a.wav", np.vstack((tone(8, -9, 100), tone(8, -9, 5000))))
    with_audio = plot(Overview(score, 16).finish(analyze_file(path).meters))
    hot = with_audio[-250:].sum(axis=2) > 600
    assert shares_of_time(hot[125:]) == (0, 0.5)
    assert shares_of_time(hot[:125]) == (0.5, 1)


@pytest.mark.parametrize(
    "changes",
    [
        {"tracks": (), "sections": ()},
        {"title": "Nuit d’été ♯ 夜\n" * 99, "sections": (Span("ü" * 200, 0, 1), Span("", 1, 1920))},
        {"tracks": tuple(track("x" * n, range(128), 15, 0, n * 30) for n in range(64))},
    ],
    ids=["empty", "awkward text", "crowded"],
)
def test_odd_scores_draw_the_same_each_time(changes):
    score = replace(sketch_score(1), **changes)
    png = Overview(score).finish()
    assert (Image.open(io.BytesIO(png)).width, png) == (1600, Overview(score).finish())


def test_a_files_picture_marks_clipping_and_never_overwrites(cli, client, tmp_path):
    samples = programme(8)
    samples[96000:144000] *= 50
    path, picture = write(tmp_path / "a.wav", samples), tmp_path / "a.png"
    printed = json.loads(cli("analyze", path, "--picture", picture, "--json").stdout)
    assert (printed["picture_path"], printed["clipped_span_count"]) == (str(picture), 1)
    png = picture.read_bytes()
    assert shares_of_time((plot(png)[:150] == ALERT).all(axis=2)) == (0.25, 0.375)
    with pytest.raises(errors.UnwritableFileError):
        client.audio.draw(path, picture_path=picture)
    assert picture.read_bytes() == png


@pytest.mark.parametrize(("seconds", "level"), [(0, None), (0.0001, -9), (0.45, -9), (4, None)])
def test_an_agent_is_shown_a_picture_of_any_file(agent, tmp_path, seconds, level):
    result = agent.raw("grid_audio_draw", path=write(tmp_path / "a.wav", tone(seconds, level)))
    assert [part.type for part in result.content] == ["text", "image"]
    assert Image.open(io.BytesIO(base64.b64decode(result.content[1].data))).entropy() > 1
