"""Single notes of a patch, each heard alone, for making samples of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tonewire.music.score import PatchParameter, Score
from tonewire.render.circuit import Automation
from tonewire.render.dsp.lanes import BLOCK_FRAMES, STEP_FRAMES, Memory
from tonewire.render.dsp.player import FADE_FRAMES, MARGIN_FRAMES
from tonewire.render.instrument import Instrument
from tonewire.render.media import load_patch
from tonewire.render.memory import aligned_zeros
from tonewire.render.performance import Performance, note_seeds
from tonewire.render.signals import Table, Value, look_up
from tonewire.render.timeline import tempo_of
from tonewire.render.voices import Frames, TimedNotes, Voices

if TYPE_CHECKING:
    from tonewire_protocol.models.patch import Patch

_RING_WINDOW_FRAMES = 1 << 16
_SILENCE = 1e-3


class Stroke(NamedTuple):
    pitch: int
    velocity: float
    """From 1 to 127."""
    held_frames: int
    heard_frames: int
    song_frame: int
    """Where it takes itself to be in the song, which sets free LFOs and the seed of its noise."""
    settings: Mapping[PatchParameter, float]
    """Every stroke of one call sets the same parameters."""
    later_frames: int = 0
    """Moves it on in the song without changing its seed."""


def play_strokes(
    score: Score, patch: Patch, strokes: Sequence[Stroke], ring_frames: int = 0
) -> list[Memory]:
    """A row a channel for each. The last may ring on for up to `ring_frames` more."""
    heard = np.array([each.heard_frames for each in strokes])
    slots = -(-(heard + FADE_FRAMES) // BLOCK_FRAMES) * BLOCK_FRAMES + BLOCK_FRAMES
    ends = np.cumsum(slots)
    starts = ends - slots
    instrument = _Strokes(score, patch, strokes, starts, starts + heard)
    end = int(ends[-1])
    audio = _play(instrument, range(end))
    if audio is None:
        return [np.zeros((1, frames), dtype=np.float32) for frames in heard]
    played = [audio[:, start : start + frames] for start, frames in zip(starts, heard, strict=True)]
    if ring_frames:
        ring = [audio[:, starts[-1] :]]
        for first in range(end, end + ring_frames, _RING_WINDOW_FRAMES):
            if (more := _play(instrument, range(first, first + _RING_WINDOW_FRAMES))) is None:
                break
            ring.append(more)
        played[-1] = np.hstack(ring)
    return played


def sounds_unplayed(score: Score, patch: Patch) -> bool:
    """Whether it drones, or plays a sequence of its own, with no note held."""
    if patch.voice and patch.voice.voices > 1:
        return False
    none = np.zeros(0, dtype=np.int64)
    notes = TimedNotes(none, none, none, np.zeros(0))
    instrument = Instrument(load_patch(patch, score.assets), notes, {}, tempo_of(score), 0)
    audio = _play(instrument, range(_RING_WINDOW_FRAMES))
    return audio is not None and bool(np.ptp(audio[:, -_RING_WINDOW_FRAMES // 2 :]) > _SILENCE)


def _play(instrument: Instrument, frames: range) -> Memory | None:
    room = aligned_zeros(instrument.channels * (len(frames) + 2 * MARGIN_FRAMES))
    return instrument.play(frames, room)


class _Strokes(Instrument):
    """The notes lie one after another, and each looks up by its start what it should believe."""

    def __init__(
        self,
        score: Score,
        patch: Patch,
        strokes: Sequence[Stroke],
        starts: Frames,
        cuts: Frames,
    ) -> None:
        self._steps = starts // STEP_FRAMES
        self._song_frames = np.array([each.song_frame for each in strokes])
        self._later_frames = np.array([each.later_frames for each in strokes])
        held = [min(each.held_frames, each.heard_frames + FADE_FRAMES) for each in strokes]
        pitches = np.array([each.pitch for each in strokes])
        velocities = np.array([each.velocity / 127 for each in strokes])
        automation = {}
        for target in strokes[0].settings:
            values = [each.settings[target] for each in strokes]
            automation[target] = Automation(partial(self._of_stroke, values), max(values))
        loaded = load_patch(patch, score.assets)
        if loaded.voice:
            loaded = loaded.model_copy(
                update={"voice": loaded.voice.model_copy(update={"glide_ms": 0})}
            )
        notes = TimedNotes(starts, starts + held, pitches, velocities)
        super().__init__(loaded, notes, automation, tempo_of(score), 0, cuts[:-1])

    def _of_stroke(self, values: ArrayLike, voice: Performance | None = None) -> Value:
        numbers = np.asarray(values, dtype=np.float64)
        if (numbers == numbers[0]).all():
            return float(numbers[0])
        return look_up(Table.of(self._steps, numbers), Performance.start_step)

    def _perform(self, voices: Voices) -> Performance:
        voice = super()._perform(voices)
        seed = (
            self._of_stroke(note_seeds(self._song_frames, self._notes.pitches))
            + voice.stack_index * 0.0417
        )
        start_step = self._of_stroke((self._song_frames + self._later_frames) // STEP_FRAMES)
        return replace(voice, start_step=start_step, seed=seed)
