"""The modules that play a drawn curve, record, or work on two signals a quarter turn apart."""

import numpy as np
import pytest

from tests.render.studio import (
    C3_HZ,
    amplitude_at,
    at,
    between,
    cents,
    decibels,
    modulated,
    module,
    patch,
    play,
    strongest_hz,
    with_wavetable,
)
from tonewire.errors import UnsupportedError
from tonewire_protocol.models.patch import DrawnCurve

CHECKED = {
    *("Segments", "Curves", "Slopes", "Scrawl", "Transfer", "Recorder", "Array", "Dome", "Bite"),
    *("Freq Shift+", "Zero Crossings", "Ø Split", "Rasp", "Fizz", "Ripple", "Pitch Class", "Shred"),
    *("Voice Stack Tog", "Voice Stack Mix", "Wavetable LFO"),
    *(f"{name} modulator" for name in ("Macro-4", "XY", "Vector-8", "Curves", "Segments")),
    *(f"{name} modulator" for name in ("ParSeq-8", "Audio Sidechain", "Note Sidechain")),
}
HILL = [[0, 0, 0], [0.2, 1, 0], [0.6, 0.5, 0], [1, 0, 0]]
MARKS = {"hold_index": 2, "loop_start_index": 1, "loop_end_index": 2}
HERTZ = {"TIMEBASE": "Hertz", "RETRIGGER": True}


def drawing(instrument, points, **options):
    curve = DrawnCurve(points=points, **options)
    modules = [m.model_copy(update={"curve": curve}) for m in instrument.modules]
    return instrument.model_copy(update={"modules": modules})


def near(values, tolerance=0.01):
    return pytest.approx(values, abs=tolerance)


@pytest.mark.parametrize(
    ("playback", "expected"),
    [
        ("one_shot", [0.5, 0.75, 0.375, 0, 0, 0]),
        ("hold", [0.5, 0.75, 0.5, 0.5, 0.25, 0]),
        ("loop", [0.5, 0.75, 0.875, 0.875, 0.25 + 0.125, 0]),
        ("ping_pong", [0.5, 0.75, 0.625, 0.875, 0.25 + 0.125, 0]),
    ],
)
def test_segments_plays_its_curve_and_dwells_while_the_note_is_held(playback, expected):
    segments = module("Segments", TIMEBASE="Seconds", RATE=0, ENABLE_SMOOTH=False)
    envelope = drawing(patch("e > out", e=segments), HILL, playback=playback, **MARKS)
    played = play(envelope, (0, 1.2, 60), seconds=1.8)
    assert at(played, 0.1, 0.4, 0.7, 1.1, 1.4, 1.7) == near(expected)


def test_segments_rate_is_its_length_and_a_positive_bend_arrives_early():
    segments = module("Segments", TIMEBASE="Quarter note", RATE=np.log10(0.5), ENABLE_SMOOTH=False)
    straight, bent = (
        play(drawing(patch("e > out", e=segments), [[0, 1, amount], [1, 0, 0]]), seconds=0.3)
        for amount in (0, 0.5)
    )
    assert at(straight, 0.125, 0.26) == near([0.5, 0])
    assert at(bent, 0.125, 0.26) == near([0.2, 0])


def test_curves_repeats_and_joins_its_last_point_to_its_first():
    lfo = patch("c > out", c=module("Curves", RATE=2, ENABLE_SMOOTH=False, **HERTZ))
    played = play(drawing(lfo, [[0, 0, 0], [0.5, 1, 0]], bipolar=True))
    assert at(played, 0.0625, 0.25, 0.4375, 0.625) == near([-0.5, 1, -0.5, 0])


def test_slopes_follows_the_bar():
    played = play(drawing(patch("s > out", s="Slopes"), HILL), seconds=2.5)
    assert at(played, 0.2, 0.8, 2.2) == near([0.5, 0.75, 0.5])


