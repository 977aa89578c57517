"""Each sound twice: as a Grid patch, and from SuperCollider's usual fast unit generators.

They have the same oscillators, filters and envelopes. SuperCollider's envelopes and cutoffs run at
its control rate of 750 Hz; ours run at 3 kHz.
"""

from tests.benchmarks.supercollider import ar, control, envelope, exp2, softclip
from tests.render.studio import module, patch

POLY = {"voices": 16}
_TAIL = {"velocity": module("Velo Mult", DEPTH=1), "level": module("Gain - dB", GAIN=-20)}
_OUT = "amp > velocity > level > out"


def _held(attack, release):
    sustain = control("hold") + -attack
    shape = envelope((1, attack, -2.5), (1, sustain, 0), (0, release, -5), frees=True)
    return module("AR", ATTACK=f"{attack} s", RELEASE=f"{release} s"), shape * control("amp")


def _struck(decay, frees=True):
    shape = envelope((1, 0.002, -2.5), (0, decay, -5), frees=frees)
    ours = module("AD", ATTACK="2 ms", DECAY=f"{decay} s", AFFECT_VOICE_LIFETIME=frees)
    return ours, shape * control("amp") if frees else shape


def _subtractive(cutoff_hz, attack, release, *, stereo, voice=POLY):
    """A saw and a pulse through a resonant low-pass that an envelope sweeps by two octaves."""
    (amp, level), (sweep, swept) = _held(attack, release), _struck(0.3, frees=False)
    ours = patch(
        f"saw > mix > filter > {_OUT}",
        "pulse > mix.IN2",
        "sweep > filter.MOD_IN",
        saw=module("Sawtooth", STEREO=stereo, DETUNE=1),
        pulse=module("Pulse", STEREO=stereo, DETUNE=-1),
        mix="Add",
        filter=module(
            "SVF", CUTOFF=f"{cutoff_hz} Hz", KEYTRACK=0, CUTOFF_MOD="24 st", RESONANCE=0.75
        ),
        amp=amp,
        sweep=sweep,
        voice=voice,
        **_TAIL,
    )
    freq, cutoff = control("freq"), exp2(swept * 2) * cutoff_hz

    def side(detune):
        # Its waves span half the range of ours.
        mix = ar("Saw", freq + detune) + ar("Pulse", freq + -detune, 0.5)
        return ar("RLPF", mix, cutoff, 0.5) * (level * 2)

    left = side(1)
    return ours, left, side(-1) if stereo else left


def _kick():
    (amp, level), (bend, bent) = _struck(0.35), _struck(0.06, frees=False)
    ours = patch(
        f"bend > osc.PITCH_IN > drive > {_OUT}",
        osc=module("Sine", KEYTRACK=False, RETRIGGER=True, PITCH=-28.65, PITCH_MOD="24 st"),
        drive=module("Distortion", DRIVE=6),
        amp=amp,
        bend=bend,
        **_TAIL,
    )
    out = softclip(ar("SinOsc", exp2(bent * 2) * 50, 0) * 2) * level
    return ours, out, out


def _hat():
    amp, level = _struck(0.15)
    high = module("High-pass", CUTOFF="4 kHz", POLES=2)
    ours = patch(f"noise > high > {_OUT}", noise="Noise", high=high, amp=amp, voice=POLY, **_TAIL)
    out = ar("HPF", ar("WhiteNoise"), 4000) * level
    return ours, out, out


POLYPHONIC = {
    "pad": _subtractive(900, 0.1, 1.2, stereo=True),
    "chords": _subtractive(1200, 0.004, 0.25, stereo=True),
    "arpeggio": _subtractive(700, 0.002, 0.2, stereo=True),
}
TWINS = {
    **POLYPHONIC,
    "kick": _kick(),
    "percussion": _hat(),
    "bass": _subtractive(250, 0.002, 0.02, stereo=False, voice={}),
    "acid": _subtractive(500, 0.002, 0.02, stereo=False, voice={}),
    "lead": _subtractive(2000, 0.005, 0.03, stereo=True, voice={}),
}
"""By role: our patch, and SuperCollider's left and right."""
