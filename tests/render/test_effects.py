"""Each effect, measured against the values that it was given."""

import numpy as np
import pytest

from tests.render.studio import (
    RATE,
    amplitude_at,
    at,
    between,
    cents,
    decibels,
    fx_grid,
    lane,
    module,
    patch,
    played_through,
    render,
    rms_db,
    score,
    sine,
    strongest_hz,
    track,
)
from tonewire import errors
from tonewire.music.effects import KINDS, changed_effect, new_effect, ranges
from tonewire.music.score import EffectParameter


def through(audio, kind, lanes=(), **values):
    return played_through(audio, new_effect(kind, **values), lanes=lanes)


def click(seconds=1, level=0.5):
    audio = np.zeros(round(seconds * RATE))
    audio[0] = level
    return audio


def noise(seconds, level=0.1, seed=1):
    return np.random.default_rng(seed).normal(0, level, round(seconds * RATE))


def response_db(kind, *hertz, **values):
    spectrum = np.fft.rfft(through(click(), kind, **values)[:, 0]) / 0.5
    return decibels(abs(spectrum[list(hertz)]))


def pitch_cents(audio, hertz):
    """Cycle by cycle."""
    rises = np.flatnonzero((audio[:-1] < 0) & (audio[1:] >= 0))
    crossings = rises + audio[rises] / (audio[rises] - audio[rises + 1])
    return cents(RATE / np.diff(crossings), hertz)


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"low_cut_hz": 200, "slope_db": 6}, {25: -18.1, 200: -3, 8000: 0}),
        ({"low_cut_hz": 200}, {50: -24.1, 200: -3, 2000: 0}),
        ({"low_cut_hz": 200, "slope_db": 24}, {50: -48.2, 200: -3, 800: 0}),
        ({"high_cut_hz": 500, "slope_db": 24}, {100: 0, 500: -3, 1000: -24.1}),
        ({"low_hz": 200, "low_db": 8}, {20: 8, 200: 4, 4000: 0}),
        ({"high_hz": 2000, "high_db": -10}, {100: 0, 2000: -5, 20_000: -10}),
        # A Q of 2 is 500 Hz wide at half its gain.
        ({"mid_hz": 1000, "mid_db": 12, "mid_q": 2}, {50: 0, 781: 6, 1000: 12, 1280: 6}),
        ({"low_mid_hz": 60, "low_mid_db": -9, "high_mid_db": 5}, {60: -9, 3000: 5}),
        ({"gain_db": -7}, {20: -7, 20_000: -7}),
    ],
)
def test_the_eq_has_its_stated_gains(values, expected):
    assert response_db("eq", *expected, **values) == pytest.approx([*expected.values()], abs=0.1)


def test_all_the_bands_of_an_eq_add_up():
    bands = [{"low_cut_hz": 40}, {"high_cut_hz": 9000}, {"gain_db": 2}]
    bands += [{f"{name}_db": 4} for name in ("low", "low_mid", "mid", "high_mid", "high")]
    hertz = 30, 200, 1000, 12_000
    each = sum(response_db("eq", *hertz, slope_db=24, **band) for band in bands)
    together = {name: value for band in bands for name, value in band.items()}
    assert response_db("eq", *hertz, slope_db=24, **together) == pytest.approx(each, abs=0.01)


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"resonance": 0}, {50: 0, 500: -3, 2000: -24.2}),
        ({"resonance": 1}, {500: 20}),
        ({"resonance": 1, "slope_db": 24}, {20: 0, 500: 20}),
        ({"mode": "high_pass", "resonance": 0, "slope_db": 24}, {250: -24.1, 500: -3, 5000: 0}),
        ({"mode": "band_pass", "resonance": 0}, {50: -17, 500: 0}),
        ({"mode": "notch", "resonance": 1}, {100: 0, 475: -2.9, 4000: 0}),
    ],
)
def test_the_filter_has_its_stated_gains(values, expected):
    found = response_db("filter", *expected, cutoff_hz=500, **values)
    assert found == pytest.approx([*expected.values()], abs=0.1)


