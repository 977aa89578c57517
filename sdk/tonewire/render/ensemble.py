"""The voices that share one program, and the memory in which they play."""

import numpy as np

from tonewire.render.dsp import player
from tonewire.render.dsp.lanes import BLOCK_FRAMES, LANES, Memory
from tonewire.render.dsp.player import (
    END,
    FADE_FRAMES,
    FREE,
    LAST_ONSET,
    PAGE,
    PAGE_FLOATS,
    PAGE_FRAMES,
    POSITION,
)
from tonewire.render.memory import aligned_zeros, reserved
from tonewire.render.performance import voice_values
from tonewire.render.program import Program
from tonewire.render.voices import Voices
from tonewire_protocol.errors import LimitExceededError

_MAX_DELAY_BYTES = 2**30
_EARLY_VOICES = 2 * LANES
"""How many may begin before their window, unless long delays make each take much memory."""
_SMALL_SLOT_FLOATS = 1 << 16
_MOST_PAGES, _PAGES_OF_A_SONG = 256, 4096
"""A minute and a half of sound, and half a gigabyte. Only those that get used take memory."""


class Ensemble:
    def __init__(
        self, program: Program, voices: Voices, stack_size: int, earliest: int, rivals: int = 1
    ) -> None:
        """Voices that are released before the frame `earliest` are left out.

        `rivals` counts the ensembles that share the song's pages.
        """
        self.is_stereo = program.is_stereo
        self._code = program.code
        table = np.zeros((len(voices.notes), PAGE + 1), dtype=np.int64)
        table[:, POSITION], table[:, LAST_ONSET] = voices.notes.starts, voices.last_onsets
        table[:, END] = voices.cuts + FADE_FRAMES
        wanted = (voices.notes.ends > earliest) & (voices.cuts > voices.notes.starts)
        wanted = np.repeat(wanted, stack_size)
        self._table = np.repeat(table, stack_size, axis=0)[wanted]
        self._releases = np.repeat(voices.notes.ends, stack_size)[wanted]
        self._values = voice_values(voices, stack_size)[wanted]
        self._starts = self._table[:, POSITION].copy()
        self._reaches = np.maximum.accumulate(np.append(0, self._releases + PAGE_FRAMES))
        self._covered = np.cumsum(
            np.append(0, self._reaches[1:] - np.maximum(self._reaches[:-1], self._starts))
        )
        """For each count of voices: where their notes end, and the frames that they fill."""
        self._begun, self._next_frame = 0, int(self._starts.min(initial=FREE))
        self._unfinished = np.zeros(0, dtype=np.intp)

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
        self._early = _EARLY_VOICES * (program.layout.slot_size < _SMALL_SLOT_FLOATS)
        slots += self._early
        self.memory = aligned_zeros(size + self._early * program.layout.slot_size)
        self.memory[: len(program.initial)] = program.initial
        self._free_slots = np.array([slots, *range(slots, 0, -1)], dtype=np.int64)
        self._lanes = np.zeros(LANES, dtype=np.int64)
        channels, pages = 1 + self.is_stereo, min(_PAGES_OF_A_SONG // rivals + 1, _MOST_PAGES)
        self._pages = reserved(channels * pages * PAGE_FLOATS).reshape(channels, -1)
        self._page_starts = np.full(pages, FREE)

    def has_voices_before(self, frame: int) -> bool:
        return self._next_frame < frame

    def play(self, audio: Memory, start: int, end: int) -> None:
        """Add the next window. Voices that began before it catch up unheard."""
        pages = self._pages, self._page_starts
        player.collect(*pages, audio, start, end)
        begun = max(self._begun, self._wanted(end))
        chosen = np.concatenate((self._unfinished, np.arange(self._begun, begun)))
        self._begun = begun
        # The longest go first, so that the lanes finish together, and then what is needed soonest.
        positions = self._table[chosen, POSITION]
        held = np.maximum(np.minimum(self._releases[chosen], end) - positions, 0)
        order = np.where(positions < end, -(held >> 14), positions - end + 1)
        chosen = chosen[np.argsort(order, kind="stable")]
        table, values = self._table[chosen], self._values[chosen]
        memory, lanes, slots = self.memory, self._lanes, self._free_slots
        player.play(memory, self._code, table, values, lanes, slots, audio, *pages, start, end)
        self._table[chosen] = table
        is_unfinished = table[:, POSITION] < table[:, END]
        self._unfinished = np.sort(chosen[is_unfinished])
        ahead = table[is_unfinished, POSITION], self._starts[begun : begun + 1], self._page_starts
        self._next_frame = int(np.concatenate(ahead).min())

    def _wanted(self, end: int) -> int:
        """The voices that begin before `end`, and as many more as would fit the pages whole."""
        due = int(np.searchsorted(self._starts, end))
        passed = self._covered[due] - max(self._reaches[due] - end, 0)
        fitting = (
            int(np.searchsorted(self._covered, passed + len(self._page_starts) * PAGE_FRAMES)) - 1
        )
        return min(max(fitting, due), due + self._early)
