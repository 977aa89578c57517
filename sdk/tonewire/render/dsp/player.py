"""The interpreter: it runs one program for sixteen voices at a time.

Each lane plays a voice at that voice's own place in the song and then takes the next one, so
notes that never sound together still share every instruction. Lanes that a window cannot fill play
on past its end, and play later notes, into pages that wait there for their own windows.
"""

from typing import NamedTuple

import numpy as np

from tonewire.render.dsp.header import (
    AGE_AT,
    AGES_AT,
    BLOCK_STEPS,
    RAMP_AT,
    SLOT_AT,
    TILE_AT,
    VALUES_AT,
)
from tonewire.render.dsp.lanes import (
    BLOCK_FRAMES,
    LANES,
    Code,
    Memory,
    execute,
    limit,
    load,
    read,
    spread,
    store,
    transpose,
    where,
    words,
)
from tonewire.system.kernels import helper, ordered_kernel

POSITION, END, LAST_ONSET, QUIET, SLOT, PAGE = range(6)
"""The columns of a table of voices. The first four count frames. The slot is 0 unless it plays."""
PAGE_FRAMES = 1 << 14
PAGE_FLOATS = PAGE_FRAMES + BLOCK_FRAMES
FREE = 1 << 60
"""The first frame of a page that holds nothing."""
FADE_FRAMES = 240
"""A voice fades over this time before its end."""
MARGIN_FRAMES = BLOCK_FRAMES
"""Blocks keep to their voice's start, so they reach this far past both ends of a window."""
_SILENCE = 2e-5


class Layout(NamedTuple):
    """The first words of a program."""

    note_code: int
    block_code: int
    left: int
    right: int
    alive: int
    """An operand that falls to zero when nothing holds the voice any more."""
    ring_frames: int
    """How long it must then be silent before it ends; with zero it ends at once."""
    voice_rows: int
    slots: int
    slot_size: int


_LAYOUT_WORDS = len(Layout._fields)


@ordered_kernel
def play(
    memory: Memory,
    code: Code,
    voices: Code,
    values: Memory,
    lane_voices: Code,
    free_slots: Code,
    audio: Memory,
    pages: Memory,
    page_starts: Code,
    window_start: int,
    window_end: int,
) -> None:
    """Add `voices` to `audio` until all have passed the window's end, and save the unfinished.

    Those that have not reached it come first. `free_slots` is a stack whose first item is its
    height. `lane_voices` is scratch space.
    """
    note_code, block_code, left, right, alive, ring_frames, voice_rows, slots, slot_size = words(
        code, 0, _LAYOUT_WORDS
    )
    lane_voices[:] = -1
    waiting = due = 0
    for index in range(len(voices)):
        due += voices[index, POSITION] < window_end
    while due:
        first_new = waiting
        for lane in range(LANES):
            if lane_voices[lane] < 0 and waiting < len(voices):
                voice = voices[waiting]
                if not _has_room(voice, pages, page_starts, window_end):
                    waiting = len(voices)
                    break
                if voice[SLOT] == 0:
                    voice[SLOT] = free_slots[free_slots[0]]
                    free_slots[0] -= 1
                    _prepare(memory, voice[SLOT], values[waiting], slots, slot_size)
                saved = slots + voice[SLOT] * slot_size
                for row in range(voice_rows):
                    memory[AGE_AT + row * LANES + lane] = memory[saved + row]
                lane_voices[lane] = waiting
                waiting += 1
        if waiting > first_new:
            _run(memory, code, note_code)

        age = load(memory, AGE_AT)
        for step in range(BLOCK_STEPS):
            store(memory, AGES_AT + step * LANES, age + step)
        _run(memory, code, block_code)
        store(memory, AGE_AT, age + BLOCK_STEPS)

        for channel in range(1 + (right != left)):
            register, rows = right if channel else left, (audio[channel], pages[channel])
            _add_channel(memory, register, voices, lane_voices, rows, window_start, window_end)
        _find_peaks(memory, left, right, BLOCK_FRAMES if ring_frames else 0)
        store(memory, TILE_AT + LANES, read(memory, alive, BLOCK_FRAMES - 1))

        for lane in range(LANES):
            if lane_voices[lane] < 0:
                continue
            voice = voices[lane_voices[lane]]
            was_due = voice[POSITION] < window_end
            voice[POSITION] += BLOCK_FRAMES
            held = memory[TILE_AT + LANES + lane] > 0 or voice[POSITION] <= voice[LAST_ONSET]
            sounding = held or memory[TILE_AT + lane] > _SILENCE
            voice[QUIET] = 0 if sounding else voice[QUIET] + BLOCK_FRAMES
            if voice[QUIET] > ring_frames:
                voice[END] = min(voice[END], voice[POSITION] + FADE_FRAMES)
            due -= was_due and (voice[POSITION] >= min(window_end, voice[END]))
            if voice[POSITION] >= voice[END]:
                free_slots[0] += 1
                free_slots[free_slots[0]] = voice[SLOT]
                voice[SLOT] = 0
            elif _has_room(voice, pages, page_starts, window_end):
                continue
            _leave(memory, lane, slots + voice[SLOT] * slot_size, voice_rows * (voice[SLOT] > 0))
            lane_voices[lane] = -1
    for lane in range(LANES):
        if lane_voices[lane] >= 0:
            _leave(memory, lane, slots + voices[lane_voices[lane], SLOT] * slot_size, voice_rows)


