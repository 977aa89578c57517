"""A numeric check of every module's model, each of which a pass-through would fail."""

import math

import numpy as np
import pytest

from tests.render.studio import (
    C3_HZ,
    amplitude_at,
    at,
    between,
    decibels,
    modulated,
    module,
    patch,
    play,
    play_stereo,
    rising_edges,
    rms_db,
    spectrum,
    strongest_hz,
    with_wavetable,
)
from tests.render.test_drawn_and_recorded import CHECKED
from tonewire.render.modules import MODELS

M = module
ST = 1 / 120

# A module, the steady inputs by port, and the outputs by port; a pair is left and right.
STEADY = [
    (M("Constant", VALUE=3.5), {}, 3.5),
    (M("Add"), {"IN": 0.5, "IN2": 0.2}, 0.7),
    (M("Subtract"), {"IN": 0.5, "IN2": 0.2}, 0.3),
    (M("Multiply"), {"IN": 0.5, "IN2": 0.2}, 0.1),
    (M("Divide"), {"IN": 0.5, "IN2": 0.2}, 2.5),
    (M("Divide"), {"IN": 0.5, "IN2": 0}, 0),
    (M("Sum"), {"IN": 1, "IN2": 2, "IN7": 4}, 7),
    (M("Product"), {"IN": 2, "IN2": 3, "IN8": 4}, 24),
    (M("Abs"), -0.4, {"OUT": 0.4, "SIGN": -1}),
    (M("Floor"), -1.3, {"OUT": -2, "REMAINDER": 0.7}),
    (M("Ceil"), 1.3, {"OUT": 2}),
    (M("Round"), 1.6, {"OUT": 2}),
    (M("Quantize"), {"IN": 0.7, "MOD_IN": 0.25}, 0.75),
    (M("MinMax"), {"IN": 0.2, "IN2": 0.6}, {"OUT": 0.6, "OUT2": 0.2}),
    (M("Reciprocal"), 4, 0.25),
    (M("Power"), {"IN": 2, "IN2": 2.5}, 2**2.5),
    (M("Exponents", EXPONENT=3), -2, -8),
    (M("Roots", DEGREE=3), 27, 3),
    (M("Exp"), 2, math.exp(2)),
    (M("Log", BASE="10"), 1000, 3),
    (M("Lin → dB"), 0.1, -20),
    (M("dB → Lin"), -40, 0.01),
    (M("Value", VALUE=0.3, STEREOIZE=True), {}, (0.3, -0.3)),
    (M("XY", X=0.2, Y=-0.4), {}, {"OUT": 0.2, "OUT2": -0.4}),
    (M("Level", LEVEL=0.5), {}, 0.125),
    (M("Attenuate", VALUE=0.25), 2, 0.5),
    (M("Amplify", VALUE=2), 0.1, 0.8),
    (M("Gain - dB", GAIN=-20), 2, 0.2),
    (M("Gain - Vol", DRIVE=0.5), 2, 0.25),
    (M("LR Gain", LEFT=0.5, RIGHT=-2), 0.2, (0.1, -0.4)),
    (M("Pan", PAN=1), 1, (0, 2**0.5)),
    (M("Bias", VALUE=0.25), 0.5, 0.75),
    (M("Invert", STEREONESS="Right"), 0.5, (0.5, -0.5)),
    (M("Bi → Uni"), -0.5, 0.25),
    (M("Uni → Bi"), 0.25, -0.5),
    (M("Value Scaler", LOW=0.2, HIGH=0.6), 0.25, 0.3),
    (M("Level Scaler"), 0.5, 10**-0.5),
    (M("AM/RM", DEPTH=0.5), {"IN": 0.8, "IN2": -0.5}, 0.2),
    (M("Bend", BEND=0.25), -0.5, -2 / 3),
    (M("Pinch", BEND=0.25), 0.75, 5 / 6),
    (
        M("Mixer", LEVEL_1=0.5, PAN_2=-1, ENABLE_3=False),
        {"IN": 8, "IN2": 1, "IN3": 9},
        (1 + 2**0.5, 1),
    ),
    (M("Mixer", SOLO_2=True), {"IN": 8, "IN2": 1}, 1),
    (M("Blend", DEPTH=0.25), {"IN": 1, "IN2": 5}, 2),
    (M("Blend", MODE="Equal Power"), {"IN": 1, "IN2": 1}, 2**0.5),
    (M("Select In"), {"IN": 1, "IN2": 5, "SEL": 0.5}, 5),
    (M("Select Out"), {"IN": 3, "SEL": 1}, {"OUT": 0, "OUT2": 3}),
    (M("Toggle In", VALUE=True), {"IN": 1, "IN2": 5}, 5),
    (M("Toggle Out", VALUE=True), 3, {"OUT": 0, "OUT2": 3}),
    (M("Toggle", VALUE=False), 3, 0),
    (M("Merge", COUNT=3), {"MOD_IN": 0.75, "IN": 1, "IN2": 2, "IN3": 6}, 4),
    (M("Merge", COUNT=3, INTERPOLATION="Nearest"), {"MOD_IN": 2 / 3, "IN2": 2, "IN3": 6}, 6),
    (M("Split"), {"MOD_IN": 0.25, "IN": 4}, {"OUT": 3, "OUT2": 1}),
    (M("Stereo Merge"), {"IN": 1, "IN2": 2, "IN3": 4, "IN4": 8}, (13, -2)),
    (M("Stereo Split"), (0.5, 0.1), {"OUT": 0.5, "OUT2": 0.1, "OUT3": 0.3, "OUT4": 0.2}),
    (M("Stereo Width", WIDTH=0.5), (0.5, 0.1), (0.4, 0.2)),
    (M("="), {"IN": 0.3, "IN2": 0.30001}, 1),
    (M("=", EXACT=True), {"IN": 0.3, "IN2": 0.30001}, 0),
    (M("≠"), {"IN": 0.3, "IN2": 0.4}, 1),
    (M("≥"), {"IN": 0.25, "IN2": 0.25}, 1),
    (M("≤"), {"IN": 0.3, "IN2": 0.25}, 0),
    (M(">"), {"IN": 0.25, "IN2": 0.25}, 0),
    (M("<"), {"IN": 0.2, "IN2": 0.25}, 1),
    (M("NOT"), 0.49, 1),
    *(
        (M(name), {"IN": a, "IN2": b}, int(result))
        for name, truth in {
            "AND": "001",
            "OR": "011",
            "XOR": "010",
            "NAND": "110",
            "NOR": "100",
            "XNOR": "101",
        }.items()
        for (a, b), result in zip([(0.4, 0.1), (0.4, 0.5), (0.7, 0.9)], truth, strict=True)
    ),
    (M("Button", VALUE=True), {}, 1),
    (M("Trigger"), 0.7, 1),
    (M("Pitch", VALUE=-23), {}, -23 * ST),
    (M("Transpose", VALUE=7), 0.1, 19 * ST),
    (M("Octaver", OCTAVE="-2"), 0.05, -0.15),
    (M("Ratio", NUMERATOR=4), {"PITCH_IN": 0.1}, 0.3),
    (M("Pitch Buss", VALUE=12, AMOUNT2=24, THRU3=True), {"IN": 0.1, "IN2": 0.5, "IN3": 0.05}, 0.35),
    (M("Pitch Scaler", LOW=-12, HIGH=36), 0.5, 0.1),
    (M("Pitch Quantize"), -9 * ST, -12 * ST),
    (M("Pitch Quantize"), 23 * ST, 24 * ST),
    (M("Pitch Quantize", DISTRIBUTION="Uniform"), 4.5 * ST, 7 * ST),
    (M("by Semitone"), 2.6 * ST, 3 * ST),
    (M("by Scale"), 6.2 * ST, 7 * ST),
    (M("Scale Steps", STEPS=-2), 2 * ST, -1 * ST),
    (M("Root Key", OCTAVE="1"), {}, -0.2),
    (M("Pitch → Freq", UNIT="Kilohertz"), 9 * ST, 0.44),
    (M("Freq → Pitch"), 880, 21 * ST),
    (M("Pitch → Ø"), 15 * ST, 0.25),
    (M("Ø Wrap"), -1.25, 0.75),
    (M("Ø Shift", SHIFT=0.5), 0.75, 0.25),
    (M("Ø Reverse"), 0.2, 0.8),
    (M("Ø Bend", BEND=-0.25), 0.5, 1 / 3),
    (M("Ø Pinch", BEND=0.25), 0.25, 1 / 6),
    (M("Ø Skew", SKEW=0.2), 0.6, 0.75),
    (M("Ø Sync", SYNC=12), 0.6, 0.2),
    (M("Ø Mirror"), 0.6, 0.8),
    (M("Ø Formant", SYNC=12), 0.4, 0.3),
    (M("Ø Sinemod", AMOUNT=1), 0.25, 0.409),
    (M("Ø Sine"), 1 / 12, 0.5),
    (M("Ø Triangle"), 0.625, -0.5),
    (M("Ø Window"), 0.5, 1),
    (M("Ø Saw"), 0.25, -0.499),
    (M("Ø Pulse", PULSE_WIDTH=0.2), 0.3, -1),
    (M("Distortion", DRIVE=20), 0.1, 0.778),
    (M("Hard Clip", DRIVE=20), -0.5, -1),
    (M("Wavefolder", DRIVE=20), 0.15, 0.5),
    (M("Howl", DRIVE=40), 1, math.sin(2 * math.pi * 0.55)),
    (M("Heat", DRIVE=20), 0.3, 0.9375),
    (M("Push", DRIVE=20), 0.5, 1),
    (M("Soar", DRIVE=20), -0.1, -0.625),
    (M("Saturator", OUTPUT=-6.0206), 5, 0.5),
    (M("Clip", LEVEL=-20), 0.5, 0.1),
    (M("Quantizer", STEP_SIZE=-20), 0.27, 0.3),
    (M("Chebyshev", ORDER=5), math.cos(0.5), math.cos(2.5)),
    (M("Chebyshev", ORDER=2, NO_DC=True), 0.3, 0.18),
    (M("Rectifier", NEGATIVE=-0.5), -0.8, 0.4),
    (M("Curve", BEND=0), 0.25, 0.4375),
    (M("Transport Playing"), {}, 1),
    (M("Keys Held"), {}, 1),
    (M("Gate In"), {}, 1),
    (M("Pitch In"), {}, 0.1),
    (M("Velocity In"), {}, 64 / 127),
    (M("Note In"), {}, {"GATE_OUT": 1, "PITCH_OUT": 0.1, "VELOCITY_OUT": 64 / 127}),
    (M("Key On", MIDI_KEY=72), {}, 1),
    (M("Key On", MIDI_KEY=71), {}, 0),
    (M("Velo Mult", DEPTH=0.5), 2, 1 + (64 / 127) ** 2),
    (M("Gain In"), {}, 0.5),
    *((M(name), {}, 0) for name in ("Pressure In", "Timbre In", "Pan In", "CC In")),
    *((M(name), {}, 0) for name in ("Audio In", "Audio Sidechain")),
    (M("VU Meter"), 0.3, 0.3),
    (M("Oscilloscope"), {"IN": 0.3, "IN2": 0.4}, {"OUT": 0.3, "OUT2": 0.4}),
]


