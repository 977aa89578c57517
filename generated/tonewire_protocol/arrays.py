# Generated from protocol/ by `python -m codegen`. Do not edit.
"""Audio as numpy arrays. Operations read and write files, so this stands between the two."""

from __future__ import annotations

import shutil
import tempfile
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeAlias

from pydantic import WrapValidator

from tonewire_protocol.base import LocalPath
from tonewire_protocol.errors import PreconditionError, UnreadableFileError

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

    _NativePath = Path
else:
    _NativePath = type(Path())

_MOST_CHANNELS = 64


class Audio(NamedTuple):
    """Sound in memory. It goes wherever an operation reads an audio file to measure or keep it."""

    samples: NDArray[Any]
    """One row for each frame and a column for each channel, or one dimension for mono. Full scale
    is 1 for floats, and the type's limit for int16 and int32."""
    sample_rate_hz: int

    @classmethod
    def read(cls, path: str | Path | None) -> Audio:
        """A WAV, FLAC, AIFF, Ogg or MP3 file as float32, with a column for each channel."""
        import soundfile

        if path is None:
            raise PreconditionError("No audio was made", next_step="Ask for it, or wait for it.")
        try:
            with Path(path).expanduser().open("rb") as file:
                return cls(*soundfile.read(file, dtype="float32", always_2d=True))
        except (OSError, soundfile.SoundFileError) as fault:
            raise UnreadableFileError(f"{path} cannot be read as audio: {fault}") from fault


AudioLike: TypeAlias = "tuple[NDArray[Any], int]"
"""An `Audio`, or the same pair as `soundfile.read` and `librosa.load` give it."""


class _Name(str):
    """A temporary file's name. The file goes when the request that holds this does."""


class _File(_NativePath):
    """The same as a path."""


def _written(given: ArrayLike, sample_rate_hz: int, kind: type[_Name | _File]) -> object:
    import numpy as np
    import soundfile

    # soundfile would take the bytes of a big-endian array for this machine's own.
    samples = np.asarray(given)
    samples = samples.astype(samples.dtype.newbyteorder("="), copy=False)
    if not str(sample_rate_hz).removesuffix(".0").isdecimal() or not 0 < sample_rate_hz < 2**31:
        raise ValueError("the sample rate must be a whole number of hertz")
    if samples.dtype.name not in ("float32", "float64", "int16", "int32"):
        raise ValueError(
            f"samples are float32, float64, int16 or int32, and these are {samples.dtype}"
        )
    if samples.ndim == 2 and samples.shape[0] <= _MOST_CHANNELS < samples.shape[1]:
        samples = samples.T  # librosa has a row for each channel.
    if samples.ndim not in (1, 2) or not samples.size or samples[0].size > _MOST_CHANNELS:
        raise ValueError(
            f"samples of shape {samples.shape} are not frames of up to {_MOST_CHANNELS} channels"
        )
    folder = tempfile.mkdtemp(prefix="tonewire-")
    held = kind(str(Path(folder, "array.wav")))
    weakref.finalize(held, shutil.rmtree, folder, ignore_errors=True)
    subtype = {"int16": "PCM_16", "int32": "PCM_32"}.get(samples.dtype.name, "FLOAT")
    try:
        soundfile.write(str(held), samples, int(sample_rate_hz), subtype)
    except soundfile.SoundFileError as fault:
        raise ValueError(f"the samples could not be written under {folder}: {fault}") from fault
    return held


def _or_samples(kind: type[_Name | _File]) -> WrapValidator:
    def validate(value: Any, as_usual: Callable[[object], object]) -> object:
        if isinstance(value, kind):
            return value
        if isinstance(value, tuple) and len(value) == 2:
            # scipy.io.wavfile gives the rate first.
            samples, sample_rate_hz = value[::-1] if isinstance(value[0], int) else value
            return _written(samples, sample_rate_hz, kind)
        if hasattr(value, "dtype"):
            raise ValueError("an array needs its sample rate: give Audio(samples, sample_rate_hz)")
        return as_usual(value)

    return WrapValidator(validate)


AudioPath: TypeAlias = Annotated[LocalPath, _or_samples(_File)]
"""An audio file, or an `Audio`."""

SoundName: TypeAlias = Annotated[str, _or_samples(_Name)]
"""Text that may name an audio file, or an `Audio`."""