@ordered_kernel
def collect(pages: Memory, page_starts: Code, audio: Memory, start: int, end: int) -> None:
    """Add what the pages hold of a window to its audio, and free those that are past."""
    for page in range(len(page_starts)):
        first = max(page_starts[page], start)
        frames = min(page_starts[page] + PAGE_FLOATS, end) - first
        for channel in range(len(pages) if frames > 0 else 0):
            source = pages[channel, page * PAGE_FLOATS + first - page_starts[page] :]
            target = audio[channel, MARGIN_FRAMES + first - start :]
            for frame in range(np.uint64(frames)):
                target[frame] += source[frame]
        if page_starts[page] + PAGE_FLOATS <= end:
            page_starts[page] = FREE


@helper
def _has_room(voice: Code, pages: Memory, page_starts: Code, window_end: int) -> bool:
    """For its next block. Past the window that needs a page, which it is given."""
    first = voice[POSITION] & -PAGE_FRAMES
    if voice[POSITION] < window_end or page_starts[voice[PAGE]] == first:
        return True
    found = -1
    for page in range(len(page_starts)):
        if page_starts[page] == first or (found < 0 and page_starts[page] == FREE):
            found = page
    if found < 0:
        return False
    for channel in range(len(pages) if page_starts[found] == FREE else 0):
        for at in range(0, PAGE_FLOATS, LANES):
            store(pages[channel], found * PAGE_FLOATS + at, 0.0)
    page_starts[found], voice[PAGE] = first, found
    return True


@helper
def _leave(memory: Memory, lane: int, saved: int, rows: int) -> None:
    for row in range(rows):
        memory[saved + row] = memory[AGE_AT + row * LANES + lane]
    memory[SLOT_AT + lane] = 0


@helper
def _prepare(memory: Memory, slot: int, values: Memory, slots: int, slot_size: int) -> None:
    """Make a slot hold a voice that has yet to start."""
    saved = slots + slot * slot_size
    for at in range(saved, saved + slot_size, LANES):
        store(memory, at, 0.0)
    memory[saved + (SLOT_AT - AGE_AT) // LANES] = slot
    for index in range(len(values)):
        memory[saved + (VALUES_AT - AGE_AT) // LANES + index] = values[index]


@helper
def _run(memory: Memory, code: Code, at: int) -> None:
    """Each instruction starts with its kernel's address and its length; address 0 ends the list."""
    address, length = words(code, at, 2)
    while address:
        execute(address, memory, code, at + 2)
        at += length
        address, length = words(code, at, 2)


@helper
def _add_channel(
    memory: Memory,
    register: int,
    voices: Code,
    lane_voices: Code,
    rows: tuple[Memory, Memory],
    start: int,
    end: int,
) -> None:
    """`rows` are the window's and the pages'."""
    for row in range(0, BLOCK_FRAMES, LANES):
        transpose(memory, register + row * LANES, LANES, TILE_AT + row, BLOCK_FRAMES)
    ramp = load(memory, RAMP_AT)
    for lane in range(LANES):
        voice = lane_voices[lane]
        if voice < 0 or voices[voice, POSITION] < start - MARGIN_FRAMES:
            continue
        audio, at = rows[0], voices[voice, POSITION] - start + MARGIN_FRAMES
        if voices[voice, POSITION] >= end:
            audio = rows[1]
            at = voices[voice, PAGE] * PAGE_FLOATS + voices[voice, POSITION] % PAGE_FRAMES
        remaining = voices[voice, END] - voices[voice, POSITION]
        for frame in range(0, BLOCK_FRAMES, LANES):
            x = load(memory, TILE_AT + lane * BLOCK_FRAMES + frame)
            if remaining < BLOCK_FRAMES + FADE_FRAMES:
                fade = limit((remaining - frame - ramp) * (1 / FADE_FRAMES), 0.0, 1.0)
                x *= fade * fade * (3.0 - 2.0 * fade)
            store(audio, at + frame, load(audio, at + frame) + x)


@helper
def _find_peaks(memory: Memory, left: int, right: int, rows: int) -> None:
    """Leave each voice's peak at the start of the tile. Every fifth frame is evidence enough."""
    peak = spread(0.0)
    for row in range(0, rows, 5):
        level = abs(load(memory, left + row * LANES)) + abs(load(memory, right + row * LANES))
        peak = where(level > peak, level, peak)
    store(memory, TILE_AT, peak)
