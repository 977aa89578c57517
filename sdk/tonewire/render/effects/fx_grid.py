"""An FX Grid in a chain: one endless voice, which hears the chain and follows its track's notes."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tonewire.music.notes import NOTE
from tonewire.music.score import PatchParameter
from tonewire.render.circuit import Circuit
from tonewire.render.dsp.lanes import RATE_HZ, STEP_FRAMES
from tonewire.render.dsp.player import MARGIN_FRAMES
from tonewire.render.effects.processor import Dials, Processor, Rows
from tonewire.render.ensemble import Ensemble
from tonewire.render.findings import Findings
from tonewire.render.media import InputAudio, load_patch
from tonewire.render.performance import VALUES, perform
from tonewire.render.program import assemble
from tonewire.render.signals import Table
from tonewire.render.timeline import patch_automation, tempo_of, timed_notes
from tonewire.render.voices import continuous
from tonewire.render.wiring import read_patch
from tonewire_protocol.models.effects import GridEffect
from tonewire_protocol.models.patch import VoiceSettings

_RING_FRAMES = 1 << 15


class FxGrid(Processor[GridEffect]):
    widens, sleeps = True, False
    tail_frames = 12 * RATE_HZ
    """Nothing says how long a patch remembers; this sets how early a passage starts it."""

    def prepare(self, song: Dials) -> None:
        score = self.socket.score
        self._settings = self.effect.patch.voice or VoiceSettings()
        # Equal tables would be given one place in the program.
        self._rings = tuple(Table.of_samples(np.full(_RING_FRAMES, side)) for side in range(2))
        self._patch = load_patch(self.effect.patch, score.assets).model_copy(
            update={"input_audio": InputAudio(self._rings, _RING_FRAMES, is_ring=True)}
        )
        notes = np.zeros(0, NOTE) if self.socket.notes is None else self.socket.notes
        self._notes = timed_notes(score, notes, score.duration_ticks)
        findings = Findings(self._patch)
        findings.add(self._compile(0))
        findings.refuse_what_cannot_play()
        self.approximations = findings.approximations()
        has_chords = (self._notes.starts[1:] < self._notes.ends[:-1]).any()
        if self._settings.voices > 1 and has_chords:
            self.approximations.append(f"{self._patch.name}: one voice follows a chord's notes")
        self._ensemble: Ensemble | None = None

    def _compile(self, first_frame: int) -> Circuit:
        """For a voice that starts there. It counts its notes from its own start."""
        score, voices = self.socket.score, continuous(self._notes, self._settings)
        assert voices.events is not None
        voices.events[:, 0] -= first_frame // STEP_FRAMES
        self._voices = replace(voices, notes=replace(voices.notes, starts=np.array([first_frame])))
        lanes = [
            replace(lane, target=PatchParameter(*name.rsplit(".", 1)))
            for name, lane in self.socket.lanes.items()
            if "." in name
        ]
        voice = perform(voices, self._settings, tempo_of(score), self._notes)
        circuit, outputs = read_patch(self._patch, voice, patch_automation(score, lanes))
        self._program = assemble(outputs, len(VALUES))
        return circuit

    def run(self, rows: Rows, now: Dials) -> None:
        first = int(now.frames[0])
        if self._ensemble is None:
            if first:
                self._compile(first)
            stack_size = self._settings.voice_stacking
            self._ensemble = Ensemble(self._program, self._voices, stack_size, first)
        for at in range(0, len(rows[0]), _RING_FRAMES):
            parts = [row[at : at + _RING_FRAMES] for row in rows]
            start, frames = first + at, len(parts[0])
            # A voice counts the song's time in whole steps.
            places = (np.arange(frames) + start + -start % STEP_FRAMES) % _RING_FRAMES
            for ring, part in zip(self._rings, parts, strict=True):
                if ring in self._program.tables:
                    self._ensemble.memory[self._program.tables[ring] + places] = part
            audio = np.zeros((2, frames + 2 * MARGIN_FRAMES), dtype=np.float32)
            self._ensemble.play(audio, start, start + frames)
            for channel, part in enumerate(parts):
                part[:] = audio[channel * self._ensemble.is_stereo, MARGIN_FRAMES:-MARGIN_FRAMES]