def test_scrawl_is_in_tune_with_the_harmonics_of_its_drawing():
    square = [[0, 1, 0], [0.5, 1, 0], [0.5, 0, 0], [1, 0, 0]]
    played = play(drawing(patch("s > out", s="Scrawl"), square, bipolar=True))
    assert [amplitude_at(played, n * C3_HZ) for n in (1, 2, 3)] == near(
        [4 / np.pi, 0, 4 / np.pi / 3]
    )


@pytest.mark.parametrize(
    ("options", "expected"),
    [({"reflect": True}, [-0.75, 0.5]), ({"bipolar": True}, [0.75, 0.125]), ({}, [0, 0.5])],
)
def test_transfer_maps_its_input_through_the_curve(options, expected):
    shapers = (
        patch("x > t > out", x=module("Constant", VALUE=x), t="Transfer") for x in (-0.4, 0.1)
    )
    found = [play(drawing(each, HILL, **options), seconds=0.02)[-1] for each in shapers]
    assert found == near(expected)


def test_a_module_without_its_curve_is_refused():
    with pytest.raises(UnsupportedError, match="Scrawl needs a curve"):
        play(patch("s > out", s="Scrawl"))


def test_the_recorder_plays_back_what_came_while_it_recorded():
    recorder = patch(
        *("osc > tape > out", "gate > tape.REC", "gate > not > tape.PLAY"),
        osc=module("Sine", RETRIGGER=True),
        gate="Gate In",
        tape="Recorder",
        **{"not": "NOT"},
    )
    played = play(recorder, (0, 0.25, 69))
    assert not between(played, 0, 0.249).any()
    # A gate rises one step of 16 frames after its note starts.
    assert between(played, 0.25, 0.49) == near(
        np.sin(2 * np.pi * 440 * (np.arange(11_520) + 16) / 48_000)
    )
    assert not between(played, 0.501, 1).any()


def test_an_array_keeps_a_value_in_each_cell():
    array = patch(
        *("velocity > array > out", "gate > array.GATE_IN"),
        *("phase > array.WRITE_POS", "phase > array.READ_POS"),
        velocity="Velocity In",
        gate="Gate In",
        phase="Phase In",
        array=module("Array", COUNT=4),
    )
    played = play(array, (0.1, 0.1, 60, 127), (1.1, 0.1, 60, 32), seconds=4)
    assert at(played, 2.2, 2.7, 3.2, 3.7) == near([1, 0, 32 / 127, 0])


@pytest.mark.parametrize("pitch", [24, 60, 117])
def test_dome_gives_a_sines_magnitude_and_a_phase_that_runs_with_it(pitch):
    size = play(patch("osc > d.IN", "d.OUT3 > out", osc="Sine", d="Dome"), (0, 1, pitch))
    assert between(size, 0.5, 0.9) == near(1, 0.02)
    turns = play(patch("osc > d.IN", "d.OUT4 > out", osc="Sine", d="Dome"), (0, 1, pitch))
    step = np.diff(between(turns, 0.5, 0.9)) % 1
    assert step == pytest.approx(C3_HZ * 2 ** (pitch / 12 - 5) / 48_000, rel=0.08)


def test_the_frequency_shifter_moves_one_way():
    shifter = patch("osc > f > out", osc="Sine", f=module("Freq Shift+", RATE=40, CENTER=1))
    played = between(play(shifter), 0.2, 1)
    assert amplitude_at(played, C3_HZ + 40) == near(1)
    assert decibels(amplitude_at(played, C3_HZ - 40)) < -40


def test_zero_crossings_finds_the_pitch():
    tracker = patch("osc > z > out", osc="Sine", z="Zero Crossings")
    assert between(play(tracker, (0, 1, 84)), 0.1, 0.9) * 120 == near(24)


def test_a_phase_is_split_among_the_outputs():
    split = patch("phase > s", "s.OUT1 > out", phase="Phase In", s=module("Ø Split", N=4))
    assert at(play(split, seconds=1.5), 0.25, 0.625, 0.875, 1.25) == near([0, 0.25, 0.75, 0])


