"""The renderer's promises about notes, proved by measurement."""

import numpy as np
import pytest

from tests.render.studio import (
    C3_HZ,
    RATE,
    amplitude_at,
    at,
    between,
    cents,
    decibels,
    lane,
    module,
    note_hz,
    patch,
    play,
    play_stereo,
    render,
    rms_db,
    score,
    spectrum,
    strongest_hz,
    track,
)
from tonewire import errors
from tonewire.grid.recipes import recipe, recipes
from tonewire.music.score import PatchParameter

POLY = {"voices": 8}
ORGAN = module("ADSR", ATTACK="2 ms", SUSTAIN=1, RELEASE="20 ms")


def organ(wave="Sine", voice=POLY, envelope=ORGAN, **values):
    return patch("osc > amp > out", osc=module(wave, **values), amp=envelope, voice=voice)


def envelope_of(envelope, voice=POLY):
    return patch("one > amp > out", one="Constant", amp=envelope, voice=voice)


@pytest.mark.parametrize("wave", ["Sine", "Triangle", "Sawtooth", "Pulse", "Union", "Phase-1"])
def test_pitch_is_within_a_cent_over_the_keyboard(wave):
    pitches = [24, 41, 60, 69, 84, 108]
    audio = play(organ(wave), *[(n, 0.9, pitch) for n, pitch in enumerate(pitches)], seconds=6)
    for n, pitch in enumerate(pitches):
        assert abs(cents(strongest_hz(between(audio, n + 0.05, n + 0.9)), note_hz(pitch))) < 1


@pytest.mark.parametrize(
    "instrument",
    [
        organ("Pulse", RETRIGGER=True),
        organ("Pulse", {"voices": 1}, RETRIGGER=True),
        # A delay makes a mono voice run without pause, so its notes arrive another way.
        patch("osc > amp > late > out", osc="Pulse", amp=ORGAN, late=module("Delay", TIME=0)),
        recipe("kick_techno").patch(),
    ],
    ids=["poly", "mono", "continuous", "kick"],
)
def test_onsets_are_within_a_millisecond(instrument):
    # The third lies just before the edge of a window.
    starts = [0.1003, 7.77777, 21.8451, 40.0001]
    audio = play(instrument, *[(start, 0.1, 48) for start in starts], seconds=41)
    for start in starts:
        first = np.argmax(abs(between(audio, start - 0.05, start + 0.05)) > 1e-3) / RATE - 0.05
        assert abs(first) < 0.001


@pytest.mark.parametrize("wave", ["Sawtooth", "Pulse"])
@pytest.mark.parametrize("pitch", [72, 84], ids=["C5 where C4 is 60", "C5 where C3 is 60"])
def test_all_aliases_together_are_under_minus_55_decibels(wave, pitch):
    hertz, levels = spectrum(between(play(organ(wave), (0, 2, pitch), seconds=2), 0.5, 1.5))
    harmonic = hertz / note_hz(pitch)
    is_alias = abs(harmonic - np.rint(harmonic)) * note_hz(pitch) > 8
    assert 10 * np.log10(np.sum(levels[is_alias] ** 2) / np.sum(levels[~is_alias] ** 2)) < -55


def test_a_saw_keeps_its_brightness_to_12_kilohertz():
    audio = between(play(organ("Sawtooth"), (0, 1, 69)), 0.1, 0.9)
    for harmonic in (1, 2, 9, 27):
        ideal = 2 / np.pi / harmonic
        assert abs(decibels(amplitude_at(audio, 440 * harmonic) / ideal)) < 0.5


def test_each_envelope_stage_takes_its_stated_time():
    adsr = module("ADSR", ATTACK="40 ms", DECAY="200 ms", SUSTAIN=0.25, RELEASE="300 ms")
    level = play(envelope_of(adsr), (0, 0.5, 60))
    assert level.argmax() / RATE == pytest.approx(0.04, abs=0.001)
    assert level.max() == pytest.approx(1, abs=1e-4)
    decaying = np.flatnonzero(between(level, 0, 0.5) > 0.25001)
    assert decaying[-1] / RATE == pytest.approx(0.24, abs=0.001)
    assert at(level, 0.49) == pytest.approx([0.25])
    assert np.flatnonzero(level)[-1] / RATE == pytest.approx(0.8, abs=0.001)