def name_of(case):
    return case[0] if isinstance(case, tuple) and isinstance(case[0], str) else ""


@pytest.mark.parametrize("moving", [False, True], ids=["folded", "run"])
@pytest.mark.parametrize(("unit", "inputs", "outputs"), STEADY, ids=name_of)
def test_steady_inputs_give_the_stated_outputs(unit, inputs, outputs, moving):
    # A phasor at 0 Hz is a zero that the renderer cannot fold away.
    modules, chains = {"unit": unit, "still": M("Phasor", NUMERATOR=0, RETRIGGER=True)}, []
    for port, value in (inputs if isinstance(inputs, dict) else {"IN": inputs}).items():
        left, right = value if isinstance(value, tuple) else (1, 1)
        level = 1 if isinstance(value, tuple) else value
        modules |= {f"c{port}": M("Constant", VALUE=level), f"a{port}": "Add"}
        modules |= {f"s{port}": M("LR Gain", LEFT=left, RIGHT=right)}
        chains += [f"c{port} > a{port} > s{port} > unit.{port}"]
        chains += [f"still > a{port}.IN2"] * moving
    for port, expected in (outputs if isinstance(outputs, dict) else {"OUT": outputs}).items():
        audio = play_stereo(
            patch(*chains, f"unit.{port} > out", **modules), (0, 1, 72, 64), seconds=0.02
        )
        assert audio[-1] == pytest.approx(np.broadcast_to(expected, 2), abs=6e-4, rel=1e-4)


