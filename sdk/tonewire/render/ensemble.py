"""The voices that share one program, and the memory in which they play."""

import numpy as np

from tonewire.render.dsp import player
from tonewire.render.dsp.lanes import BLOCK_FRAMES, LANES, Memory
from tonewire.render.dsp.player import END, FADE_FRAMES, LAST_ONSET, POSITION, QUIET, SLOT
from tonewire.render.performance import voice_values
from tonewire.render.program import Program
from tonewire.render.voices import Voices
from tonewire_protocol.errors import LimitExceededError

_MAX_DELAY_BYTES = 2**30


def aligned_zeros(count: int) -> Memory:
    """A vector that straddles two cache lines loads half as fast."""
    memory = np.zeros(count + LANES, dtype=np.float32)
    first = -memory.ctypes.data // memory.itemsize % LANES
    return memory[first : first + count]


def clear(memory: Memory) -> None:
    """As bytes, it takes half the time."""
    memory.view(np.uint8).fill(0)


class Ensemble:
    def __init__(self, program: Program, voices: Voices, stack_size: int, earliest: int) -> None:
        """Voices that are released before the frame `earliest` are left out."""
        self.is_stereo = program.is_stereo
        self._code = program.code
        table = np.zeros((len(voices.notes), QUIET + 1), dtype=np.int64)
        table[:, POSITION], table[:, LAST_ONSET] = voices.notes.starts, voices.last_onsets
        table[:, END] = voices.cuts + FADE_FRAMES
        wanted = (voices.notes.ends > earliest) & (voices.cuts > voices.notes.starts)
        wanted = np.repeat(wanted, stack_size)
        self._table = np.repeat(table, stack_size, axis=0)[wanted]
        self._releases = np.repeat(voices.notes.ends, stack_size)[wanted]
        self._values = voice_values(voices, stack_size)[wanted]
        self._starts = self._table[:, POSITION].copy()
        self._begun = 0
        self._sounding = np.zeros(0, dtype=np.intp)

        # Those saved at the last window's end, those saved at this one's, and those in lanes.
        over = np.searchsorted(np.sort(self._table[:, END] + 2 * BLOCK_FRAMES), self._starts)
        together = int((np.arange(len(over)) - over).max(initial=0)) + 1
        slots = min(2 * together + LANES, len(self._table))
        size = program.layout.slots + (slots + 1) * program.layout.slot_size
        if size * 4 > _MAX_DELAY_BYTES:
            raise LimitExceededError(
                f"The delays of {together} voices need {size * 4 / 2**20:,.0f} MiB;"
                f" the limit is {_MAX_DELAY_BYTES / 2**20:,.0f}.",
                next_step="Use fewer or shorter delays, fewer stacked voices or fewer notes.",
            )
        self.memory = aligned_zeros(size)
        self.memory[: len(program.initial)] = program.initial
        self._free_slots = np.array([slots, *range(slots, 0, -1)], dtype=np.int64)
        self._lanes = np.zeros(LANES, dtype=np.int64)

    def has_voices_before(self, frame: int) -> bool:
        starts_one = self._begun < len(self._starts) and self._starts[self._begun] < frame
        return bool(len(self._sounding) or starts_one)

    def play(self, audio: Memory, start: int, end: int) -> None:
        """Add the next window. Voices that began before it catch up unheard."""
        begun = int(np.searchsorted(self._starts, end))
        chosen = np.concatenate((self._sounding, np.arange(self._begun, begun)))
        self._begun = begun
        # The longest go first, so that the lanes finish together.
        held = np.minimum(self._releases[chosen], end) - self._table[chosen, POSITION]
        chosen = chosen[np.argsort(-(held >> 14), kind="stable")]
        table, values = self._table[chosen], self._values[chosen]
        memory, lanes, slots = self.memory, self._lanes, self._free_slots
        player.play(memory, self._code, table, values, lanes, slots, audio, start, end)
        self._table[chosen] = table
        self._sounding = np.sort(chosen[table[:, SLOT] > 0])