def test_a_curve_of_zero_is_a_straight_line_and_the_default_falls_faster():
    straight = module("AD", ATTACK="100 ms", DECAY="400 ms", ATTACK_CURVE=0, DECAY_CURVE=0)
    assert at(play(envelope_of(straight)), 0.05, 0.2, 0.4) == pytest.approx([0.5, 0.75, 0.25], 0.02)
    curved = play(envelope_of(module("AD", ATTACK="100 ms", DECAY="400 ms")))
    assert at(curved, 0.3) == pytest.approx([0.076], abs=0.005)


@pytest.mark.parametrize(
    ("envelope", "end_seconds"),
    [
        (module("AD", ATTACK="10 ms", DECAY="600 ms"), 0.61),
        (module("AR", ATTACK="10 ms", RELEASE="100 ms"), 0.3),
        (module("Pluck", ATTACK="10 ms", DECAY="2 s", RELEASE="50 ms"), 0.25),
    ],
)
def test_only_envelopes_with_a_release_follow_the_key(envelope, end_seconds):
    level = play(envelope_of(envelope), (0, 0.2, 60))
    assert np.flatnonzero(level)[-1] / RATE == pytest.approx(end_seconds, abs=0.001)


def test_a_looping_envelope_repeats_while_its_key_is_held():
    level = play(envelope_of(module("AD", ATTACK="20 ms", DECAY="80 ms", LOOP=True)))
    assert at(level, 0.02, 0.1, 0.12, 0.52) == pytest.approx([1, 0, 1, 1], abs=0.06)


@pytest.mark.parametrize(
    ("instrument", "rows"),
    [
        (organ(envelope=module("ADSR", SUSTAIN=1, RELEASE=0)), [(0, 0.3013, 48)]),
        (patch("osc > out", osc="Sine", voice=POLY), [(0, 0.3013, 48)]),
        (organ(voice={"voices": 1}), [(0, 0.3013, 48), (0.3013, 0.3, 50)]),
        (organ(voice={"voices": 2}), [(0, 1, 48), (0.1, 0.9, 50), (0.3013, 0.6, 53)]),
    ],
    ids=["no release", "no envelope", "cut by the next", "stolen"],
)
def test_no_note_ends_with_a_click(instrument, rows):
    ending = between(play(instrument, *rows), 0.29, 0.33)
    # A cut at this point would jump by about 1, and the tones alone bend by 0.0005.
    assert abs(ending).max() > 0.9
    assert abs(np.diff(ending, 2)).max() < 0.05


def test_a_chord_sounds_whole_until_the_voices_run_out():
    chord = [(0.01 * n, 1, pitch) for n, pitch in enumerate((60, 64, 67, 71))]
    for voices, expected in ((4, [1, 1, 1, 1]), (3, [0, 1, 1, 1])):
        audio = between(play(organ(voice={"voices": voices}), *chord), 0.2, 0.9)
        heard = [amplitude_at(audio, note_hz(row[2])) for row in chord]
        assert heard == pytest.approx(expected, abs=0.01)


def test_a_repeated_key_can_take_over_its_own_voice():
    ringing = module("AR", ATTACK="1 ms", RELEASE="4 s")
    rows = (0, 0.1, 60), (0.2, 0.5, 60)
    assert at(play(envelope_of(ringing), *rows), 0.3)[0] > 1.5
    stealing = envelope_of(ringing, {"voices": 8, "steal_same_key": True})
    assert at(play(stealing, *rows), 0.3) == pytest.approx([1])


@pytest.mark.parametrize(
    ("priority", "heard"),
    [("last", [60, 55, 67, 55]), ("low", [60, 55, 55, 55]), ("high", [60, 60, 67, 60])],
)
def test_a_mono_voice_plays_one_of_the_held_keys(priority, heard):
    rows = (0, 1, 60), (0.25, 0.75, 55), (0.5, 0.25, 67)
    audio = play(organ(voice={"note_priority": priority}), *rows)
    for n, pitch in enumerate(heard):
        part = between(audio, n / 4 + 0.02, n / 4 + 0.24)
        assert amplitude_at(part, note_hz(pitch)) == pytest.approx(1, abs=0.02)