def hertz(rate, wave="Pulse", **values):
    return M("LFO", WAVE=wave, TIMEBASE="Hertz", RATE=rate, **values)


RAMP = M("Clock", RATE=1)
DATA = [0.1, 0.4, -0.2, 0.9]
# A module, its sources by port, and its output at times in seconds. A bar lasts two.
TIMED = [
    (hertz(2, "Triangle"), {}, {0.125: 0.5, 0.25: 1, 0.45: 0.2}),
    (hertz(1, "Sine", BIPOLAR=True, PHASE=90), {}, {0.001: 1, 0.25: 0, 0.5: -1}),
    (hertz(1, SKEW=0.25), {}, {0.2: 1, 0.3: 0, 1.1: 1}),
    (M("LFO", TIMEBASE="Dotted 8th note"), {}, {0.1875: 1, 0.375: 0}),
    (M("Clock", RATE=2), {}, {0.1: 0.2, 0.9: 0.8}),
    (M("Phase In"), {}, {0.5: 0.25, 1.5: 0.75}),
    (M("Transport", LENGTH=3, TIMEBASE="8th"), {}, {0.25: 1 / 3, 1.25: 2 / 3}),
    (M("Phasor", KEYTRACK=False, DENOMINATOR=99, RETRIGGER=True), {}, {0.1: 26.16 / 99}),
    (M("Triggers", STEPS=4), {}, {0.1: 1, 0.3: 0, 0.6: 1}),
    (M("Gates", steps=[1, 0, 1, 1]), {}, {0.4: 1, 0.6: 0, 1.4: 1, 1.6: 1}),
    (M("Gates", steps=[1, 0, 1, 1], MODE="Pulse"), {}, {0.1: 1, 0.4: 0, 1.1: 1, 1.4: 0}),
    (M("Pitches", steps=DATA), {}, {0.4: 0.1, 0.6: 0.4, 1.2: -0.2, 1.9: 0.9}),
    (M("Steps", steps=DATA, DEVICE_PHASE=False), {"PHASE_IN": RAMP}, {0.3: 0.4, 1.1: 0.1}),
    (M("Steps", steps=DATA, INTERPOLATION=True), {}, {0.25: 0.25, 1.75: 0.5}),
    (M("Probabilities", steps=[1, 0, 1, 0]), {}, {0.1: 1, 0.6: 0, 1.1: 1, 1.6: 0}),
    (M("Gate Length", LENGTH="100 ms"), {"IN": hertz(1)}, {0.099: 1, 0.102: 0, 1.05: 1}),
    (M("Gate Repeat", RATE="100 ms"), {"IN": hertz(1)}, {0.02: 1, 0.07: 0, 0.12: 1, 0.62: 0}),
    (M("Logic Delay", DELAY="100 ms"), {"IN": hertz(1)}, {1.09: 0, 1.11: 1, 1.51: 0}),
    (M("Logic Delay", DELAY="100 ms", MODE="↓"), {"IN": hertz(1)}, {0.01: 1, 0.59: 1, 0.61: 0}),
    (M("Clock Divide", STEPS=3), {"IN": hertz(4)}, {0.1: 1, 0.35: 0, 0.6: 0, 0.85: 1}),
    (
        M("Clock Quantize", TRIGGER=True),
        {"IN": hertz(1, SKEW=0.05, PHASE=-108), "GATE_IN": hertz(2)},
        {0.32: 0, 0.55: 1, 0.8: 0, 1.05: 0},
    ),
    (M("Latch"), {"IN": hertz(2)}, {0.4: 1, 0.6: 0, 1.4: 1}),
    (
        M("Latch"),
        {"SET_IN": hertz(1), "RESET_IN": hertz(1, PHASE=-252, SKEW=0.1)},
        {0.6: 1, 0.8: 0, 1.1: 1},
    ),
    (M("Sample / Hold"), {"IN": RAMP, "GATE_IN": hertz(4)}, {0.3: 0.25, 0.7: 0.5}),
    (M("Hold"), {"IN": RAMP, "GATE_IN": hertz(2)}, {0.4: 0.4, 0.7: 0.5}),
    (M("Shift Register"), {"IN": RAMP, "GATE_IN": hertz(4)}, {"OUT2": {0.6: 0.25, 0.8: 0.5}}),
    (M("Ø Counter", STEPS=4), {"GATE_IN": hertz(4)}, {0.1: 0, 0.3: 0.25, 0.8: 0.75, 1.1: 0}),
    (M("Ø Scaler", NUMERATOR=1, DENOMINATOR=4), {"IN": RAMP}, {0.8: 0.2, 1.6: 0.4}),
    (M("Ø Reset"), {"IN": RAMP, "GATE_IN": hertz(4)}, {0.35: 0.1, 0.95: 0.2}),
    (M("Ø Lag", RATE="100 ms"), {"IN": RAMP}, {0.9: 0.8, 1.05: 0.95}),
    (M("Lag", TIME="100 ms"), {"IN": hertz(1)}, {0.1: 0.632, 0.6: 0.365}),
    (M("Average", TIME="100 ms"), {"IN": hertz(1)}, {0.1: 0.632}),
    (M("Slope ↗", TIME="100 ms"), {"IN": hertz(1)}, {0.1: 0.632, 0.51: 0}),
    (M("Slope ↘", TIME="100 ms"), {"IN": hertz(1)}, {0.01: 1, 0.6: 0.368}),
    (M("Follower", TIME="200 ms"), {"IN": "Sine"}, {1.9: 2 / math.pi}),
    (M("Follower", TIME="200 ms", RMS=True), {"IN": "Sine"}, {1.9: 0.5**0.5}),
    (M("Follower RF", ATTACK="1 ms", DECAY="100 ms"), {"IN": hertz(1)}, {0.1: 1, 0.6: 0.368}),
    (M("Delay", TIME="250 ms"), {"IN": RAMP}, {0.2: 0, 0.75: 0.5}),
    (M("Long Delay", STEPS="3"), {"IN": RAMP}, {0.3: 0, 0.875: 0.5}),
    (
        M("Mod Delay", STEPS="2", FEEDBACK=0.5),
        {"IN": hertz(0.5, SKEW=0.05)},
        {0.05: 0, 0.3: 0.996, 0.55: 0.49, 0.8: 0.243},
    ),
    (
        M("All-pass Delay", TIME="250 ms", GAIN=0.5),
        {"IN": hertz(0.5, SKEW=0.05)},
        {0.05: -0.5, 0.3: 0.75, 0.55: 0.375},
    ),
    (M("ADSR", SUSTAIN=0.3, DECAY=0.3), {}, {"BIASED_OUT": {0.0109: 0.7, 1: 0}}),
]


