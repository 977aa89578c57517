"""The Sampler, measured: its pitch, its aliases, its loops and its zones."""

import numpy as np
import pytest

from tests.render import studio
from tests.render.studio import RATE, Kept, between, cents, decibels, module, note_hz, strongest_hz
from tonewire.render.media import load_patch
from tonewire_protocol.errors import UnsupportedError
from tonewire_protocol.models.patch import PatchAsset, SampleZone


def tone(hertz, seconds=1.0, rate_hz=44_100):
    return 0.5 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate_hz)) / rate_hz)


def sampler(*zones, rate_hz=44_100, voice=None, **values):
    """Each zone is its audio, and its fields."""
    kept = Kept()
    assets = [
        PatchAsset(
            module_id="s",
            kind="sample",
            name="Own.wav",
            embedded=True,
            digest=kept.keep(audio if isinstance(audio, bytes) else studio.wav(audio, rate_hz)),
            zone=SampleZone(**{"end_seconds": len(audio) / rate_hz, "key_tracking": 1, **fields}),
        )
        for audio, fields in zones
    ]
    mode = values.pop("mode", 0)
    patch = studio.patch("s > out", voice=voice, s=module("Sampler", **values))
    patch.modules[1].values["PLAY_MODE"] = mode
    return load_patch(patch.model_copy(update={"assets": assets}), kept)


def residue_db(audio, *hertz):
    """The loudest audible thing besides the given tones, against a tone of the usual level."""
    frequencies, levels = studio.spectrum(audio)
    others = (frequencies < 20_000) & np.all([abs(frequencies - each) > 60 for each in hertz], 0)
    return decibels(levels[others].max() / 0.5)


@pytest.mark.parametrize("rate_hz", [8363, 22_050, 44_100, 48_000, 96_000])
def test_a_sample_at_its_root_comes_out_as_it_went_in(rate_hz):
    played = studio.play(sampler((tone(1000, 1, rate_hz), {}), rate_hz=rate_hz), seconds=0.9)
    assert abs(played - tone(1000, 0.9, RATE))[480:].max() < 1e-3


def test_each_key_is_in_tune_and_clean():
    keys = (21, 40, 57, 58, 69, 81, 100)
    played = studio.play(
        sampler((tone(880, 4), {"root_key": 57, "tune_semitones": -0.25})),
        *((0.3 * at, 0.29, key) for at, key in enumerate(keys)),
        seconds=2.1,
    )
    for at, key in enumerate(keys):
        part, wanted = between(played, 0.3 * at + 0.02, 0.3 * at + 0.28), note_hz(key + 23.75)
        assert abs(cents(strongest_hz(part), wanted)) < 0.1
        assert residue_db(part, wanted) < (-90 if wanted < 5000 else -70)


@pytest.mark.parametrize("semitones", [1, 3, 7, 12, 19, 31])
@pytest.mark.parametrize("others", [[], [(0.9, 0.1, 48), (1, 0.1, 80)]], ids=["alone", "in a line"])
def test_what_is_pitched_past_hearing_does_not_fold_back(semitones, others):
    partials = np.array([700, 5000, 11_000, 15_000, 19_000])
    bright = sum(tone(hertz, 3) for hertz in partials)
    part = between(
        studio.play(sampler((bright, {})), (0, 0.8, 60 + semitones), *others, seconds=1.1),
        0.05,
        0.4,
    )
    assert residue_db(part, *partials * 2 ** (semitones / 12)) < -44
    assert studio.amplitude_at(part, 700 * 2 ** (semitones / 12)) == pytest.approx(0.5, rel=0.01)


def test_a_long_sample_is_still_exact_at_its_end():
    played = studio.play(sampler((tone(5000, 40), {}), SAMPLE_START=0.98), (0, 1, 61), seconds=0.5)
    assert residue_db(played[2400:], 5000 * 2 ** (1 / 12)) < -85


def test_a_single_cycle_loops_in_tune():
    cycle = 0.5 * np.sin(2 * np.pi * np.arange(100) / 100)
    played = studio.play(sampler((cycle, {"loop": "forward"})), (0, 2, 67))
    assert abs(cents(strongest_hz(played), 441 * 2 ** (7 / 12))) < 0.1
    assert residue_db(played, 441 * 2 ** (7 / 12)) < -70