@pytest.mark.parametrize(
    ("mode", "restarts"), [("never", [0, 0]), ("note_on", [1, 0]), ("always", [1, 1])]
)
def test_overlapping_keys_restart_envelopes_as_the_mode_says(mode, restarts):
    pluck = envelope_of(module("AD", ATTACK="5 ms", DECAY="100 ms"), {"retrigger_mode": mode})
    level = play(pluck, (0, 1, 60), (0.3, 0.3, 62))
    assert at(level, 0.305, 0.605) == pytest.approx(restarts, abs=0.05)


@pytest.mark.parametrize(
    ("voice", "first_seconds", "glides"),
    [
        ({"legato_glide": True}, 0.6, True),
        ({"legato_glide": True}, 0.4, False),
        ({"legato_glide": False}, 0.4, True),
        ({"voices": 4}, 0.4, True),
    ],
)
def test_glide_takes_its_time_to_the_new_note(voice, first_seconds, glides):
    voice = {**voice, "glide_ms": 200}
    probe = patch("pitch > amp > out", pitch="Pitch In", amp=ORGAN, voice=voice)
    semitones = play(probe, (0, first_seconds, 60), (0.5, 1, 72), seconds=1.5) * 120
    early, stated, late = at(semitones, 0.55, 0.7, 1.4)
    assert (5 < early < 8) if glides else early == pytest.approx(12, abs=0.01)
    assert stated > 11.3
    assert late == pytest.approx(12, abs=0.01)


def test_stacked_voices_each_know_their_place():
    stack = patch(
        "info.STACK_INDEX > osc.PITCH_IN > amp > out",
        info="Voice Stack Info",
        osc=module("Sine", PITCH_MOD="12 st"),
        amp=ORGAN,
        voice={"voices": 2, "voice_stacking": 3},
    )
    audio = play(stack)
    heard = [amplitude_at(audio, C3_HZ * 2**octaves) for octaves in (0, 0.5, 1)]
    assert heard == pytest.approx([1, 1, 1], abs=0.01)


def test_automation_follows_the_song_and_not_the_note():
    probe = patch("value > amp > out", value="Value", amp=ORGAN, voice=POLY)
    target, rows = PatchParameter("value", "VALUE"), [(0.1, 0.8, 60), (29, 3, 60)]
    ramp = play(probe, *rows, seconds=32, lanes=(lane(target, (0.2, 0.1), (30.2, 1)),))
    assert at(ramp, 0.15, 0.7, 29.2, 31) == pytest.approx([0.1, 0.115, 0.97, 1], abs=1e-3)
    steps = play(probe, *rows, lanes=(lane(target, (0, 0.2), (0.5, 0.8), holds=True),))
    assert at(steps, 0.499, 0.501) == pytest.approx([0.2, 0.8])


def test_a_route_adds_to_its_parameter_within_the_range():
    wobble = patch(
        "value > out",
        value=module("Value", VALUE=0.5),
        lfo=module("LFO", WAVE="Triangle", TIMEBASE="Hertz"),
        routes=[("lfo", "value.VALUE", 0.8)],
    )
    assert at(play(wobble), 0.001, 0.25, 0.5) == pytest.approx([0.5, 0.9, 1], abs=0.01)


def test_feedback_through_a_long_delay_repeats_and_decays():
    loop = patch(
        "blip.MOD_OUT > sum > out",
        "sum > delay > half > sum.IN2",
        blip=module("AD", ATTACK="5 ms", DECAY="20 ms"),
        sum="Add",
        delay=module("Long Delay", UNIT="8th", STEPS="1"),
        half=module("Attenuate", VALUE=0.5),
    )
    peaks = play(loop, (0, 0.05, 60)).reshape(4, -1)
    assert peaks.max(axis=1) == pytest.approx([1, 0.5, 0.25, 0.125], abs=0.01)
    assert len(set(peaks.argmax(axis=1))) == 1


def test_a_loop_without_a_delay_closes_after_one_block():
    loop = patch(
        "one > sum > out",
        "sum > half > sum.IN2",
        one="Constant",
        sum="Add",
        half=module("Attenuate", VALUE=0.5),
    )
    assert play(loop)[[100, 200, 300, 40000]] == pytest.approx([1, 1.5, 1.75, 2])