@pytest.mark.parametrize(("unit", "sources", "outputs"), TIMED, ids=name_of)
def test_outputs_arrive_at_the_stated_times(unit, sources, outputs):
    port, expected = next(iter(outputs.items()))
    if not isinstance(port, str):
        port, expected = "OUT", outputs
    chains = [f"from{target} > unit.{target}" for target in sources]
    modules = {f"from{target}": source for target, source in sources.items()}
    audio = play(patch(*chains, f"unit.{port} > out", unit=unit, **modules), seconds=2)
    assert at(audio, *expected) == pytest.approx(list(expected.values()), abs=0.012)


def tuned(kind, **values):
    return M(kind, CUTOFF="1 kHz", KEYTRACK=0, **values)


# A filter and its gain in decibels by frequency.
RESPONSES = [
    (M("Low-pass", CUTOFF="1 kHz"), {100: 0, 1000: -3, 4000: -12.5}),
    (M("Low-pass", CUTOFF="200 Hz", POLES=5), {100: 0, 200: -3, 400: -30.1}),
    (M("High-pass", CUTOFF="8 kHz", POLES=2), {1000: -37.8, 8000: -3, 16000: 0}),
    (tuned("SVF", RESONANCE=0.2929), {100: 0, 1000: -3, 2000: -12.4}),
    (tuned("SVF", RESONANCE=0.9), {100: 0.1, 1000: 14}),
    (tuned("SVF", RESONANCE=0.5, TYPE="Band-pass"), {100: -20, 1000: 0}),
    (tuned("SVF", RESONANCE=0.5, TYPE="High-pass"), {100: -40, 1000: 0, 10000: 0}),
    (tuned("SVF", RESONANCE=0.5, TYPE="Notch"), {100: 0, 900: -13.7, 10000: 0}),
    (M("SVF", CUTOFF="500 Hz", RESONANCE=0.9), {1000: 14}),
    (tuned("Low-pass LD", RESONANCE=0, POLES="24"), {50: 0, 1000: -12, 4000: -50}),
    (tuned("Low-pass LD", RESONANCE=0, POLES="6", DRIVE=0.5), {50: -18.1, 1000: -21.1}),
    (tuned("Low-pass MG", RESONANCE=0.75), {20: -4.1, 1000: 8}),
    (tuned("XP", RESONANCE=0, FILTER_TYPE=6), {100: -40.1, 1000: -6}),
    (tuned("XP", RESONANCE=0, FILTER_TYPE=8), {100: -28.1, 1000: 0}),
    (tuned("Sallen-Key", RESONANCE=0), {250: 0, 1000: -3, 2000: -24.3}),
    (tuned("Sallen-Key", RESONANCE=0.5, POLES=12), {100: -39.9, 1000: 3}),
    (tuned("Sallen-Key", RESONANCE=0, POLES=8), {1000: 0, 100: -40}),
    (M("Crossover-2", CUTOFF="1 kHz"), {500: -24.6, 1000: -6, 8000: 0}),
    (M("Crossover-3", CUTOFF="200 Hz"), {50: 0, 200: -6, 400: -24.6}),
    (M("Phaser+", AMOUNT=0, CENTER=0.5), {20: 0, 1046.5 * 2**1.25 * 1.01: -36}),
    (M("Flanger+", DEPTH=0, FEEDBACK=0), {375: 0, 187.5 * 0.9: -16.1}),
    (tuned("Comb", DECAY="6.9 ms", DAMPING=1), {1000: 4, 1500: -2.7}),
    (tuned("Comb", DECAY="6.9 ms", DAMPING=1, POLARITY="Negative"), {1000: 8.1, 2000: -4.1}),
]


