"""Turn a function of one sample, or of one block, into an instruction of the voice interpreter.

An instruction's words are its row count, then the offsets of its outputs and of its state, then
its operands, then any settings.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from tonewire.render.dsp.lanes import (
    Code,
    Lanes,
    Memory,
    load_each,
    read_each,
    store_each,
    words,
)
from tonewire.system.kernels import entry_address, helper, ordered_kernel

State: TypeAlias = tuple[Lanes, ...]
Step: TypeAlias = tuple[tuple[Lanes, ...], State]
"""A stateful function's outputs for one sample, and its next state."""


@dataclass(frozen=True, eq=False)
class Instruction:
    """A kernel, and what the assembler has to know about it."""

    name: str
    run: Callable[[Memory, Code, int], None]
    outputs: int = 1
    state: int = 0
    """Numbers that each voice keeps between samples. They start at zero."""
    fold: Callable[..., float] | None = None
    """The same function on plain floats, when it depends on its operands alone."""
    passive: bool = False
    """Whether it stays silent for as long as its first operand does."""

    @cached_property
    def address(self) -> int:
        self.run.__name__ = self.name
        compiled = ordered_kernel(self.run)
        vars(self)["owner_of_the_code"] = compiled
        return entry_address(compiled, np.zeros(0, np.float32), np.zeros(0, np.int64), 0)


def pure(function: Callable[..., Lanes]) -> Instruction:
    """An instruction from a function of its operands alone."""
    count = helper(function).__code__.co_argcount

    def run(memory: Memory, code: Code, at: int) -> None:
        output, operands = words(code, at + 1, 1), words(code, at + 2, count)
        for row in range(words(code, at, 1)[0]):
            store_each(memory, output, row, (function(*read_each(memory, operands, row)),))

    return Instruction(function.__name__, run, fold=function)


def stateful(
    state: int, outputs: int = 1, passive: bool = False
) -> Callable[[Callable[..., Step]], Instruction]:
    """An instruction from a function of its state and then its operands."""

    def define(function: Callable[..., Step]) -> Instruction:
        count = helper(function).__code__.co_argcount - 1

        def run(memory: Memory, code: Code, at: int) -> None:
            targets, cells = words(code, at + 1, outputs), words(code, at + 1 + outputs, state)
            operands = words(code, at + 1 + outputs + state, count)
            kept = load_each(memory, cells)
            for row in range(words(code, at, 1)[0]):
                results, kept = function(kept, *read_each(memory, operands, row))
                store_each(memory, targets, row, results)
            store_each(memory, cells, 0, kept)

        return Instruction(function.__name__, run, outputs, state, passive=passive)

    return define


def blockwise(state: int = 0, passive: bool = False) -> Callable[[Any], Instruction]:
    """An instruction with one output, from a function of the memory and then its words."""

    def define(function: Callable[..., None]) -> Instruction:
        count = helper(function).__code__.co_argcount - 1

        def run(memory: Memory, code: Code, at: int) -> None:
            function(memory, *words(code, at, count))

        return Instruction(function.__name__, run, state=state, passive=passive)

    return define
