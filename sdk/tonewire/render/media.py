"""Sound that a patch plays but does not hold: wavetables, and the audio at its input."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import InstanceOf

from tonewire.render.dsp.lanes import RATE_HZ, Memory
from tonewire.render.signals import Table
from tonewire_protocol.errors import (
    EmptyError,
    InvalidInputError,
    LimitExceededError,
    UnreadableFileError,
)
from tonewire_protocol.models.patch import Patch

CYCLE_SAMPLES, MOST_HARMONICS, OCTAVES = 2048, 512, 10
_MOST_CYCLES = 256
_MAX_INPUT_SECONDS = 300
"""A position in a table is a float32, which counts exactly to 349 s."""


@dataclass(frozen=True)
class Wavetable:
    samples: Table
    """Every cycle with its first sample repeated, once for each octave, with half the harmonics."""
    cycles: int

    @classmethod
    def of(cls, cycles: Memory) -> Wavetable:
        cycles = cycles[:: math.ceil(len(cycles) / _MOST_CYCLES)]
        harmonics = np.fft.rfft(cycles, norm="forward")
        octaves = [
            np.fft.irfft(harmonics[:, : (MOST_HARMONICS >> n) + 1], CYCLE_SAMPLES, norm="forward")
            for n in range(OCTAVES)
        ]
        closed = np.pad(octaves, ((0, 0), (0, 0), (0, 1)), "wrap")
        return cls(Table.of_samples(closed), len(cycles))


@dataclass(frozen=True)
class InputAudio:
    channels: tuple[Table, ...]
    frames: int

    @classmethod
    def read(cls, path: Path) -> InputAudio:
        """Its first two channels, at the renderer's rate."""
        from tonewire.audio.reader import open_audio

        with open_audio(path) as file:
            blocks = []
            for block in file.blocks():
                blocks.append(block[:2])
                if file.frames > _MAX_INPUT_SECONDS * file.rate_hz:
                    raise LimitExceededError(
                        f"{path} is longer than {_MAX_INPUT_SECONDS // 60} minutes.",
                        fields=["audio_path"],
                        next_step="Give an excerpt.",
                    )
        if file.truncated:
            raise UnreadableFileError(f"{path} is cut off or damaged.", fields=["audio_path"])
        if not blocks:
            raise EmptyError(f"{path} holds no audio.", fields=["audio_path"])
        channels = [_resampled(channel, file.rate_hz) for channel in np.hstack(blocks)]
        return cls(tuple(map(Table.of_samples, channels)), len(channels[0]))


class LoadedPatch(Patch):
    """A patch together with its media."""

    wavetables: Mapping[str, InstanceOf[Wavetable]]
    """By module id."""
    input_audio: InstanceOf[InputAudio] | None


def load_patch(
    patch: Patch, wavetables: Mapping[str, Memory], audio_path: Path | None
) -> LoadedPatch:
    if audio_path and not any(module.name == "Audio In" for module in patch.modules):
        raise InvalidInputError("The patch has no Audio In to hear audio.", fields=["audio_path"])
    if patch.kind == "fx" and patch.voice:
        # One voice hears the whole file, with or without notes.
        patch = patch.model_copy(update={"voice": patch.voice.model_copy(update={"voices": 1})})
    return LoadedPatch.model_construct(
        **vars(patch),
        wavetables={module_id: Wavetable.of(cycles) for module_id, cycles in wavetables.items()},
        input_audio=InputAudio.read(audio_path) if audio_path else None,
    )


def _resampled(samples: Memory, rate_hz: int) -> Memory:
    if rate_hz == RATE_HZ:
        return samples
    # Whole seconds are whole frames at both rates, and the silence keeps the two ends apart.
    seconds = len(samples) // rate_hz + 2
    spectrum = np.fft.rfft(samples, seconds * rate_hz, norm="forward")
    resampled = np.fft.irfft(spectrum, seconds * RATE_HZ, norm="forward")
    return resampled[: math.ceil(len(samples) * RATE_HZ / rate_hz)].astype(np.float32)