def test_a_filter_follows_its_lane_and_its_lfo():
    def levels_db(audio, *seconds):
        return [rms_db(between(audio[:, 0], t - 0.01, t + 0.01)) + 3.01 for t in seconds]

    sweep = lane(EffectParameter("filter", "cutoff_hz"), (0.5, 250), (1.5, 1750))
    swept = through(sine(1000, 2), "filter", [sweep], resonance=0)
    assert levels_db(swept, 0.3, 1, 1.9) == pytest.approx([-24.1, -3, -0.4], abs=0.2)
    values = {"cutoff_hz": 1000, "resonance": 0, "lfo_octaves": 2, "lfo_beats": 4}
    wobbled = through(sine(1000, 2), "filter", **values)
    assert levels_db(wobbled, 0.5, 1, 1.5) == pytest.approx([0, -3, -24.1], abs=0.2)


@pytest.mark.parametrize(
    ("level_db", "values", "expected_db"),
    [
        (-30, {}, -30),
        (-8, {}, -17),
        (-8, {"ratio": 20, "makeup_db": 5}, -14.4),
        (-20, {"knee_db": 12}, -21.125),
        (-8, {"mix": 0.5}, -11.38),
    ],
)
def test_the_compressor_has_its_stated_curve(level_db, values, expected_db):
    values = {"threshold_db": -20, "ratio": 4, "knee_db": 0, **values}
    audio = through(sine(220, 1, 10 ** (level_db / 20)), "compressor", **values)
    assert decibels(abs(between(audio, 0.8, 0.9)).max()) == pytest.approx(expected_db, abs=0.15)


def test_the_compressor_attacks_and_releases_in_its_stated_times():
    step = np.repeat([0.01, 1, 0.01], RATE)
    values = {"threshold_db": -20, "ratio": 2, "knee_db": 0, "attack_ms": 20, "release_ms": 400}
    gain_db = decibels(through(step, "compressor", **values)[:, 0] / step)
    assert at(gain_db, 0.9, 1.02, 1.9) == pytest.approx([0, -6.32, -10], abs=0.1)
    assert at(gain_db, 2.42) == pytest.approx([-3.68], abs=0.1)


@pytest.mark.parametrize("curve", ["soft", "tube", "hard", "fold"])
def test_saturation_keeps_its_level_and_only_the_tube_adds_even_harmonics(curve):
    audio = between(through(sine(200, 1, 0.25), "saturation", curve=curve, drive_db=18), 0.4, 0.9)
    assert decibels(np.ptp(audio) / 2) == pytest.approx(-12, abs=0.3)
    second, third = (decibels(amplitude_at(audio[:, 0], hertz) / 0.25) for hertz in (400, 600))
    assert third > -20
    assert second > -25 if curve == "tube" else second < -80
    assert abs(audio.mean()) < 1e-4


def test_saturation_leaves_quiet_sound_in_place_and_keeps_aliases_down():
    quiet = sine(3000, 0.2, 0.01)
    same = through(quiet, "saturation", curve="hard", drive_db=0, gain_db=-6)[:, 0]
    assert rms_db((same * 10**0.3 - quiet)[100:-300]) < rms_db(quiet) - 50
    driven = through(sine(11_000, 0.5, 0.25), "saturation", drive_db=18)[:, 0]
    # Unfiltered, the third harmonic would come back at 15 kHz, 16 dB down.
    assert decibels(amplitude_at(driven, 15_000) / amplitude_at(driven, 11_000)) < -60


@pytest.mark.parametrize(("rate_hz", "depth_ms"), [(2, 4), (10, 10)])
def test_the_chorus_sways_by_its_depth_at_its_rate(rate_hz, depth_ms):
    ramp = np.arange(RATE) / RATE
    audio = through(ramp, "chorus", rate_hz=rate_hz, delay_ms=5, depth_ms=depth_ms, mix=1)
    for side, sign in enumerate((1, -1)):
        expected_ms = 5 + depth_ms * (1 + sign * np.sin(2 * np.pi * rate_hz * ramp)) / 2
        assert abs((ramp - audio[:, side]) * 1000 - expected_ms)[1000:-500].max() < 0.02


