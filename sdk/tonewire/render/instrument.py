"""A patch with its notes, ready to be played window by window."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from tonewire.render.dsp.lanes import RATE_HZ, Memory
from tonewire.render.ensemble import Ensemble
from tonewire.render.findings import Findings
from tonewire.render.performance import VALUES, Tempo, perform
from tonewire.render.program import Outputs, assemble
from tonewire.render.signals import Signal
from tonewire.render.voices import TimedNotes, Voices, continuous, phrases, polyphonic
from tonewire.render.wiring import Lanes, has_separate_notes, read_patch
from tonewire_protocol.models.patch import VoiceSettings

if TYPE_CHECKING:
    from tonewire_protocol.models.patch import Patch

_LONGEST_RELEASE_FRAMES = 10 * RATE_HZ
"""Notes released earlier than this before a passage are not played for it."""


class Instrument:
    def __init__(
        self, patch: Patch, notes: TimedNotes, lanes: Lanes, tempo: Tempo, start_frame: int
    ) -> None:
        self.findings = Findings(patch)
        self._patch, self._lanes, self._tempo = patch, lanes, tempo
        self._settings = patch.voice or VoiceSettings()
        groups = list(self._groups(notes))
        self.findings.refuse_what_cannot_play()
        earliest, stack_size = start_frame - _LONGEST_RELEASE_FRAMES, self._settings.voice_stacking
        self._ensembles = [
            Ensemble(assemble(outputs, len(VALUES)), voices, stack_size, earliest)
            for voices, outputs in groups
            if outputs.left != 0 or outputs.right != 0
        ]
        self.is_stereo = any(ensemble.is_stereo for ensemble in self._ensembles)

    def is_silent_until(self, frame: int) -> bool:
        return not any(ensemble.has_voices_before(frame) for ensemble in self._ensembles)

    def play(self, audio: Memory, start: int, end: int) -> None:
        """Fill `audio`, which is silent and has margins, and whose second row only stereo uses."""
        monos = [ensemble for ensemble in self._ensembles if not ensemble.is_stereo]
        for ensemble in monos:
            ensemble.play(audio, start, end)
        if monos and self.is_stereo:
            audio[1] = audio[0]
        for ensemble in self._ensembles:
            if ensemble.is_stereo:
                ensemble.play(audio, start, end)

    def _groups(self, notes: TimedNotes) -> Iterator[tuple[Voices, Outputs]]:
        """The patch's voices, in groups that each get a program of their own."""
        settings = self._settings
        if settings.voices == 1 and not has_separate_notes(self._patch, self._lanes):
            voices = continuous(notes, settings)
        elif len(notes):
            voices = (phrases if settings.voices == 1 else polyphonic)(notes, settings)
        else:
            return
        outputs, selects_keys = self._read(voices)
        if not selects_keys or voices.events is not None:
            yield voices, outputs
            return
        # With the key known, every branch that other keys select drops out.
        for key in np.unique(voices.notes.pitches):
            some = voices.only(voices.notes.pitches == key)
            yield some, self._read(some)[0]

    def _read(self, voices: Voices) -> tuple[Outputs, bool]:
        voice = perform(voices, self._settings, self._tempo)
        circuit, outputs = read_patch(self._patch, voice, self._lanes)
        self.findings.add(circuit)
        return outputs, circuit.selects_keys and isinstance(voice.key, Signal)
