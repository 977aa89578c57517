"""The parameters of Live's own devices, by the names that public dumps of Live give.

Each is a name, a first value and either a list or a display. `a|b` is a name that became `b` by
Live 12.4. The dumps have no displays, so these curves are ours: nothing may rely on their shape.
"""

import math

SWITCH = ("Off", "On")


def straight(low, high, form):
    return lambda value: form.format(low + value * (high - low))


def hertz(low, high):
    def show(value):
        hz = low * (high / low) ** value
        return f"{hz:.3g} Hz" if hz < 999.5 else f"{hz / 1000:.3g} kHz"

    return show


def time(low, high):
    def show(value):
        seconds = low * (high / low) ** value
        return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"

    return show


def decibels(low, high):
    return straight(low, high, "{:z.2f} dB")


def plain(low, high):
    return lambda value: f"{low * (high / low) ** value:.2f}"


def percent(top=100):
    return straight(0, top, "{:.0f} %")


def fader(top_db):
    return lambda value: f"{top_db + 60 * math.log10(value):z.1f} dB" if value else "-inf dB"


def steps(low, high):
    return (lambda value: f"{value:.0f}"), float(low), float(high)


def pan(value):
    return f"{abs(value) * 50:.0f}{'L' if value < 0 else 'R'}" if abs(value) >= 0.01 else "C"


def _ratio(value):
    return f"{1 / (1 - value):.2f} : 1" if value < 1 else "inf : 1"


_WET = ("Dry/Wet", 1, percent())
_SLOPES = ("12 dB", "24 dB")
_BANDS = ("HP 48", "HP 12", "Low Shelf", "Bell", "Notch", "High Shelf", "LP 12", "LP 48")
_CURVES = ("Analog Clip", "Soft Sine", "Bass Shaper", "Medium Curve", "Hard Curve")
_WAVES = ("Sine", "Triangle", "Shark Tooth", "Saturated", "Saw", "Pulse", "Rectangle")