def test_runaway_feedback_stays_finite():
    loop = patch(
        "one > sum > square > out",
        "sum > square.IN2 > delay > sum.IN2",
        one="Constant",
        sum="Add",
        square="Multiply",
        delay=module("Long Delay", UNIT="Seconds", TIME=0.1),
    )
    audio = play(loop)
    assert np.isfinite(audio).all()
    assert audio.max() == 1000


@pytest.mark.parametrize(("holds", "echo"), [(False, 0), (True, 1)])
def test_an_echo_outlives_a_poly_voice_only_if_the_output_holds_it(holds, echo):
    delayed = patch(
        "blip.MOD_OUT > late > out",
        blip=module("AD", ATTACK="5 ms", DECAY="20 ms"),
        late=module("Delay", TIME="500 ms"),
        out=module("Audio Out", AFFECT_VOICE_LIFETIME=holds),
        voice=POLY,
    )
    assert play(delayed, (0, 0.05, 60)).max() == pytest.approx(echo, abs=0.01)


def test_voices_side_by_side_sound_as_they_do_alone():
    """More voices than lanes, with delay lines, across the edge of a window."""
    instrument = patch(
        "osc > filter > chorus > amp > out",
        osc="Sawtooth",
        filter="Low-pass LD",
        chorus="Chorus+",
        amp=ORGAN,
        voice={"voices": 64},
    )
    random = np.random.default_rng(1)
    rows = [(20.9 + random.uniform(), random.uniform(0.05, 1), 48) for _ in range(24)]
    whole = render(score(track(instrument, *rows), seconds=23))
    alone = sum(
        render(score(track(instrument, row), seconds=23), start_tick=20 * RATE) for row in rows
    )
    assert rms_db(alone) > -6
    assert abs(whole[20 * RATE :] - alone).max() < 1e-3


@pytest.mark.parametrize(
    ("held_seconds", "apart_seconds", "count"),
    [(0.5, 3, 45), (25, 28, 6), (0.1, 0.1875 * 4, 80)],
    ids=["sparse", "longer than the pages hold", "dense"],
)
def test_a_note_that_is_played_before_its_window_sounds_the_same(
    held_seconds, apart_seconds, count
):
    """Idle lanes play later notes early. Each must come out once, whole and in its place."""
    envelope = module("AR", ATTACK="5 ms", RELEASE="500 ms")
    instrument = organ(envelope=envelope, RETRIGGER=True, STEREO=True, DETUNE="3 Hz")
    rows = [(n * apart_seconds, held_seconds, 57) for n in range(count)]
    seconds = count * apart_seconds
    first, *others = np.split(play_stereo(instrument, *rows, seconds=seconds), count)
    assert rms_db(first) > -20
    assert rms_db(first[:, 0] - first[:, 1]) > -20
    assert max(abs(each - first).max() for each in others) < 1e-5


def test_delays_that_would_take_over_a_gigabyte_are_refused():
    late = module("Long Delay", UNIT="Seconds", TIME="8 s")
    voice = {"voices": 64, "voice_stacking": 16}
    instrument = patch("osc > late > amp > out", osc="Sine", late=late, amp=ORGAN, voice=voice)
    with pytest.raises(errors.LimitExceededError, match=r"delays of .* the limit is 1,024"):
        play(instrument, *[(0, 0.01, pitch) for pitch in range(40, 80)], seconds=0.02)


def test_a_kit_plays_only_the_drum_that_its_key_selects():
    rows = (0, 0.05, 45), (1, 0.05, 42), (2, 0.05, 60)
    audio = play(recipe("kit_909").patch(), *rows, seconds=3)
    assert strongest_hz(between(audio, 0, 0.3)) < 200
    assert strongest_hz(between(audio, 1, 1.05)) > 5000
    assert not between(audio, 2, 3).any()


@pytest.mark.parametrize("name", recipes())
def test_every_recipe_sounds_and_then_falls_silent(name):
    audio = play_stereo(recipe(name).patch(), (0, 0.5, 38), (0.4, 0.6, 50), seconds=7)
    assert -45 < rms_db(between(audio, 0, 1)) < -6
    assert abs(audio.mean()) < 0.005
    assert abs(between(audio, 6.5, 7)).max() < 1e-4