@pytest.mark.parametrize(
    ("fields", "values", "expected"),
    [
        ({}, {}, [0.1, 0.5, 0.9, 0]),
        ({"start_seconds": 0.2, "end_seconds": 0.8}, {}, [0.3, 0.7, 0, 0]),
        ({"reverse": True}, {}, [0.9, 0.5, 0.1, 0]),
        ({"gain_db": -6.0206}, {}, [0.05, 0.25, 0.45, 0]),
        (
            {"loop": "forward", "loop_start_seconds": 0.2, "loop_end_seconds": 0.57},
            {},
            [0.1, 0.5, 0.53, 0.56],
        ),
        (
            {"loop": "ping_pong", "loop_start_seconds": 0.2, "loop_end_seconds": 0.6},
            {},
            [0.1, 0.5, 0.3, 0.5],
        ),
        (
            {
                "loop": "forward",
                "loop_start_seconds": 0.2,
                "loop_end_seconds": 0.6,
                "loop_crossfade_seconds": 0.2,
            },
            {},
            [0.1, 0.3, 0.3, 0.3],
        ),
        ({}, {"SAMPLE_START": 0.25, "SPEED": 0.5}, [0.3, 0.5, 0.7, 0.9]),
        ({}, {"SPEED": -1}, [0.9, 0.5, 0.1, 0]),
    ],
)
def test_the_playhead_goes_where_its_zone_says(fields, values, expected):
    """The sample is a ramp, so its value is the time in the file."""
    played = studio.play(sampler((np.arange(44_100) / 44_100, fields), **values), seconds=1.4)
    assert studio.at(played, 0.1, 0.5, 0.9, 1.3) == pytest.approx(expected, abs=2e-3)


def test_stereo_stays_stereo():
    played = studio.play_stereo(sampler((np.stack([tone(300), tone(500)], 1), {})))
    assert [round(strongest_hz(side)) for side in played.T] == [300, 500]


@pytest.mark.parametrize("voices", [1, 8])
def test_key_and_velocity_choose_the_zone(voices):
    still = {"key_tracking": 0}
    zones = [
        (tone(300, 0.15), still | {"high_key": 59}),
        (tone(400, 0.15), still | {"low_key": 60, "high_velocity": 80}),
        (tone(500, 0.15), still | {"low_key": 60, "low_velocity": 81}),
    ]
    notes = [(0, 0.25, 59, 127), (0.2, 0.25, 60, 80), (0.4, 0.25, 72, 81)]
    played = studio.play(sampler(*zones, voice={"voices": voices}), *notes)
    parts = [between(played, start + 0.02, start + 0.14) for start, *_ in notes]
    assert [round(strongest_hz(part)) for part in parts] == [300, 400, 500]
    assert all(np.ptp(part) == pytest.approx(1, abs=0.02) for part in parts)


def test_a_round_robin_plays_one_of_its_zones_at_a_time():
    zones = [(tone(hertz, 0.09), {"round_robin": True}) for hertz in (400, 800)]
    played = studio.play(sampler(*zones), *((n / 10, 0.05, 60) for n in range(10)))
    parts = [between(played, n / 10 + 0.01, n / 10 + 0.08) for n in range(10)]
    assert {round(strongest_hz(part)) for part in parts} == {400, 800}
    assert all(np.ptp(part) == pytest.approx(1, abs=0.02) for part in parts)


@pytest.mark.parametrize("mode", [1, 2])
def test_textures_and_cycles_change_the_pitch_and_keep_the_length(mode):
    saw = sum(tone(n * note_hz(60), 0.5) / n for n in range(1, 9))
    played = studio.play(sampler((saw, {}), mode=mode), (0, 1, 72))
    assert abs(cents(strongest_hz(between(played, 0.1, 0.45)), note_hz(72))) < (30, 1)[mode - 1]
    assert studio.rms_db(between(played, 0.4, 0.45)) > -24
    assert studio.rms_db(between(played, 0.6, 1)) < -100


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"RIFF and no more", "is damaged"),
        (studio.wav(np.full(99, np.nan)), "not numbers"),
        (studio.wav(np.zeros((99, 8))), "8 channels"),
    ],
    ids=["damaged", "nan", "eight channels"],
)
def test_a_sample_that_cannot_be_played_is_named(content, reason):
    with pytest.raises(UnsupportedError, match=f'sample "Own.wav", which .*{reason}'):
        studio.play(sampler((content, {})))