def through(unit, tone_hz):
    """A quiet tone as it goes in and as it comes out, with the key an octave above C3."""
    chains = "hertz > pitch > tone.PITCH_IN > quiet > unit.IN", "unit.OUT > sides.IN2 > out"
    probe = patch(
        *chains,
        "quiet > sides",
        hertz=M("Constant", VALUE=tone_hz),
        pitch="Freq → Pitch",
        tone=M("Sine", KEYTRACK=False, PITCH_MOD=1),
        quiet=M("Attenuate", VALUE=0.01),
        unit=unit,
        sides="Stereo Merge",
    )
    return between(play_stereo(probe, (0, 1, 72), seconds=0.6), 0.1, 0.6).T


@pytest.mark.parametrize(("unit", "gains_db"), RESPONSES, ids=name_of)
def test_a_filter_has_the_stated_response(unit, gains_db):
    for tone_hz, expected in gains_db.items():
        dry, wet = (amplitude_at(side, tone_hz) for side in through(unit, tone_hz))
        assert decibels(wet / dry) == pytest.approx(expected, abs=0.25 + abs(expected) / 25)


def test_an_all_pass_turns_the_phase_at_its_cutoff_and_keeps_the_level():
    dry, wet = through(M("All-pass", CUTOFF="1 kHz", POLES=2), 1000)
    assert wet == pytest.approx(-dry, abs=1e-5)


