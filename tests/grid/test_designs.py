"""Recipes as seeds shape them. TONEWIRE_DESIGN_SEEDS tries more seeds for each."""

import os
from itertools import combinations

import numpy as np
import pytest

from tests.grid.calibration import play_phrase
from tonewire.grid.parameters import find_parameter
from tonewire.grid.recipes import recipe, recipes
from tonewire.render.calibration import PHRASES, excess_db

SEEDS = range(int(os.environ.get("TONEWIRE_DESIGN_SEEDS", "2")))


def hear(id, seed):
    return play_phrase(recipe(id).design(seed).patch, PHRASES[recipe(id).role])


@pytest.mark.parametrize("id", [id for id, each in recipes().items() if each.traits])
def test_a_design_is_level_matched_and_its_controls_stay_in_range(id):
    for seed in SEEDS:
        samples = hear(id, seed)
        assert abs(excess_db(samples, recipe(id).role)) < 1.5
        assert np.abs(samples).max() < 1.4
        assert np.abs(samples.mean(axis=0)).max() < 0.05 * samples.std(), "It has an offset."
        sound = recipe(id).design(seed)
        for control in sound.controls.values():
            for to in control.destinations:
                known = find_parameter(sound.patch, to.module_id, to.parameter_id)
                assert to.offset + to.scale * control.neutral == pytest.approx(known.value)
                for end in (control.minimum, control.maximum):
                    native = round(to.offset + to.scale * end, 9)
                    assert known.type.minimum <= native <= known.type.maximum


@pytest.mark.parametrize(
    "id", ["kick_house", "bass_psy", "drum_clap_909", "drum_hat_909", "pad_warm"]
)
def test_seeds_shape_one_recipe_far_apart(id):
    def octaves_db(seed):
        power = np.abs(np.fft.rfft(hear(id, seed)[:, 0], 96_000)) ** 2
        bands = 10 * np.log10(np.add.reduceat(power, 80 * 2 ** np.arange(9)))
        return np.maximum(bands, bands.max() - 45)

    pairs = combinations(map(octaves_db, range(6)), 2)
    assert np.median([np.abs(one - other).max() for one, other in pairs]) > 3


def test_a_seed_always_gives_the_same_sound_and_leaves_the_recipe_alone():
    written = recipe("bass_808").sound.model_copy(deep=True)
    assert recipe("bass_808").design(7) == recipe("bass_808").design(7) != written
    assert recipe("bass_808").design(None) == written


def test_a_kicks_pitch_is_no_trait():
    for id in (id for id, each in recipes().items() if each.role == "kick"):
        assert find_parameter(recipe(id).design(3).patch, "body", "PITCH").value == -29


def test_the_808_slides_only_between_overlapping_notes():
    def hertz_just_after(first_steps):
        samples = play_phrase(recipe("bass_808").patch(), [(0, first_steps, 45), (8, 8, 57)])
        window = samples[46_080 + 480 :][:1920, 0] * np.hanning(1920)
        return np.abs(np.fft.rfft(window, 48_000)).argmax()

    assert 115 < hertz_just_after(9) < 200 < hertz_just_after(7)


@pytest.mark.parametrize(
    ("id", "low_hz", "high_hz"),
    [
        *((id, 300, 2500) for id in ("bass_reese", "bass_wobble", "bass_growl", "drum_clap_909")),
        ("drum_hat_909", 4000, 14_000),
    ],
)
def test_it_is_wide_above_a_mono_low_end(id, low_hz, high_hz):
    left, right = hear(id, None).T
    mid, side = (np.abs(np.fft.rfft(each, 192_000)) ** 2 for each in (left + right, left - right))

    def width_db(low_hz, high_hz):
        band = slice(4 * low_hz, 4 * high_hz)
        return 10 * np.log10(side[band].sum() / mid[band].sum())

    assert -9 < width_db(low_hz, high_hz) < -1
    assert id.startswith("drum") or width_db(25, 100) < -20
