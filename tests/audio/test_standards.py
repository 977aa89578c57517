"""EBU Tech 3341 and 3342, the published files, and libebur128."""

import json

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from tests.audio import libebur128
from tests.audio.signals import RATE_HZ, programme, tone, tones
from tonewire.audio.loudness import LoudnessMeter
from tonewire.audio.true_peak import LATENCY_FRAMES, TruePeakMeter

CASE_3 = [(10, -36), (60, -23), (10, -36)]


def faded(samples, frames=480):
    ramp = np.minimum(np.arange(len(samples)) / frames, 1)
    return samples * (ramp * ramp[::-1])[:, np.newaxis]


@pytest.mark.parametrize("level", [-23, -33])
def test_a_steady_tone_reads_its_level(measure, level):
    found = measure(tone(20, level))
    readings = [found.integrated_lufs, found.max_momentary_lufs, found.max_short_term_lufs]
    assert readings == pytest.approx([level] * 3, abs=0.1)


@pytest.mark.parametrize(
    "segments", [CASE_3, [(10, -72), *CASE_3, (10, -72)], [(20, -26), (20.1, -20), (20, -26)]]
)
def test_quiet_passages_are_gated(measure, segments):
    assert measure(tones(*segments)).integrated_lufs == pytest.approx(-23, abs=0.1)


@pytest.mark.parametrize("lfe", [[], [-3]])
def test_surrounds_weigh_more_and_the_lfe_nothing(measure, lfe):
    channels = [tone(20, level, channels=1) for level in (-28, -28, -24, *lfe, -30, -30)]
    assert measure(np.hstack(channels)).integrated_lufs == pytest.approx(-23, abs=0.1)


def test_windows_have_exactly_their_length(measure):
    short_term = measure(tones(*[(1.34, -20), (1.66, -30)] * 5)).max_short_term_lufs
    momentary = measure(tones(*[(0.18, -20), (0.22, -30)] * 25)).max_momentary_lufs
    assert [short_term, momentary] == pytest.approx([-23, -23], abs=0.1)


@pytest.mark.parametrize(
    ("reading", "seconds", "step"),
    [("max_short_term_lufs", 3, 0.15), ("max_momentary_lufs", 0.4, 0.02)],
)
def test_a_burst_is_found_wherever_it_starts(measure, reading, seconds, step):
    live = LoudnessMeter(RATE_HZ)
    for i in range(20):
        found = measure(tones((step * i, None), (seconds, -23), (1, None)))
        assert getattr(found, reading) == pytest.approx(-23, abs=0.1)
        live.add(tones((step * i, None), (seconds, i - 38), (seconds - step * i, None)).T)
        assert getattr(live, reading) == pytest.approx(i - 38, abs=0.1)


@pytest.mark.parametrize("rate_hz", [8000, 44100, 48000, 192000])
@pytest.mark.parametrize(
    ("divisor", "level", "degrees"),
    [(4, -6, 0), (4, -6, 45), (6, -6, 60), (8, -6, 67.5), (4, 3, 45)],
)
def test_true_peak_lies_between_samples(measure, rate_hz, divisor, level, degrees):
    samples = faded(tone(0.3, level, rate_hz / divisor, rate_hz, degrees=degrees))
    assert -0.4 <= measure(samples, rate_hz).true_peak_dbtp - level <= 0.2


@pytest.mark.parametrize("offset", range(4))
def test_true_peak_of_one_spliced_cycle(measure, offset):
    carrier = 0.5 * np.sin(2 * np.pi * np.arange(24 * 400) / 24)
    fine = np.concatenate((carrier, np.sin(2 * np.pi * np.arange(16) / 16), carrier))
    low_pass = np.sinc(np.arange(-256, 257) / 4) / 4 * np.blackman(513)
    samples = np.convolve(fine, low_pass, "same")[offset::4, np.newaxis]
    assert -0.4 <= measure(faded(np.tile(samples, 2))).true_peak_dbtp <= 0.2