def test_cutoff_modulation_is_in_semitones():
    swept = patch(
        "half > filter.MOD_IN > out",
        half=M("Constant", VALUE=0.5),
        filter=tuned("Low-pass MG", RESONANCE=1.1, CUTOFF_MOD="24 st"),
    )
    # With nothing at its input, a ladder past full resonance sings at its cutoff.
    assert strongest_hz(between(play(swept), 0.5, 1)) == pytest.approx(2000, rel=0.003)


@pytest.mark.parametrize(("position", "first_hz", "second_hz"), [(-1, 780, 1300), (0, 270, 2290)])
def test_vowels_move_their_formants(position, first_hz, second_hz):
    mouth = M("Vowels", PROFILE="Men 1", VOWEL_1="a", VOWEL=position)
    buzz = patch(
        "osc > mouth > out",
        osc=M("Pulse", TIMBRE=0.004, KEYTRACK=False, DENOMINATOR=12),
        mouth=mouth,
    )
    frequencies, levels = spectrum(play(buzz))
    for formant in (first_hz, second_hz):
        near = abs(np.log(frequencies + 1) - np.log(formant)) < 0.2
        assert frequencies[near][levels[near].argmax()] == pytest.approx(formant, rel=0.06)


def test_a_front_vowel_has_the_strong_upper_formants_that_tell_it_from_a_back_one():
    def upper_db(vowel):
        mouth = M("Vowels", PROFILE="Men 1", VOWEL_3=vowel)
        hertz, levels = spectrum(play(patch("osc > m > out", osc="Sawtooth", m=mouth), (0, 2, 45)))
        return decibels(levels[hertz > 2000].max() / levels.max())

    assert upper_db("i") > max(-30, upper_db("u") + 15)


SAW, SQUARE = 2 / math.pi, 4 / math.pi
# An oscillator and its amplitude by multiple of C3's frequency.
WAVES = [
    (M("Sine"), {1: 1, 2: 0, 3: 0}),
    (M("Sine", PITCH=12, NUMERATOR=3, DENOMINATOR=4), {1.5: 1}),
    (M("Sine", DETUNE=3), {1 + 27 / C3_HZ: 1}),
    (M("Sine", TIMBRE=0.1), {2: 0.32}),
    (M("Sine", WRAP=24), {1: 0.13, 3: 0.86}),
    (M("Triangle"), {1: 8 / math.pi**2, 2: 0, 3: 8 / 9 / math.pi**2}),
    (M("Sawtooth"), {1: SAW, 2: SAW / 2, 3: SAW / 3}),
    (M("Sawtooth", TIMBRE=0), {1: SQUARE, 2: 0}),
    (M("Sawtooth", WRAP=12), {1: 0, 2: SAW}),
    (M("Pulse"), {1: SQUARE, 2: 0, 3: SQUARE / 3}),
    (M("Pulse", TIMBRE=1 / 3), {2: SQUARE * 0.433, 3: 0}),
    (M("Union", SAW=0.5, PULSE=0.5), {1: (SAW + SQUARE) / 2, 2: SAW / 4}),
    (M("Sub", WAVEFORM="Sine"), {0.5: 1, 1: 0}),
    (M("Sub", OCTAVE="-2"), {0.25: SQUARE * 0.707, 1: 0}),
    (M("Phase-1"), {1: 1, 2: 0}),
    (M("Phase-1", FORMANT=3), {1: 0, 3: 1}),
    (M("Phase-1", TIMBRE=0.8), {2: 0.32}),
    (M("Phase-1", FEEDBACK=0.7), {1: 0.97, 2: 0.24}),
]


@pytest.mark.parametrize(("unit", "partials"), WAVES, ids=name_of)
def test_an_oscillator_has_the_stated_partials(unit, partials):
    audio = play(patch("osc > out", osc=unit), seconds=0.5)
    heard = [amplitude_at(audio, multiple * C3_HZ) for multiple in partials]
    assert heard == pytest.approx(list(partials.values()), abs=0.03)


