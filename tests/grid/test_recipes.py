from itertools import combinations, product

import numpy as np
import pytest

from tests.grid.calibration import play_phrase
from tonewire.audio.loudness import LoudnessMeter
from tonewire.formats.bitwig.presets import new_preset
from tonewire.grid.analysis.report import analyze
from tonewire.grid.parameters import find_parameter
from tonewire.grid.recipes import recipe, recipes
from tonewire.grid.steps import plan_steps, session_recipe
from tonewire.models import Patch
from tonewire.render.calibration import PHRASES, excess_db

RATE_HZ = 48_000


def of_role(role):
    return [id for id, each in recipes().items() if each.role == role]


def hear(id, phrase=None, velocity=100, **controls):
    phrase = phrase or PHRASES[recipe(id).role]
    return play_phrase(recipe(id).patch(controls), phrase, velocity=velocity)


def lufs(samples):
    meter = LoudnessMeter(RATE_HZ)
    meter.add(samples.T)
    return meter.integrated_lufs


def spectrum(samples):
    mono = samples.mean(axis=1)[: 1 << 17]
    # It only fades out, since a fade in would take the attack off a drum.
    faded = mono * np.hanning(2 * len(mono))[len(mono) :]
    return np.fft.rfftfreq(len(mono), 1 / RATE_HZ), np.abs(np.fft.rfft(faded))


def centroid_hz(samples):
    hertz, sizes = spectrum(samples)
    return np.average(hertz, weights=sizes)


def decibels(samples):
    return 10 * np.log10(np.mean(samples.astype(float) ** 2) + 1e-20)


@pytest.mark.parametrize("id", recipes())
def test_a_recipe_is_soundly_wired_and_can_be_delivered(id):
    found = recipe(id)
    patch = found.patch()
    assert analyze(patch).warnings == []
    assert new_preset(patch).content.startswith(b"BtWg")
    if found.traits:
        steps = plan_steps(session_recipe(found.sound, patch), Patch(modules=[], cables=[]))
        assert len(steps.actions) <= 256
        knobs = {knob.name for knob in patch.remote_controls}
        assert {name.capitalize() for name in found.controls} < knobs
    ends = [(control.minimum, control.maximum) for control in found.controls.values()]
    for setting in product(*ends):
        moved = found.patch(dict(zip(found.controls, setting, strict=True)))
        for control, value in zip(found.controls.values(), setting, strict=True):
            for to in control.destinations:
                native = find_parameter(moved, to.module_id, to.parameter_id).value
                assert native == pytest.approx(to.offset + to.scale * value)


# One merged kit stands for all, since their drums are tried one by one.
@pytest.mark.parametrize("id", [*(id for id, each in recipes().items() if each.traits), "kit_trap"])
def test_a_recipe_is_calibrated_and_its_controls_do_what_they_say(id):
    plain, role = hear(id), recipe(id).role
    assert abs(excess_db(plain, role)) < 1
    assert np.abs(plain).max() < 1
    assert decibels(plain.mean(axis=1)) > decibels(plain) - 3.5, "It cancels in mono."
    assert centroid_hz(hear(id, brightness=1)) > 1.1 * centroid_hz(hear(id, brightness=0))
    clean, driven = hear(id, drive=0), hear(id, drive=1)
    assert max(abs(excess_db(each, role)) for each in (clean, driven)) < 2.5
    for samples in (plain, driven):
        # By channel, since opposite offsets on the two sides cancel in their mean.
        assert np.abs(samples.mean(axis=0)).max() < 0.04 * samples.std(), "It has an offset."
    gain = np.sum(clean * driven) / np.sum(clean**2)
    assert decibels(driven - gain * clean) > decibels(driven) - 30, "Drive only changes the level."
    short, long = hear(id, decay=0), hear(id, decay=1)
    assert np.sum(np.diff(long, axis=0) ** 2) > np.sum(np.diff(short, axis=0) ** 2)


