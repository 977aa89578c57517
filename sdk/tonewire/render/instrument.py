"""A patch with its notes, ready to be played window by window."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from tonewire.grid.catalogue import module_types
from tonewire.music.score import PatchParameter
from tonewire.render.circuit import Automation, Circuit
from tonewire.render.dsp.lanes import RATE_HZ, Memory
from tonewire.render.ensemble import Ensemble
from tonewire.render.findings import Findings
from tonewire.render.idioms import cube
from tonewire.render.modules import MODELS
from tonewire.render.modules.io import HOLDS
from tonewire.render.performance import VALUES, Performance, perform
from tonewire.render.program import Outputs, assemble
from tonewire.render.signals import Value, total
from tonewire.render.voices import TimedNotes, Voices, continuous, phrases, polyphonic
from tonewire_protocol.errors import LimitExceededError
from tonewire_protocol.models.patch import VoiceSettings

if TYPE_CHECKING:
    from tonewire_protocol.models.patch import Patch

_LIFETIME = "AFFECT_VOICE_LIFETIME"
_LONGEST_RELEASE_FRAMES = 10 * RATE_HZ
"""Notes released earlier than this before a passage are not played for it."""


@dataclass(frozen=True)
class Timing:
    beat_seconds: float
    bar_beats: float
    start_frame: int
    end_frame: int
    """Only sound between these two is wanted."""


@dataclass
class Instrument:
    patch: Patch
    notes: TimedNotes
    timing: Timing
    automation: Mapping[PatchParameter, Automation] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.findings = Findings(self.patch)
        self._settings = self.patch.voice or VoiceSettings()
        try:
            parts = list(self._parts())
        except RecursionError:
            raise LimitExceededError(
                f"{self.patch.name or 'The patch'} chains too many modules in a row to be played."
            ) from None
        self.findings.refuse_what_cannot_play()
        earliest = self.timing.start_frame - _LONGEST_RELEASE_FRAMES
        self._ensembles = [
            Ensemble(
                assemble(outputs, len(VALUES)), voices, self._settings.voice_stacking, earliest
            )
            for voices, outputs in parts
            if outputs.left != 0 or outputs.right != 0
        ]
        self.is_stereo = any(ensemble.is_stereo for ensemble in self._ensembles)

    def is_silent_until(self, frame: int) -> bool:
        return not any(ensemble.has_voices_before(frame) for ensemble in self._ensembles)

    def play(self, audio: Memory, start: int, end: int) -> None:
        """Fill `audio`, which is silent and has margins, and whose second row only stereo uses."""
        for ensemble in self._ensembles:
            if not ensemble.is_stereo:
                ensemble.play(audio, start, end)
        if self.is_stereo and not all(ensemble.is_stereo for ensemble in self._ensembles):
            audio[1] = audio[0]
        for ensemble in self._ensembles:
            if ensemble.is_stereo:
                ensemble.play(audio, start, end)

    def _parts(self) -> Iterator[tuple[Voices, Outputs]]:
        """The patch's voices, in groups that each get a program of their own."""
        notes, settings = self.notes, self._settings
        is_mono = settings.voices == 1
        if is_mono and not self._splits_into_phrases():
            voices = continuous(notes, settings)
            yield voices, self._read(self._perform(voices, is_continuous=True))[1]
        elif len(notes):
            voices = (phrases if is_mono else polyphonic)(notes, settings)
            circuit, outputs = self._read(self._perform(voices))
            if circuit.selects_keys and voices.events is None:
                # With the key known, every branch that other keys select drops out.
                for key in np.unique(notes.pitches):
                    some = voices.only(notes.pitches == key)
                    yield some, self._read(self._perform(some))[1]
            else:
                yield voices, outputs

    def _splits_into_phrases(self) -> bool:
        """Whether a mono patch is silent without notes, and one note leaves nothing to the next."""
        if not len(self.notes):
            return False
        probe = TimedNotes(np.array([0, 1]), np.array([1, 2]), np.array([0, 1]), np.ones(2))
        voice = self._perform(phrases(probe, self._settings))
        if self._circuit_outputs(voice.without_notes())[1:] != (0, 0):
            return False
        return not self._circuit_outputs(voice)[0].remembers

    def _perform(self, voices: Voices, is_continuous: bool = False) -> Performance:
        timing = self.timing
        return perform(
            voices,
            self._settings,
            timing.beat_seconds,
            timing.bar_beats,
            is_continuous=is_continuous,
        )

    def _circuit_outputs(self, voice: Performance) -> tuple[Circuit, Value, Value]:
        circuit = Circuit(self.patch, voice, MODELS, self.automation)
        outs = [module.id for module in self.patch.modules if _is_audio_out(module.package_id)]

        def channel(number: int) -> Value:
            mix = total(circuit.output(out, "", number) for out in outs)
            mix = mix * cube(circuit.device_value("OUTPUT", 1))
            circuit.close_loops()
            return mix

        left = channel(0)
        return circuit, left, channel(1) if circuit.is_stereo else left

    def _read(self, voice: Performance) -> tuple[Circuit, Outputs]:
        circuit, left, right = self._circuit_outputs(voice)
        is_mono, holders, rings = self._settings.voices == 1, [], False
        for module in self.patch.modules:
            kind = module_types().get(module.package_id)
            if kind and _LIFETIME in kind.parameters and kind.value(module.values, _LIFETIME):
                rings |= _is_audio_out(module.package_id)
                holders += [] if _is_audio_out(module.package_id) else [module.id]
        if voice.is_continuous:
            holders = []
        alive = total(circuit.output(holder, HOLDS, 0) for holder in holders)
        if is_mono or not holders:
            alive = alive + voice.gate
        if not holders and not is_mono and not rings:
            circuit.approximations["Nothing holds a voice, so each lasts as long as its key"] = None
        circuit.close_loops()
        self.findings.add(circuit)
        return circuit, Outputs(left, right, alive, rings or is_mono, circuit.recordings)


def _is_audio_out(package_id: str) -> bool:
    kind = module_types().get(package_id)
    return kind is not None and kind.name == "Audio Out"
