"""Write level-matched copies, and publish them only once they measure as intended."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import soundfile

from tonewire.audio.analysis import analyze_file
from tonewire.audio.blocks import difference
from tonewire.audio.layout import speakers
from tonewire.audio.reader import open_audio
from tonewire.system.files import new_folder, safe_name
from tonewire.system.progress import Progress
from tonewire_protocol.errors import UnreadableFileError, UnwritableFileError
from tonewire_protocol.models.audio import AudioMeasurement, AudioSummary

_TOLERANCE_DB = 0.01
_MAX_WAV_SAMPLES = 2**30 - 2**10


def summarize(measurement: AudioMeasurement) -> AudioSummary:
    return AudioSummary(**{name: getattr(measurement, name) for name in AudioSummary.model_fields})


def write_matched_copies(
    originals: Sequence[AudioMeasurement],
    gains_db: Sequence[float],
    parent: Path,
    progress: Progress,
) -> Sequence[AudioSummary]:
    for original in originals:
        if original.truncated or original.non_finite_samples:
            raise UnreadableFileError(
                f"{original.path} is cut off or has non-finite samples, so it cannot be copied",
                next_step="Export the file again, or compare without writing copies.",
            )
    copies = []
    with new_folder(parent.absolute(), "matched") as folder:
        for side, original, gain_db in zip(("first", "second"), originals, gains_db, strict=True):
            path = folder.staging / f"{side}-{safe_name(original.path.stem)}.wav"
            _write(original, gain_db, path, progress)
            copy = analyze_file(path, progress=progress).measurement
            moved_db = difference(copy.rms_dbfs, original.rms_dbfs)
            if copy.frames != original.frames or abs((moved_db or 0) - gain_db) > _TOLERANCE_DB:
                raise UnwritableFileError(
                    f"The copy of {original.path} does not measure as it should"
                )
            copies.append(summarize(copy).model_copy(update={"path": folder.final / path.name}))
    return copies


def _write(original: AudioMeasurement, gain_db: float, path: Path, progress: Progress) -> None:
    """Float samples need no dither and cannot clip."""
    container = "WAV" if original.sample_count < _MAX_WAV_SAMPLES else "RF64"
    layout, wave_layout = original.channel_layout, speakers(original.channels)
    order = [
        layout.index(name) for name in (wave_layout if {*layout} == {*wave_layout} else layout)
    ]
    try:
        with (
            open_audio(original.path) as source,
            path.open("wb") as file,
            soundfile.SoundFile(
                file.fileno(),
                "w",
                source.rate_hz,
                len(order),
                "FLOAT",
                format=container,
                closefd=False,
            ) as copy,
        ):
            for block in source.blocks():
                progress(source.frames, original.frames, "Writing matched copies")
                copy.write(
                    np.stack([block[index] for index in order], axis=1) * 10 ** (gain_db / 20)
                )
    except soundfile.LibsndfileError as fault:
        raise OSError(fault.error_string) from fault
