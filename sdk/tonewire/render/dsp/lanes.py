"""Sixteen floats that move as one: sixteen voices in a patch, or sixteen frames on a bus.

A kernel uses them like plain floats, with `where` in place of `if`. `native.py` gives each
function here its machine code. Those with a Python body also work on plain floats, which is how
constants are folded by the very code that would have computed them.
"""

import math
from typing import NoReturn, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tonewire.system.kernels import extension, helper

extension("tonewire.render.dsp.native")

Lanes: TypeAlias = float
Mask: TypeAlias = bool
Memory: TypeAlias = NDArray[np.float32]
Code: TypeAlias = NDArray[np.int64]

LANES = 16
RATE_HZ = 48_000
STEP_FRAMES = LANES
"""Frames for each value of a control signal."""
BLOCK_FRAMES = 128
"""Frames that one instruction computes before the next one runs."""
SHIFT_BITS = 6
"""An operand is a register's offset, then this many bits that say how slowly it changes."""
TINY = 1e-20
"""Added to a filter's input, it keeps a dying tail away from slow denormal numbers."""


def where(mask: Mask, chosen: Lanes, otherwise: Lanes) -> Lanes:
    return chosen if mask else otherwise


def floor(x: Lanes) -> Lanes:
    return float(math.floor(x))


def nearest(x: Lanes) -> Lanes:
    return float(round(x))


def logarithm(x: Lanes) -> Lanes:
    """To base two."""
    return math.log2(x)


def power_of_two(whole: Lanes) -> Lanes:
    """Only for whole numbers from -126 to 127."""
    return math.pow(2, whole)


def spread(x: float) -> Lanes:
    """The same number in every lane."""
    return x


def any_lane(mask: Mask) -> bool:
    return mask


def highest(x: Lanes) -> float:
    """The greatest of lanes that are not negative."""
    _compiled_only()


def lane(x: Lanes, index: int) -> float:
    _compiled_only()


def total(x: Lanes) -> float:
    _compiled_only()


def advance(counter: Lanes, turns: Lanes) -> Lanes:
    """Add under half a turn to a 32-bit phase, which wraps by itself and never drifts."""
    _compiled_only()


def as_turns(counter: Lanes) -> Lanes:
    """A 32-bit phase as a number from -0.5 to 0.5."""
    _compiled_only()


def scramble(first: Lanes, second: Lanes) -> Lanes:
    """Hash the bits of two numbers into a 32-bit phase."""
    _compiled_only()


def load(memory: Memory, at: int) -> Lanes:
    _compiled_only()


def store(memory: Memory, at: int, x: Lanes) -> None:
    _compiled_only()


def gather(memory: Memory, at: int, offsets: Lanes) -> Lanes:
    _compiled_only()


def transpose(
    memory: Memory, source: int, source_stride: int, target: int, target_stride: int
) -> None:
    """Copy sixteen rows of sixteen, turning voices side by side into frames side by side."""
    _compiled_only()


def load_each(memory: Memory, offsets: tuple[int, ...]) -> tuple[Lanes, ...]:
    _compiled_only()


def read_each(memory: Memory, operands: tuple[int, ...], row: int) -> tuple[Lanes, ...]:
    _compiled_only()


def store_each(memory: Memory, offsets: tuple[int, ...], row: int, x: tuple[Lanes, ...]) -> None:
    _compiled_only()


def words(code: Code, at: int, count: int) -> tuple[int, ...]:
    """`count` is a constant."""
    _compiled_only()


def execute(address: int, memory: Memory, code: Code, at: int) -> None:
    """Call the kernel at `address` with the other three arguments."""
    _compiled_only()


@helper
def read(memory: Memory, operand: int, row: int) -> Lanes:
    """A register's value at a row. A slower register repeats each of its values."""
    return read_each(memory, (operand,), row)[0]


@helper
def limit(x: Lanes, low: Lanes, high: Lanes) -> Lanes:
    """Clamp; what is not a number becomes `low`."""
    x = where(x > low, x, low)
    return where(x < high, x, high)


def _compiled_only() -> NoReturn:
    raise TypeError("this function exists only inside a kernel")
