"""Delay lines. Each voice owns its own, so sixteen frames are read from it in one piece."""

from tonewire.render.dsp.arithmetic import saturated
from tonewire.render.dsp.header import AGE_AT, RAMP_AT, SLOT_AT, TILE_AT
from tonewire.render.dsp.instruction import blockwise
from tonewire.render.dsp.lanes import (
    LANES,
    STEP_FRAMES,
    TINY,
    Lanes,
    Memory,
    limit,
    load,
    read,
    store,
    transpose,
    where,
)
from tonewire.system.kernels import helper

GUARD_FRAMES = 2 * LANES
"""A line is a power of two long, followed by a copy of its start so that no read has to wrap."""
SHORTEST_ECHO_FRAMES = LANES + 1
_NOW_AT = TILE_AT + LANES * LANES
_BEFORE_AT = _NOW_AT + LANES


@helper
def write_line(memory: Memory, line: int, length: int, frame: int, x: Lanes) -> None:
    """`frame` is a multiple of sixteen."""
    at = frame & (length - 1)
    store(memory, line + at, x)
    if at < GUARD_FRAMES:
        store(memory, line + length + at, x)


@helper
def _write_voices(memory: Memory, source: int, row: int, line: int, stride: int, size: int) -> None:
    transpose(memory, source, LANES, TILE_AT, LANES)
    for lane in range(LANES):
        frame = int(memory[AGE_AT + lane]) * STEP_FRAMES + row
        own = line + int(memory[SLOT_AT + lane]) * stride
        write_line(memory, own, size, frame, load(memory, TILE_AT + lane * LANES))


@helper
def _read_voices(
    memory: Memory, frames: Lanes, last_at: int, row: int, line: int, stride: int, size: int
) -> None:
    """Leave sixteen rows in the tile, while the delay moves from its last value to `frames`."""
    frames = limit(frames, 0.0, size - 1.0)
    before = load(memory, last_at)
    store(memory, _BEFORE_AT, where(abs(frames - before) < 2.0, before, frames))
    store(memory, _NOW_AT, frames)
    store(memory, last_at, frames)
    remaining = 1.0 - (load(memory, RAMP_AT) + 1.0) * (1 / LANES)
    for lane in range(LANES):
        now = memory[_NOW_AT + lane]
        whole = int(now)
        fraction = (now - whole) + remaining * (memory[_BEFORE_AT + lane] - now)
        frame = int(memory[AGE_AT + lane]) * STEP_FRAMES + row - whole - 1
        at = line + int(memory[SLOT_AT + lane]) * stride + (frame & (size - 1))
        newer = load(memory, at + 1)
        store(memory, TILE_AT + lane * LANES, newer + fraction * (load(memory, at) - newer))
    transpose(memory, TILE_AT, LANES, TILE_AT, LANES)


@blockwise(passive=True)
def record(
    memory: Memory, rows: int, output: int, x: int, line: int, stride: int, size: int
) -> None:
    """Write a block to a line. The output only serves to order the taps after it."""
    for first in range(0, rows, LANES):
        for row in range(LANES):
            store(memory, TILE_AT + row * LANES, read(memory, x, first + row))
        _write_voices(memory, TILE_AT, first, line, stride, size)


@blockwise(state=1, passive=True)
def tap(
    memory: Memory,
    rows: int,
    output: int,
    last_at: int,
    recorded: int,
    frames: int,
    line: int,
    stride: int,
    size: int,
) -> None:
    for first in range(0, rows, LANES):
        _read_voices(memory, read(memory, frames, first), last_at, first, line, stride, size)
        for row in range(LANES):
            store(memory, output + (first + row) * LANES, load(memory, TILE_AT + row * LANES))


@blockwise(state=2, passive=True)
def echo(
    memory: Memory,
    rows: int,
    output: int,
    last_at: int,
    damped_at: int,
    x: int,
    frames: int,
    feedback: int,
    brightness: int,
    headroom: int,
    line: int,
    stride: int,
    size: int,
) -> None:
    """A delay whose low-passed output is fed back, saturating towards `headroom`."""
    damped = load(memory, damped_at)
    for first in range(0, rows, LANES):
        _read_voices(memory, read(memory, frames, first), last_at, first, line, stride, size)
        ceiling = read(memory, headroom, first)
        scale = 1.0 / ceiling
        for row in range(first, first + LANES):
            cell = TILE_AT + (row - first) * LANES
            damped += read(memory, brightness, row) * (load(memory, cell) + TINY - damped)
            returned = ceiling * saturated(damped * read(memory, feedback, row) * scale)
            store(memory, cell, read(memory, x, row) + returned)
            store(memory, output + row * LANES, damped)
        _write_voices(memory, TILE_AT, first, line, stride, size)
    store(memory, damped_at, damped)


@blockwise(passive=True)
def cells(
    memory: Memory,
    rows: int,
    output: int,
    writes: int,
    x: int,
    written_cell: int,
    read_cell: int,
    line: int,
    stride: int,
    size: int,
) -> None:
    """A line as plain memory: put `x` in one cell while `writes` is high, then read another."""
    for row in range(rows):
        store(memory, TILE_AT, read(memory, writes, row))
        store(memory, TILE_AT + LANES, read(memory, x, row))
        store(memory, TILE_AT + 2 * LANES, limit(read(memory, written_cell, row), 0.0, size - 1.0))
        store(memory, TILE_AT + 3 * LANES, limit(read(memory, read_cell, row), 0.0, size - 1.0))
        for lane in range(LANES):
            own = line + int(memory[SLOT_AT + lane]) * stride
            if memory[TILE_AT + lane] >= 0.5:
                memory[own + int(memory[TILE_AT + 2 * LANES + lane])] = memory[
                    TILE_AT + LANES + lane
                ]
            memory[output + row * LANES + lane] = memory[
                own + int(memory[TILE_AT + 3 * LANES + lane])
            ]