CLASS_NAMES = {"Simpler": "OriginalSimpler", "Compressor": "Compressor2", "EQ Eight": "Eq8"}
PARAMETERS = {
    "EQ Eight": [
        ("Adaptive Q", 1, SWITCH),
        ("Output Gain|Output", 0.5, decibels(-12, 12)),
        *(
            row
            for n in range(1, 9)
            for row in (
                (f"{n} Filter On A", n <= 4, SWITCH),
                (f"{n} Filter Type A", 3, _BANDS),
                (f"{n} Frequency A", 0.2, hertz(10, 22_000)),
                (f"{n} Gain A", 0.5, decibels(-15, 15)),
                (f"{n} Resonance A|{n} Q A", 0.377, plain(0.1, 18)),
            )
        ),
    ],
    "Channel EQ": [
        *((f"{band} Gain", 0.5, decibels(-15, 15)) for band in ("Low", "Mid", "High")),
        ("Mid Freq", 0.5, hertz(120, 7500)),
    ],
    "Compressor": [
        ("Threshold", 0.85, fader(6)),
        ("Ratio", 0.75, _ratio),
        ("Attack", 0.4, time(1e-5, 1)),
        ("Release", 0.157, time(0.001, 3)),
        ("Auto Release On/Off", 0, SWITCH),
        ("Output Gain|Output", 0.5, decibels(-36, 36)),
        ("Makeup", 1, SWITCH),
        ("Knee", 0.33, decibels(0, 18)),
        ("S/C On", 0, SWITCH),
        ("S/C Gain", 0.5, decibels(-24, 24)),
        _WET,
    ],
    "Auto Filter": [
        ("Filter Type", 0, ("Lowpass", "Highpass", "Bandpass", "Notch", "Morph")),
        ("Slope|Filter Slope", 1, _SLOPES),
        ("Frequency", 1, hertz(20, 20_000)),
        ("Resonance", 0.1, percent(125)),
        ("LFO Amount", 0, percent()),
        ("LFO Frequency|LFO Freq", 0.3, hertz(0.01, 10)),
        ("LFO Phase", 0.5, straight(0, 360, "{:.0f}°")),
    ],
    "Saturator": [
        ("Type", 0, (*_CURVES, "Sinoid Fold", "Digital Clip", "Waveshaper")),
        ("Drive", 0.5, decibels(-36, 36)),
        ("Output", 1, decibels(-36, 0)),
        _WET,
    ],
    "Chorus-Ensemble": [
        ("Rate", 0.4, hertz(0.03, 15)),
        ("Amount", 0.5, percent()),
        ("Feedback", 0, percent(99)),
        _WET,
    ],
    "Utility": [
        ("Gain|Output", 0.26, fader(35)),
        ("Stereo Width", 0.25, percent(400)),
        ("Bass Mono", 0, SWITCH),
        ("Bass Freq", 0.4, hertz(50, 500)),
    ],
    "Redux": [("Sample Rate", 1, hertz(20, 40_000)), ("Bit Depth", 16, *steps(1, 16)), _WET],
    "Delay": [
        ("Ping Pong", 0, SWITCH),
        ("Filter On", 1, SWITCH),
        *((f"{side} Sync", 1, SWITCH) for side in "LR"),
        *((f"{side} Time", 0.6, time(0.001, 5)) for side in "LR"),
        *((f"{side} 16th", 2, ("1", "2", "3", "4", "5", "6", "8", "16")) for side in "LR"),
        ("Feedback", 0.5, percent(95)),
        ("Filter Freq", 0.5, hertz(50, 18_000)),
        ("Filter Width", 0.9, plain(0.5, 9)),
        ("Dry/Wet", 0.5, percent()),
    ],
    "Reverb": [
        ("Decay Time", 0.3, time(0.2, 60)),
        ("Predelay", 0.25, time(0.0005, 0.25)),
        ("Room Size", 0.8, plain(0.22, 500)),
        ("In Filter Freq|Input Freq", 0.5, hertz(50, 18_000)),
        ("In Filter Width|Input Width", 0.8, plain(0.5, 9)),
        ("HiShelf Gain", 0.7, plain(0.2, 1)),
        ("Stereo Image", 0.8, straight(0, 120, "{:.2f}")),
        ("Dry/Wet", 0.55, percent()),
    ],
    "Limiter": [
        ("Gain|Input Gain", 0.5, decibels(-24, 24)),
        ("Ceiling", 0.99, decibels(-24, 0)),
        ("Release", 0.6, time(1e-5, 3)),
        ("Auto", 1, SWITCH),
    ],
    "Simpler": [
        ("Snap", 1, SWITCH),
        ("Volume", 1 / 3, decibels(-36, 36)),
        ("Pan", 0, pan, -1.0, 1.0),
        ("Vol < Vel", 0.35, percent()),
        ("Transpose", 0, *steps(-48, 48)),
        ("Ve Release", 0.36, time(0.001, 60)),
        ("S Loop On", 0, SWITCH),
        ("S Loop Length", 1, percent()),
        ("F On", 1, SWITCH),
        ("Filter Freq", 1, hertz(30, 22_000)),
        ("Filter Slope", 1, _SLOPES),
        ("Glide Mode", 0, ("Off", "Portamento", "Glide")),
        ("Glide Time", 0.5, time(1e-4, 10)),
    ],
    "Drift": [
        ("Osc 1 On", 1, SWITCH),
        ("Osc 2 On", 1, SWITCH),
        ("Osc 1 Wave", 4, _WAVES),
        ("Osc 1 Oct", 0, *steps(-2, 3)),
        ("Noise Gain", 0, fader(6)),
        ("LP Type", 0, ("I", "II")),
        ("LP Freq", 1, hertz(20, 20_000)),
        ("LP Mod Amt 1", 0.97, straight(-100, 100, "{:.0f} %")),
        ("Env 1 Attack", 0.11, time(1e-4, 60)),
        ("Env 1 Decay", 0.4, time(0.005, 60)),
        ("Env 1 Sustain", 0.7, percent()),
        ("Env 1 Release", 0.4, time(0.01, 60)),
        ("Vel > Vol", 0.5, percent()),
        ("Glide Time", 0, straight(0, 2000, "{:.1f} ms")),
    ],
}
CORE_KITS = {
    "909": ("Mid Tom", "High Tom", "Crash", "Crash", "Ride", "Ride"),
    "808": ("Mid Tom", "High Tom", "Maracas", "Cymbal", "Cowbell", "Claves"),
    "707": ("Low Tom", "Mid Tom", "High Tom", "Crash", "Cowbell", "Ride"),
}
"""On the notes 45 and 47 to 51."""


def kit_pads(name):
    usual = {36: "Kick", 37: "Rim", 38: "Snare", 39: "Clap", 42: "Closed Hat", 46: "Open Hat"}
    upper = CORE_KITS.get(name[:3]) if name.endswith("Core Kit") else None
    return usual | dict(zip((45, *range(47, 52)), upper, strict=True)) if upper else {}
