"""Instructions without memory, and the approximations that other kernels share."""

from tonewire.render.dsp.instruction import pure
from tonewire.render.dsp.lanes import (
    Lanes,
    as_turns,
    floor,
    limit,
    logarithm,
    nearest,
    power_of_two,
    scramble,
    where,
)
from tonewire.system.kernels import helper


@helper
def two_to_the(x: Lanes) -> Lanes:
    """Within three parts in ten million, and exact at whole numbers."""
    x = limit(x, -100.0, 100.0)
    whole = nearest(x)
    f = x - whole
    tail = 0.0555032721 + f * (0.0096712652 + f * 0.0013400432)
    return power_of_two(whole) * (1.0 + f * (0.6931471880 + f * (0.2402223490 + f * tail)))


@helper
def sine_of(turns: Lanes) -> Lanes:
    """Within one part in a million."""
    x = turns - nearest(turns)
    x = where(x > 0.25, 0.5 - x, where(x < -0.25, -0.5 - x, x))
    square = x * x
    return x * (6.283164044 + square * (-41.33714237 + square * (81.34076889 - square * 70.99343)))


@helper
def saturated(x: Lanes) -> Lanes:
    """Close to tanh, and flat from three on."""
    x = limit(x, -3.0, 3.0)
    return x * (27.0 + x * x) / (27.0 + 9.0 * x * x)


@pure
def multiply_add(a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    return a * b + c


@pure
def add(a: Lanes, b: Lanes) -> Lanes:
    return a + b


@pure
def multiply(a: Lanes, b: Lanes) -> Lanes:
    return a * b


@pure
def divide(a: Lanes, b: Lanes) -> Lanes:
    """Division by zero gives zero."""
    return where(b == 0.0, 0.0, a / where(b == 0.0, 1.0, b))


@pure
def clamp(x: Lanes, low: Lanes, high: Lanes) -> Lanes:
    """What is not a number becomes silence, or the nearest value to it."""
    return limit(where(x == x, x, 0.0), low, high)


@pure
def magnitude(x: Lanes) -> Lanes:
    return abs(x)


@pure
def round_down(x: Lanes) -> Lanes:
    return floor(limit(x, -1e30, 1e30))


@pure
def fraction(x: Lanes) -> Lanes:
    x = limit(x, -1e30, 1e30)
    return x - floor(x)


@pure
def choose(a: Lanes, b: Lanes, at_least: Lanes, below: Lanes) -> Lanes:
    """The third operand where `a` is at least `b`, else the fourth."""
    return where(a >= b, at_least, below)


@pure
def exp2(x: Lanes) -> Lanes:
    return two_to_the(x)


@pure
def log2(x: Lanes) -> Lanes:
    return logarithm(limit(x, 1e-30, 1e30))


@pure
def sine(turns: Lanes) -> Lanes:
    return sine_of(turns)


@pure
def saturate(x: Lanes, gain: Lanes, level: Lanes) -> Lanes:
    return saturated(x * gain) * level


@pure
def random(seed: Lanes, index: Lanes) -> Lanes:
    """From 0 to 1, always the same for the same operands."""
    return as_turns(scramble(index, seed)) + 0.5
