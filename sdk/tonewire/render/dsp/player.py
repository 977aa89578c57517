"""The interpreter: it runs one program for sixteen voices at a time.

Each lane plays a voice at that voice's own place in the song and then takes the next one, so
notes that never sound together still share every instruction.
"""

from typing import NamedTuple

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

POSITION, END, LAST_ONSET, SLOT, QUIET = range(5)
"""The columns of a table of voices. All but the slot, which is 0 unless it plays, count frames."""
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
    window_start: int,
    window_end: int,
) -> None:
    """Add `voices` to `audio` up to the window's end, where those still sounding are saved.

    `free_slots` is a stack whose first item is its height. `lane_voices` is scratch space.
    """
    note_code, block_code, left, right, alive, ring_frames, voice_rows, slots, slot_size = words(
        code, 0, _LAYOUT_WORDS
    )
    lane_voices[:] = -1
    waiting = playing = 0
    while playing or waiting < len(voices):
        first_new = waiting
        for lane in range(LANES):
            if lane_voices[lane] < 0 and waiting < len(voices):
                if voices[waiting, SLOT] == 0:
                    voices[waiting, SLOT] = free_slots[free_slots[0]]
                    free_slots[0] -= 1
                    _prepare(memory, voices[waiting, SLOT], values[waiting], slots, slot_size)
                saved = slots + voices[waiting, SLOT] * slot_size
                for row in range(voice_rows):
                    memory[AGE_AT + row * LANES + lane] = memory[saved + row]
                lane_voices[lane] = waiting
                waiting += 1
                playing += 1
        if waiting > first_new:
            _run(memory, code, note_code)

        age = load(memory, AGE_AT)
        for step in range(BLOCK_STEPS):
            store(memory, AGES_AT + step * LANES, age + step)
        _run(memory, code, block_code)
        store(memory, AGE_AT, age + BLOCK_STEPS)

        _add_channel(memory, left, voices, lane_voices, audio[0], window_start)
        if right != left:
            _add_channel(memory, right, voices, lane_voices, audio[1], window_start)
        _find_peaks(memory, left, right, BLOCK_FRAMES if ring_frames else 0)
        store(memory, TILE_AT + LANES, read(memory, alive, BLOCK_FRAMES - 1))

        for lane in range(LANES):
            if lane_voices[lane] < 0:
                continue
            voice = voices[lane_voices[lane]]
            voice[POSITION] += BLOCK_FRAMES
            held = memory[TILE_AT + LANES + lane] > 0 or voice[POSITION] <= voice[LAST_ONSET]
            sounding = held or memory[TILE_AT + lane] > _SILENCE
            voice[QUIET] = 0 if sounding else voice[QUIET] + BLOCK_FRAMES
            if voice[QUIET] > ring_frames:
                voice[END] = min(voice[END], voice[POSITION] + FADE_FRAMES)
            if voice[POSITION] >= voice[END]:
                free_slots[0] += 1
                free_slots[free_slots[0]] = voice[SLOT]
                voice[SLOT] = 0
            elif voice[POSITION] >= window_end:
                for row in range(voice_rows):
                    saved = slots + voice[SLOT] * slot_size + row
                    memory[saved] = memory[AGE_AT + row * LANES + lane]
            else:
                continue
            memory[SLOT_AT + lane] = 0
            lane_voices[lane] = -1
            playing -= 1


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
    memory: Memory, register: int, voices: Code, lane_voices: Code, audio: Memory, start: int
) -> None:
    for row in range(0, BLOCK_FRAMES, LANES):
        transpose(memory, register + row * LANES, LANES, TILE_AT + row, BLOCK_FRAMES)
    ramp = load(memory, RAMP_AT)
    for lane in range(LANES):
        voice = lane_voices[lane]
        if voice < 0 or voices[voice, POSITION] < start - MARGIN_FRAMES:
            continue
        at = voices[voice, POSITION] - start + MARGIN_FRAMES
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
