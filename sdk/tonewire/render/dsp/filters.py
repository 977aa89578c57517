"""Filters with trapezoidal integrators, which stay in tune and stable while they are swept."""

from tonewire.render.dsp.arithmetic import sine_of, two_to_the
from tonewire.render.dsp.instruction import State, Step, pure, stateful
from tonewire.render.dsp.lanes import RATE_HZ, TINY, Lanes, limit
from tonewire.system.kernels import helper

_LADDER_HEADROOM = 3.0


@pure
def integrator_gain(note: Lanes) -> Lanes:
    """tan(pi * f / rate) for a cutoff given as a MIDI note, kept between 5 Hz and 23 kHz."""
    turns = limit(two_to_the((note - 69.0) * (1 / 12)) * (220 / RATE_HZ), 5e-5, 0.24)
    return sine_of(turns) / sine_of(turns + 0.25)


@stateful(1, passive=True, lively=1)
def one_pole(state: State, x: Lanes, share: Lanes, dry: Lanes, wet: Lanes) -> Step:
    """A mix of the input and its low-pass. `share` is g / (1 + g)."""
    keep = 1.0 - (share + share)
    following = keep * state[0] + ((1.0 - keep) * x + TINY)
    return (dry * x + (0.5 * wet) * (state[0] + following),), (following,)


@stateful(2, passive=True, lively=1)
def two_pole(
    state: State, x: Lanes, g: Lanes, norm: Lanes, dry: Lanes, band_level: Lanes, low_level: Lanes
) -> Step:
    """A mix of a state-variable filter's outputs. `norm` is 1 / (1 + g * (g + damping))."""
    first, second = state
    coupling = 2.0 * norm * g
    pull = coupling * g
    # Both states advance side by side, and the outputs are their midpoints: a short feedback path.
    # With a sum of its own, the input's product cannot be the one that is fused with a state's.
    next_first = ((2.0 * norm - 1.0) * first + (coupling * x + TINY)) + (TINY - coupling * second)
    next_second = (coupling * first + (pull * x + TINY)) + (second - pull * second)
    band = (0.5 * band_level) * (first + next_first)
    return (dry * x + band + (0.5 * low_level) * (second + next_second),), (next_first, next_second)


@helper
def _soft_limit(x: Lanes) -> Lanes:
    x = limit(x, -_LADDER_HEADROOM, _LADDER_HEADROOM)
    return x - (x * (1 / (3 * _LADDER_HEADROOM**2))) * (x * x)


@stateful(4, passive=True, lively=1)
def ladder(
    state: State,
    x: Lanes,
    share: Lanes,
    input_gain: Lanes,
    feedback: Lanes,
    level0: Lanes,
    level1: Lanes,
    level2: Lanes,
    level3: Lanes,
    level4: Lanes,
) -> Step:
    """A mix of the stages of four one-poles in a loop, whose input saturates.

    Both gains come divided by 1 + feedback * share^4, which solves the loop without a delay.
    """
    s1, s2, s3, s4 = state
    keep, share2 = 1.0 - share, share * share
    late = (x * input_gain + TINY) - (feedback * keep) * (s4 + share * s3)
    y0 = _soft_limit(late - (feedback * keep * share2) * (s2 + share * s1))
    # What each stage would give with no input is found meanwhile, off the feedback path.
    rest1 = keep * s1
    rest2 = keep * s2 + share * rest1
    rest3 = keep * s3 + share * rest2
    rest4 = keep * s4 + share * rest3
    y1, y2 = rest1 + share * y0, rest2 + share2 * y0
    y3, y4 = rest3 + (share2 * share) * y0, rest4 + (share2 * share2) * y0
    mix = level0 * y0 + level1 * y1 + level2 * y2 + level3 * y3 + level4 * y4
    return (mix,), (2.0 * y1 - s1, 2.0 * y2 - s2, 2.0 * y3 - s3, 2.0 * y4 - s4)