def test_phase_modulation_makes_bessel_sidebands():
    index = 2.405  # The carrier's first null.
    pair = patch(
        "modulator > carrier.PHASE_IN > out",
        modulator="Sine",
        carrier=M("Sine", NUMERATOR=12, PHASE_MOD=(index / 2 / math.pi) ** (1 / 3)),
    )
    audio = play(pair)
    heard = [amplitude_at(audio, multiple * C3_HZ) for multiple in (12, 13, 10)]
    assert heard == pytest.approx([0, 0.519, 0.432], abs=0.005)


def test_stereo_detune_is_opposite_on_the_two_sides():
    left, right = play_stereo(patch("osc > out", osc=M("Sine", STEREO=True, DETUNE=2))).T
    assert [strongest_hz(left), strongest_hz(right)] == pytest.approx([C3_HZ + 8, C3_HZ - 8], 1e-4)


def test_a_swarm_is_eight_detuned_waves():
    swarm = patch("osc > out", osc=M("Swarm", WAVEFORM="Sine", SPREAD=1, PITCH=24))
    frequencies, levels = spectrum(play(swarm), padding=4)
    tops = (levels[1:-1] > np.maximum(levels[:-2], levels[2:])) & (levels[1:-1] > 0.3)
    semitones = 12 * np.log2(frequencies[1:-1][tops] / (4 * C3_HZ))
    assert len(semitones) == 8
    assert semitones[[0, -1]] == pytest.approx([-2, 2], abs=0.1)


@pytest.mark.parametrize(("kind", "slope_db", "level_db"), [("White", 3, -4.8), ("Pink", 0, 1.5)])
def test_noise_has_its_colour(kind, slope_db, level_db):
    left, right = play_stereo(patch("n > out", n=M("Noise", TYPE=kind, STEREO=True)), seconds=8).T
    power = abs(np.fft.rfft(left)) ** 2
    octaves = [10 * np.log10(power[800 << n : 1600 << n].sum()) for n in range(7)]
    assert np.diff(octaves) == pytest.approx([slope_db] * 6, abs=1)
    assert abs(np.corrcoef(left, right)[0, 1]) < 0.05
    assert rms_db(left) == pytest.approx(level_db, abs=0.5)


def test_a_chorus_adds_a_copy_that_drifts_in_opposite_ways():
    chorus = patch(
        "osc > fx > out", osc=M("Sine", PITCH=48), fx=M("Chorus+", MIX=1, RATE=0.5, DEPTH=1)
    )
    sides = between(play_stereo(chorus), 0.05, 0.45).T
    # The delay moves 8 ms in half a second.
    assert [strongest_hz(side) / 16 / C3_HZ for side in sides] == pytest.approx(
        [0.984, 1.016], 1e-4
    )


def test_a_pitch_shift_moves_a_tone_to_within_a_grain_of_its_interval():
    shifted = patch("osc > fx > out", osc=M("Sine", PITCH=24), fx=M("Pitch Shift", PITCH=7))
    heard = strongest_hz(between(play(shifted), 0.3, 1))
    assert heard == pytest.approx(4 * C3_HZ * 2 ** (7 / 12), abs=5.5)


def test_a_diode_adds_even_harmonics_without_an_offset():
    audio = between(play(patch("osc > fx > out", osc="Sine", fx="Diode")), 0.5, 1)
    assert amplitude_at(audio, 2 * C3_HZ) > 0.05
    assert abs(audio.mean()) < 0.005


@pytest.mark.parametrize(
    ("unit", "chain"),
    [
        ("Dice", "clock > unit > out"),
        (M("S/H LFO", TIMEBASE="Hertz", RATE=20, SMOOTH=0), "unit > out"),
    ],
    ids=["Dice", "S/H LFO"],
)
def test_random_steps_are_held_and_evenly_spread(unit, chain):
    steps = play(patch(chain, clock=hertz(20), unit=unit), seconds=20).reshape(400, -1)[:, 50:-50]
    assert np.ptp(steps, axis=1).max() == 0
    assert np.histogram(steps[:, 0], bins=4, range=(0, 1))[0] == pytest.approx([100] * 4, abs=30)


def test_chance_lets_its_share_of_gates_through():
    gates = patch("clock > some > out", clock=hertz(20), some=M("Chance", PROBABILITY=0.25))
    assert len(rising_edges(play(gates, seconds=20))) == pytest.approx(100, abs=25)


@pytest.mark.parametrize(("mode", "peak"), [("Hard", 2), ("Soft", 1.98), ("Off", 5)])
def test_the_output_clips_as_it_is_set(mode, peak):
    loud = patch("five > out", five=M("Constant", VALUE=5), out=M("Audio Out", CLIP_MODE=mode))
    assert play(loud).max() == pytest.approx(peak, abs=0.03)