def test_a_still_chorus_with_feedback_is_a_comb():
    values = {"delay_ms": 1, "depth_ms": 0, "feedback": 0.5, "mix": 1}
    assert response_db("chorus", 1000, 1500, **values) == pytest.approx([6.02, -3.52], abs=0.05)


def test_the_phaser_has_a_notch_for_two_stages_and_moves_it_by_its_depth():
    values = {"centre_hz": 500, "feedback": 0, "stages": 2}
    low, notch, high = response_db("phaser", 20, 500, 15_000, depth_octaves=0, **values)
    assert notch < -60
    assert [low, high] == pytest.approx([0, 0], abs=0.1)
    audio = through(sine(1000, 2), "phaser", depth_octaves=1, rate_hz=0.5, width=1, **values)
    quietest = np.sqrt((audio[:-960].reshape(-1, 480, 2) ** 2).mean(axis=1)).argmin(axis=0)
    assert quietest / 100 == pytest.approx([0.5, 1.5], abs=0.02)
    ringing = {**values, "feedback": 0.5, "depth_octaves": 0, "mix": 1}
    assert response_db("phaser", 1, **ringing) == pytest.approx([6.02], abs=0.05)


@pytest.mark.parametrize(
    ("values", "given_side", "side_db"),
    [({"width": 2}, 0.5, 0), ({"width": 0.5}, 1, -6), ({"spread": 0.5}, 0, -6)],
)
def test_width_sets_the_side_and_leaves_the_mono_sum(values, given_side, side_db):
    mid, side = noise(1), given_side * noise(1, seed=2)
    left, right = through(np.stack((mid + side, mid - side), 1), "width", **values)[:-300].T
    assert abs((left + right) / 2 - mid[:-300]).max() < 1e-6
    assert rms_db((left - right) / 2) - rms_db(mid) == pytest.approx(side_db, abs=0.2)
    assert rms_db(left) == pytest.approx(rms_db(right), abs=0.2)


def test_width_takes_the_side_out_of_the_bass():
    left, right = through(np.outer(click(), [1, 0]), "width", mono_below_hz=200).T
    side_db, mid_db = (decibels(abs(np.fft.rfft(x * 2))) for x in (left - right, left + right))
    assert side_db[[50, 200, 2000]] == pytest.approx([-48.2, -6, 0], abs=0.1)
    assert mid_db[[50, 200, 2000]] == pytest.approx([0, 0, 0], abs=0.01)


def test_the_bit_crusher_has_its_stated_steps_and_rate():
    given = sine(50, 0.2, 0.99)
    audio = through(given, "bitcrush", bits=3, rate_hz=8000)[:6000, 0]
    assert audio == pytest.approx(np.repeat(np.rint(given[:6000:6] * 4) / 4, 6))


@pytest.mark.parametrize(("name", "hertz"), [("wow_cents", 0.7), ("flutter_cents", 7.3)])
def test_tape_drifts_by_its_stated_cents(name, hertz):
    values = {"wow_cents": 0, "flutter_cents": 0, name: 30}
    drift = pitch_cents(between(through(sine(500, 3.1, 0.1), "tape", **values)[:, 0], 0.1, 3), 500)
    assert [drift.min(), drift.max()] == pytest.approx([-30, 30], abs=1)
    assert abs(np.fft.rfft(drift, 5000)).argmax() / 10 == pytest.approx(hertz, abs=0.1)


def test_tape_dulls_saturates_and_hisses():
    values = {"wow_cents": 0, "flutter_cents": 0, "high_cut_hz": 4000}
    low, high = (through(sine(hz, 0.3, 0.01), "tape", **values)[:, 0] for hz in (200, 4000))
    assert rms_db(high) - rms_db(low) == pytest.approx(-3, abs=0.1)
    driven = through(sine(200, 0.3, 0.25), "tape", drive_db=18, **values)[:, 0]
    assert decibels(amplitude_at(driven, 600) / amplitude_at(driven, 200)) > -20
    hiss = through(np.zeros(RATE), "tape", hiss_db=-50, high_cut_hz=20_000)
    assert rms_db(hiss) == pytest.approx(-50.8, abs=0.2)  # The cut leaves five sixths.
    assert abs(np.corrcoef(hiss.T)[0, 1]) < 0.05


