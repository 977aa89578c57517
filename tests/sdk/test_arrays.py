"""Audio goes in and out as numpy arrays."""

import gc
import tempfile

import numpy as np
import pytest
import soundfile

from tonewire import Audio, errors, models

RATE_HZ = 44_100


def tone(seconds=3.0, hz=1000.0, level_db=-23.0):
    mono = 10 ** (level_db / 20) * np.sin(2 * np.pi * hz * np.arange(seconds * RATE_HZ) / RATE_HZ)
    return np.column_stack([mono, mono])


@pytest.fixture(autouse=True)
def temporary(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("temporary")
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.mark.parametrize(
    "given",
    [
        Audio(tone(), RATE_HZ),
        (tone().astype("float32"), RATE_HZ),
        (tone().T, float(RATE_HZ)),
        ((tone() * 2**15).astype("int16"), np.int64(RATE_HZ)),
        ((tone() * 2**31).astype("int32"), RATE_HZ),
        (RATE_HZ, (tone() * 2**15).astype("int16")),
        (tone().astype(">f4"), RATE_HZ),
        Audio(tone().tolist(), RATE_HZ),
    ],
    ids=["Audio", "soundfile", "librosa", "int16", "int32", "scipy", "big-endian", "lists"],
)
def test_an_array_measures_as_its_file_would(client, given, temporary):
    found = client.audio.analyze(given)
    assert (found.channels, found.sample_rate_hz, found.duration_seconds) == (2, RATE_HZ, 3)
    assert found.integrated_lufs == pytest.approx(-23, abs=0.05)
    assert not list(temporary.iterdir())


def test_floats_over_full_scale_are_not_clipped(client):
    assert client.audio.analyze((tone(level_db=6), RATE_HZ)).sample_peak_dbfs == pytest.approx(
        6, abs=0.01
    )


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (tone(), "needs its sample rate"),
        ((tone(), 0), "sample rate"),
        ((tone(), 44_100.5), "sample rate"),
        ((tone(), "fast"), "sample rate"),
        ((np.arange(100), RATE_HZ), "int64"),
        ((np.zeros(0), RATE_HZ), "shape"),
        ((np.zeros((100, 100)), RATE_HZ), "shape"),
        ((np.zeros((9, 2, 2)), RATE_HZ), "shape"),
    ],
)
def test_what_is_not_audio_is_refused_with_its_cause(client, given, cause):
    with pytest.raises(errors.InvalidInputError, match=cause) as caught:
        client.audio.analyze(given)
    assert caught.value.fields == ("path",)


def test_a_render_comes_out_as_an_array_and_goes_back_in(client):
    rendered = client.song.start("techno, 120 bpm, 8 bars").render(bars=2, loop=True)
    samples, rate_hz = rendered.audio()
    assert (samples.shape, samples.dtype) == ((4 * rate_hz, 2), np.float32)
    assert np.array_equal(samples, soundfile.read(rendered.path, dtype="float32")[0])
    comparison = client.audio.compare(rendered.path, second_path=(samples / 2, rate_hz))
    assert comparison.second.gain_db - comparison.first.gain_db == pytest.approx(6.02, abs=0.05)

    rendered.path.unlink()
    with pytest.raises(errors.UnreadableFileError, match=rendered.path.name):
        rendered.audio()


def test_a_song_keeps_the_arrays_that_it_was_given(client, temporary, tmp_path):
    loop = models.SongPart(role="vocal", audio_path=Audio(tone(4, 440), RATE_HZ), tempo_bpm=120)
    gc.collect()
    song = client.song.start(
        "house, 120 bpm, A minor, 8 bars", parts=[loop], sounds={"bass": (tone(1, 55), RATE_HZ)}
    )
    song = song.revise(role="chords", sound=Audio(tone(1, 220), RATE_HZ))
    song = song.reload()
    del loop
    gc.collect()
    assert not list(temporary.iterdir())

    samples, rate_hz = song.render(role="vocal").audio()
    spectrum = np.abs(np.fft.rfft(samples[:, 0]))
    assert spectrum.argmax() * rate_hz / len(samples) == pytest.approx(440, abs=2)
    sounds = [voice.sound.name for voice in song.plan.synthesis_spec.voices if voice.sound]
    assert sounds.count("array") >= 2
    with pytest.raises(errors.PreconditionError, match="No audio"):
        song.export(tmp_path, audio=False).audio()


def test_numpys_numbers_go_wherever_pythons_do(client):
    rows = np.array([[0, 480, 40, 90], [960, 480, 43, 90]])
    sounds = {"bass": (tone(1, 55), RATE_HZ)}
    song = client.song.start(
        "house", bars=np.int64(4), seed=np.uint8(3), parts=[{"tick_notes": rows}], sounds=sounds
    )
    (bass,) = (each for each in song.plan.roles if each.loop)
    assert (song.plan.bars, song.plan.seed) == (4, 3)
    assert bass.loop.notes == [*map(tuple, rows.tolist())]
    with pytest.raises(errors.InvalidInputError, match="bars: Input should be a valid integer"):
        client.song.plan("house", bars=np.float32(4.5))