@pytest.mark.parametrize("role", PHRASES)
def test_the_recipes_of_a_role_differ_clearly(role):
    def portrait(id):
        """Level in dB, by half octave and by 20 ms."""
        frames = hear(id).mean(axis=1)[: 200 * 960].reshape(200, 960)
        power = np.abs(np.fft.rfft(frames * np.hanning(960))) ** 2
        edges = np.unique(np.geomspace(1, 400, 18).astype(int))
        return np.maximum(10 * np.log10(np.add.reduceat(power, edges, axis=1) + 1e-9), -25)

    portraits = {id: portrait(id) for id in of_role(role)}
    for one, other in combinations(portraits, 2):
        audible = np.maximum(portraits[one], portraits[other]) > -25
        assert np.abs(portraits[one] - portraits[other])[audible].mean() > 3, (one, other)


@pytest.mark.parametrize("id", of_role("percussion"))
def test_a_kit_plays_a_different_drum_for_each_of_its_keys_and_no_other(id):
    keys = (36, 40, 37, 38, 39, 42, 45, 46, 50, 51)
    played = hear(id, [(index * 8, 0.5, key) for index, key in enumerate(keys)])
    hits = {key: played[index * 46_080 :][:9600] for index, key in enumerate(keys)}
    assert all(-36 < decibels(hits[key]) < -12 for key in keys[2:])
    assert all(decibels(hits[key]) < -100 for key in keys[:2])
    assert (
        centroid_hz(hits[45])
        < centroid_hz(hits[50])
        < centroid_hz(hits[38])
        < centroid_hz(hits[42])
    )
    assert decibels(hits[46][4320:5760]) > decibels(hits[42][4320:5760]) + 6


@pytest.mark.parametrize(("note", "tune", "hertz"), [(36, 0, 49), (48, 0, 49), (36, 5, 65.4)])
def test_a_kick_settles_on_its_tuning_whatever_the_note(note, tune, hertz):
    frequencies, sizes = spectrum(hear("kick_808", [(0, 1, note)], tune=tune)[4800:52_800])
    assert frequencies[sizes.argmax()] == pytest.approx(hertz, abs=1)


@pytest.mark.parametrize("id", of_role("pad"))
def test_a_held_pad_keeps_its_level(id):
    held = hear(id, [(0, 96, pitch) for pitch in (54, 61, 69)])[2 * RATE_HZ : 10 * RATE_HZ]
    assert np.ptp([decibels(window) for window in np.split(held, 20)]) < 2.5


def test_the_wobble_doubles_its_pace_on_an_accent():
    def pace_hz(velocity):
        treble = np.diff(hear("bass_wobble", [(0, 32, 33)], velocity)[:, 0], 2)[: 384 * 480]
        swell = np.sqrt((treble**2).reshape(-1, 480).mean(axis=1))
        return np.abs(np.fft.rfft(swell - swell.mean())).argmax() / 3.84

    eighths_hz = 125 / 30
    assert (pace_hz(100), pace_hz(120)) == pytest.approx((eighths_hz, 2 * eighths_hz), abs=0.3)


def test_an_acid_accent_is_brighter_as_well_as_louder():
    soft, accented = (hear("acid_saw", velocity=velocity) for velocity in (80, 127))
    assert centroid_hz(accented) > 1.3 * centroid_hz(soft)
    assert lufs(accented) > lufs(soft) + 2


@pytest.mark.parametrize("id", of_role("vocal"))
def test_the_vowel_control_moves_the_formants(id):
    def band_db(vowel, low, high):
        hertz, sizes = spectrum(hear(id, [(0, 32, 48)], vowel=vowel))
        return decibels(sizes[(low < hertz) & (hertz < high)])

    assert band_db(0.5, 900, 1400) > band_db(1, 900, 1400) + 6
    assert band_db(0, 200, 450) > band_db(0.5, 200, 450) + 6


def test_a_caller_cannot_change_a_recipe_through_its_patch():
    recipe("bass_sub").patch().modules[0].values["PITCH"] = 7
    assert "PITCH" not in recipe("bass_sub").patch().modules[0].values


def test_recipes_are_listed_by_role(face):
    listed = face.call("grid_list_recipes", role="vocal")
    assert [each["id"] for each in listed["recipes"]] == of_role("vocal") != []
    assert listed["controls"]["vowel"]["neutral"] == 0.5