@pytest.mark.parametrize("name", ["Rasp", "Fizz", "Ripple"])
def test_a_character_filter_passes_what_is_under_its_cutoff(name):
    filtered = patch("osc > f > out", osc="Sine", f=module(name, CUTOFF=84, KEYTRACK=0))
    low, high = (np.ptp(play(filtered, (0, 1, key), seconds=0.2)[4800:]) for key in (48, 120))
    assert low > 1.5 > 20 * high


def test_bite_is_periodic_at_its_note_while_synced():
    played = play(patch("b > out", b="Bite"), (0, 1, 48))
    harmonic = strongest_hz(played) / (C3_HZ / 2)
    assert abs(cents(harmonic, round(harmonic))) < 1


@pytest.mark.parametrize(
    ("name", "values", "source", "expected"),
    [
        ("Macro-4", {"V1": 0.1, "V3": 0.3}, "S3", 0.3),
        ("XY", {"X": 0.2, "Y": 0.7}, "SOURCE_Y", 0.7),
        ("Vector-8", {"X": 0.5, "Y": -0.5}, "BR", 0.25),
        ("Vector-8", {"X": 0.5, "Y": -0.5}, "T", 0),
    ],
)
def test_a_modulator_with_several_knobs_moves_by_the_right_one(name, values, source, expected):
    assert play(modulated(name, values, source), seconds=0.02)[-1] == near(expected)


@pytest.mark.parametrize(
    ("name", "values", "source", "expected"),
    [
        ("Curves", {"RATE": 0, "TIMEBASE": 0}, "SOURCE", [0.5, 0.75, 0.5]),
        ("Curves", {"RATE": np.log10(2), "TIMEBASE": 4}, "SOURCE", [0.5, 0.75, 0.5]),
        ("Segments", {"RATE": 0, "TIMEBASE": -2, "DEPTH": 0.5}, "SOURCE", [0.25, 0.375, 0]),
        ("ParSeq-8", {"RATE": 0, "TIMEBASE": 0, "STEPS": 3, "DEPTH2": 0.4}, "STEP2", [0, 0, 0.4]),
        ("Audio Sidechain", {}, "OUT", [0, 0, 0]),
        ("Note Sidechain", {}, "EG", [0, 0, 0]),
    ],
)
def test_a_modulator_that_runs_in_time(name, values, source, expected):
    moved = modulated(name, values, source, curve=DrawnCurve(points=HILL))
    assert at(play(moved, seconds=1.2), 0.1, 0.4, 1.1) == near(expected)


def test_pitch_class_is_a_key_in_an_octave():
    fixed = patch("p > out", p=module("Pitch Class", KEY="D", OCTAVE="4"))
    assert play(fixed, seconds=0.02)[-1] * 120 == near(14)


def test_shred_folds_what_passes_full_scale():
    folder = patch("x > s > out", x=module("Constant", VALUE=1.25), s="Shred")
    assert play(folder, seconds=0.02)[-1] == near(0.75)


@pytest.mark.parametrize(
    ("mixer", "expected"),
    [
        (module("Voice Stack Tog", ENABLE_2=False), 2),
        (module("Voice Stack Mix", LEVEL_3=0.5), 2.125),
    ],
)
def test_each_stacked_voice_has_its_own_level(mixer, expected):
    one = module("Constant", VALUE=1)
    stack = patch("x > m > out", x=one, m=mixer, voice={"voice_stacking": 3})
    assert play(stack, seconds=0.02)[-1] == near(expected)


def test_a_wavetable_lfo_reads_its_cycle_at_its_rate():
    lfo = patch("osc > out", osc=module("Wavetable LFO", RATE=2, BIPOLAR=True, **HERTZ))
    played = play(with_wavetable(lfo, np.sin(2 * np.pi * np.arange(2048) / 2048)))
    assert at(played, 0.125, 0.25, 0.875) == near([1, 0, -1])