@pytest.mark.parametrize("ping_pong", [False, True])
def test_the_delay_repeats_on_time_and_falls_by_its_feedback(ping_pong):
    burst = np.pad(sine(1000, 0.02), (0, RATE))
    values = {"time_beats": 0.5, "feedback": 0.5, "damping": 0, "width": 1, "mix": 1}
    audio = through(burst, "delay", ping_pong=ping_pong, low_cut_hz=10, high_cut_hz=2e4, **values)
    assert np.flatnonzero(abs(audio[:, 0]) > 1e-3)[0] == 0.25 * RATE + 1
    peaks = [abs(between(audio, 0.25 * n, 0.25 * n + 0.02)).max(axis=0) for n in (1, 2, 3)]
    sides = 1.2 * np.array([[1, 0], [0, 1], [1, 0]]) if ping_pong else np.ones((3, 2))
    assert np.array(peaks) == pytest.approx(sides * [[1], [0.5], [0.25]], abs=0.02)


@pytest.mark.parametrize(("seconds", "size_percent"), [(0.4, 20), (1.5, 60), (6, 200)])
def test_the_reverb_decays_in_its_stated_time_at_an_even_level(seconds, size_percent):
    values = {"decay_seconds": seconds, "size_percent": size_percent, "damping": 0, "mix": 1}
    sent = np.fft.irfft(np.fft.rfft(noise(2)) * (abs(np.arange(RATE + 1) - 3000) < 1500))
    audio = through(np.pad(sent, (0, round(seconds * RATE))), "reverb", **values)
    early, late = (
        rms_db(between(audio, 2 + seconds * share, 2 + seconds * (share + 0.2)))
        for share in (0.1, 0.6)
    )
    assert early - late == pytest.approx(30, abs=2)
    assert rms_db(between(audio, 1.5, 2)) == pytest.approx(rms_db(sent), abs=2)


def test_the_reverb_waits_for_its_predelay_and_has_its_width():
    def onset(audio):
        return np.flatnonzero(abs(audio[:, 0]) > 1e-4)[0]

    plain, late = (through(click(), "reverb", predelay_ms=ms, width=0.5, mix=1) for ms in (0, 80))
    assert onset(late) - onset(plain) == pytest.approx(0.08 * RATE, abs=2)
    left, right = plain.T
    assert rms_db(left - right) - rms_db(left + right) == pytest.approx(-6, abs=0.5)


def test_the_limiter_holds_its_ceiling_without_distorting_the_bass():
    wild = noise(2, 0.02) * np.repeat(np.random.default_rng(3).exponential(3, 200), 480)
    rising = lane(EffectParameter("limiter", "gain_db"), (0, 0), (1, 30), holds=True)
    limited = through(wild, "limiter", [rising], ceiling_db=-6)
    assert decibels(abs(limited).max()) == pytest.approx(-6, abs=0.001)
    bass = between(through(sine(50, 1), "limiter", ceiling_db=-12)[:, 0], 0.3, 0.9)
    assert decibels(amplitude_at(bass, 150) / amplitude_at(bass, 50)) < -60