def test_a_modulator_out_moves_a_parameter_by_its_input():
    routed = patch(
        "half > send",
        "value > out",
        half=M("Constant", VALUE=0.5),
        send="Modulator Out",
        value="Value",
        routes=[("send", "value.VALUE", -0.6)],
    )
    assert play(routed)[-1] == pytest.approx(-0.3)


# A modulator, its stored values, its source, and that source by time, on C4 at half velocity.
MODULATORS = [
    ("Macro", {"VALUE": 0.4}, "SOURCE", {0.5: 0.4}),
    ("Button", {"VALUE": False, "BIPOLAR": True}, "SOURCE", {0.5: -1}),
    ("Buttons", {"VBB": True}, "SB", {0.5: 1}),
    ("Steps", {"STEPS": 3, "TIMEBASE": 5, "DEPTH": 0.5}, "SOURCE", {0.3: 0.2, 0.8: 0.05}),
    ("LFO", {"RATE": math.log10(2), "BIPOLAR": True}, "LFO", {0.125: 1, 0.375: -1}),
    ("Classic LFO", {"DEPTH": 0.5}, "LFO", {0.25: 0.5, 0.75: 0}),
    ("Vibrato", {"RATE": 5, "MODE": 2, "DEPTH": 1, "FADE_IN": 1}, "LFO", {0.25: 0.25, 0.85: 0.85}),
    ("ADSR", {"ATTACK": 0.5, "DECAY": 0.5, "SUSTAIN": 0.3}, "EG", {0.125: 1, 0.3: 0.3}),
    ("Keytrack", {"SPREAD": 48}, "KEYTRACK", {0.5: 0.25}),
    ("Pitch-12", {"AMOUNT": 0.7}, "PITCH0", {0.5: 0.7}),
    ("Polynom", {"IN": 0.5, "X0": 0.1, "X2": 2}, "OUT", {0.5: 0.6}),
    ("Expressions", {}, "VELOCITY", {0.5: 64 / 127}),
    ("MIDI", {"CC": 74}, "OUT", {0.5: 0}),
    ("Stack Spread", {"DISTRIBUTION_TYPE": 4, "VOICE_STACK_MAP_1": 0.3}, "SOURCE", {0.5: 0.3}),
    ("Voice Stack", {}, "STACK_1", {0.5: 1}),
    ("Voice Control", {}, "STACK_2", {0.5: 0}),
]


@pytest.mark.parametrize(
    ("name", "values", "source", "expected"),
    MODULATORS,
    ids=lambda x: x if isinstance(x, str) else "",
)
def test_a_modulator_moves_its_target(name, values, source, expected):
    audio = play(modulated(name, values, source, arrays={"DATA": DATA}), (0, 1, 72, 64))
    assert at(audio, *expected) == pytest.approx(list(expected.values()), abs=0.012)


def test_the_random_modulator_glides_within_its_amount():
    audio = play(modulated("Random", {"RATE": 1, "SMOOTH": 1, "AMOUNT": 0.5}, "RANDOM"), seconds=10)
    assert 0 <= audio.min() < 0.05 < 0.45 < audio.max() <= 0.5
    assert abs(np.diff(audio)).max() < 0.001


def test_a_wavetable_crossfades_its_cycles_and_does_not_alias():
    turns = np.arange(2048) / 2048
    cycles = np.array([np.sin(2 * np.pi * turns), np.sin(6 * np.pi * turns), 2 * turns - 1], "f4")

    def wave(index, pitch):
        table = patch("osc > out", osc=M("Wavetable", TABLE_INDEX=index))
        return play(with_wavetable(table, cycles.ravel()), (0, 2, pitch))

    blended = [amplitude_at(wave(0.125, 69), hertz) for hertz in (440, 880, 1320)]
    assert blended == pytest.approx([0.75, 0, 0.25], abs=0.002)
    hertz, levels = spectrum(wave(1, 93))
    is_alias = (abs((hertz + 880) % 1760 - 880) > 20) & (hertz < 20_000)
    assert levels[is_alias].max() < 1e-4
    assert levels[hertz > 12_000].max() > 0.05


def test_every_model_is_checked():
    tabled = {case[0][0] for table in (STEADY, TIMED, RESPONSES, WAVES) for case in table}
    tabled |= {f"{case[0]} modulator" for case in MODULATORS}
    by_tests_of_their_own = {
        *("All-pass", "Vowels", "Swarm", "Noise", "Chorus+", "Diode", "Dice", "S/H LFO", "Chance"),
        *(
            "Pitch Shift",
            "Audio Out",
            "Modulator Out",
            "Random modulator",
            "AD",
            "AR",
            "Pluck",
            "Voice Stack Info",
            "Wavetable",
            "Sampler",
        ),
    }
    assert tabled | by_tests_of_their_own | CHECKED == set(MODELS)