@pytest.mark.parametrize(
    ("levels", "lra_lu"),
    [([-20, -30], 10), ([-20, -15], 5), ([-40, -20], 20), ([-50, -35, -20, -35, -50], 15)],
)
@pytest.mark.parametrize("repeats", [1, 2])
def test_loudness_range(measure, levels, lra_lu, repeats):
    samples = tones(*[(20, level) for level in levels * repeats], rate_hz=16000)
    assert measure(samples, 16000).lra_lu == pytest.approx(lra_lu, abs=1)


def test_published_files_read_within_tolerance(client, shared):
    folder = shared / "reference/audio"
    for name, expected in json.loads((folder / "expected.json").read_bytes())["files"].items():
        found = client.audio.analyze(folder / name)
        assert (found.sha256, found.frames) == (expected["sha256"], expected["frames"])
        assert not found.truncated
        for reading, standard in (expected["standard"] or {}).items():
            error = getattr(found, reading) - standard["value"]
            assert -standard["minus"] <= error <= standard["plus"], (name, reading)
        for reading, value in expected["two_tools"].items():
            # Where no window passes the gate, or fits, the tools print 0 for an undefined range.
            assert (getattr(found, reading) or 0) == pytest.approx(value, abs=0.01), (name, reading)


@pytest.mark.parametrize(
    ("name", "subtype", "rate_hz", "channels"),
    [
        ("a.wav", "PCM_U8", 8000, 1),
        ("a.wav", "PCM_16", 11025, 2),
        ("a.wav", "PCM_24", 44100, 1),
        ("a.wav", "PCM_24", 48000, 6),
        ("a.wav", "PCM_32", 22050, 3),
        ("a.wav", "DOUBLE", 32000, 4),
        ("a.wav", "ULAW", 8000, 2),
        ("a.rf64", "PCM_24", 96000, 2),
        ("a.w64", "PCM_24", 48000, 2),
        ("a.aiff", "PCM_24", 48000, 5),
        ("a.caf", "PCM_16", 48000, 2),
        ("a.flac", "PCM_24", 44100, 2),
        ("a.ogg", "VORBIS", 44100, 2),
        ("a.mp3", "MPEG_LAYER_III", 44100, 2),
    ],
)
def test_every_format_agrees_with_libebur128(measure, name, subtype, rate_hz, channels):
    found = measure(programme(14, rate_hz, channels), rate_hz, subtype, name)
    samples, _ = soundfile.read(found.path, always_2d=True)
    assert (found.frames, found.truncated, found.warnings) == (len(samples), False, [])
    assert found.rms_dbfs == pytest.approx(10 * np.log10(np.mean(samples**2)), abs=0.001)
    assert found.tail_rms_dbfs == pytest.approx(
        10 * np.log10(np.mean(samples[-rate_hz:] ** 2)), abs=0.001
    )
    for reading, value in libebur128.measure(samples, rate_hz).items():
        assert getattr(found, reading) == pytest.approx(
            value, abs=0.1 if "peak" in reading else 0.05
        )


def test_the_highest_rate_agrees_in_loudness(measure):
    samples = programme(5, 192000)
    expected = libebur128.measure(samples, 192000)["integrated_lufs"]
    assert measure(samples, 192000).integrated_lufs == pytest.approx(expected, abs=0.05)


SONG = programme(4, 11025).T


@given(st.lists(st.integers(0, 40) | st.integers(0, SONG.shape[1]), max_size=12))
def test_readings_do_not_depend_on_how_the_stream_is_cut(cuts):
    def read(blocks):
        loudness, peaks = LoudnessMeter(11025), TruePeakMeter()
        envelope = np.concatenate([peaks.envelope(block) for block in blocks])
        for block in blocks:
            loudness.add(block)
        return envelope, [
            loudness.max_momentary_lufs,
            loudness.max_short_term_lufs,
            *loudness.steps,
        ]

    for cut, whole in zip(read(np.split(SONG, sorted(cuts), axis=1)), read([SONG]), strict=True):
        np.testing.assert_allclose(cut, whole, rtol=1e-5, atol=1e-7)


def test_the_peak_envelope_lags_as_stated():
    impulse = np.zeros((2, 100))
    impulse[1, 40] = -0.5
    envelope = TruePeakMeter().envelope(impulse)
    assert (envelope.argmax(), envelope.max()) == (40 + LATENCY_FRAMES, 0.5)