def test_the_limiter_leaves_quiet_sound_in_place_and_recovers_in_its_stated_time():
    step = np.repeat([0.1, 1, 0.1], RATE // 2)
    gain_db = decibels(through(step, "limiter", ceiling_db=-10, release_ms=100)[:, 0] / step)
    assert at(gain_db, 0.01, 0.495, 0.5, 1.11) == pytest.approx([0, 0, -10, -3.68], abs=0.1)


def test_an_fx_grid_hears_both_sides_and_follows_a_lane():
    given = np.stack((noise(2), noise(2, seed=2)), 1)
    grid = fx_grid("source > level > out", level=module("Attenuate"))
    assert abs(through(given, "grid", patch=grid) - given)[:-300].max() < 1e-6
    closing = lane(EffectParameter("grid", "level.VALUE"), (0, 1), (1, 0), holds=True)
    closed = through(given, "grid", [closing], patch=grid)
    assert rms_db(between(closed, 0, 0.9)) == pytest.approx(-20, abs=0.1)
    assert not between(closed, 1.1, 2).any()


@pytest.mark.parametrize("start_seconds", [0, 20])
def test_an_fx_grid_follows_the_notes_that_its_instrument_passes_on(start_seconds):
    """A steady level goes in, and the Grid gives it the pitch of each held note."""
    drone = patch("level > out", level=module("Constant", VALUE=0.5))
    ring = fx_grid(
        *("source > ring > gated > out", "osc > ring.IN2", "gate > gated.IN2"),
        osc="Sine",
        ring="Multiply",
        gate="Gate In",
        gated="Multiply",
    )
    rows = [(1, 1, 40), (20.5, 0.5, 69), (21.5, 0.5, 57)]

    def heard(instrument):
        part = track(instrument, *rows, effects=(new_effect("grid", patch=ring),))
        audio = render(score(part, seconds=22), start_tick=start_seconds * RATE)[:, 0]
        return [between(audio[-2 * RATE :], start, start + 0.4) for start in (0.55, 1.05, 1.55)]

    first, rest, second = heard(drone)
    assert [strongest_hz(first), strongest_hz(second)] == pytest.approx([440, 220], abs=0.5)
    assert not rest.any()
    assert not np.any(heard(drone.model_copy(update={"values": {"NOTE_THRU": False}})))


MOVABLE = [(kind, name) for kind in KINDS for name in ranges(kind) if kind != "grid"]
ACTING = {
    "eq": {
        "low_cut_hz": 30,
        "low_db": 6,
        "low_mid_db": 6,
        "mid_db": 6,
        "high_mid_db": 6,
        "high_db": 6,
    },
    "filter": {"cutoff_hz": 300, "lfo_octaves": 1},
    "saturation": {"drive_db": 12},
    "width": {"spread": 0.5, "mono_below_hz": 60},
    "bitcrush": {"bits": 16, "rate_hz": 48_000},
    "delay": {"time_beats": 0.25},
    "reverb": {"size_percent": 30},
    "limiter": {"ceiling_db": -20},
}


@pytest.mark.parametrize(("kind", "name"), MOVABLE)
def test_every_parameter_obeys_a_lane_that_jumps_and_does_not_click(kind, name):
    swell = np.minimum(np.arange(RATE) / 4800, 1) * (1.1 + sine(3, 1)) / 2
    given = np.stack((sine(110, 1, 0.3) * swell, sine(173, 1, 0.3) * swell), 1)
    effect, span = new_effect(kind, **ACTING.get(kind, {})), ranges(kind)[name]
    first = getattr(effect, name)
    second = first + 0.3 * (max(span.minimum, span.maximum, key=lambda x: abs(x - first)) - first)
    jump = lane(EffectParameter(kind, name), (0, first), (0.5, second), holds=True)
    moved = played_through(given, effect, lanes=[jump])
    before, after = (
        played_through(given, changed_effect(effect, **{name: x})) for x in (first, second)
    )
    assert abs(between(moved - before, 0, 0.47)).max() < 0.02
    assert abs(between(moved - before, 0.6, 0.95)).max() > 3e-7

    def roughness(audio):
        return abs(np.diff(between(audio, 0.3, 0.7), 3, axis=0)).max()

    # A step of a hundredth of full scale would add twenty times the allowance.
    assert roughness(moved) < 1e-3 + 2 * max(roughness(before), roughness(after))


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "grid"])
@pytest.mark.parametrize("end", ["minimum", "maximum"])
def test_an_effect_is_stable_at_the_ends_of_its_ranges(kind, end):
    values = {name: getattr(span, end) for name, span in ranges(kind).items()}
    audio = through(noise(0.5, 0.3), kind, **{**values, "mix": 1})
    assert abs(audio).max() < (1e7 if kind == "eq" else 100)


def test_a_wrong_effect_is_refused_with_the_choices():
    with pytest.raises(errors.NotFoundError, match="eq, filter, compressor"):
        new_effect("flanger")
    with pytest.raises(errors.NotFoundError, match="cutoff_hz, resonance"):
        new_effect("filter", cutoff=3)
    with pytest.raises(errors.InvalidInputError, match=r"sweep\.cutoff_hz: give 20 to 20000"):
        changed_effect(new_effect("filter", "sweep"), cutoff_hz=3)
