# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.audio`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    from tonewire_protocol.arrays import AudioLike


class AudioOperations:
    """Measure, draw and compare audio files."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def analyze(
        self,
        path: str | Path | AudioLike,
        *,
        music: bool = False,
        sections: Sequence[models.AudioSection] | None = None,
        manifest_path: str | Path | None = None,
    ) -> models.AudioMeasurement:
        """Measure an audio file's loudness, peaks, bands, width and clipping.

        Use it to check a render, a stem or a bounce. A song's preview and stems are also measured
        section by section. A null is a value that is undefined, as for silence; it is never a
        pass. Its MCP name is `grid_audio_analyze`.

        Args:
            path: A WAV, AIFF, FLAC, Ogg, MP3, M4A or other audio file.
            music: Also hear its tempo and key.
            sections: Stretches to measure on their own.
            manifest_path: Take the sections from this song manifest. An export's own preview
                and stems need neither argument.
        """
        result: models.AudioMeasurement = self._call(
            "grid_audio_analyze",
            path=path,
            music=music,
            sections=sections,
            manifest_path=manifest_path,
        )
        return result

    def draw(
        self,
        path: str | Path | AudioLike,
        *,
        picture_path: str | Path | None = None,
        sections: Sequence[models.AudioSection] | None = None,
        manifest_path: str | Path | None = None,
    ) -> models.AudioPicture:
        """Draw an audio file's waveform, loudness and spectrogram, and measure it.

        Use it to see where a file is loud, empty, dull or clipped. Its MCP name is
        `grid_audio_draw`.

        Args:
            path: The audio file.
            picture_path: A PNG file that does not exist yet. Without it, one is made in
                Tonewire's home.
            sections: Stretches to measure on their own.
            manifest_path: Take the sections from this song manifest. An export's own preview
                and stems need neither argument.
        """
        result: models.AudioPicture = self._call(
            "grid_audio_draw",
            path=path,
            picture_path=picture_path,
            sections=sections,
            manifest_path=manifest_path,
        )
        return result

    def masking(self, paths: Sequence[str | Path | AudioLike]) -> models.AudioMasking:
        """Find which stems cover each other, and at what frequencies and times.

        Use it when a part is lost in the mix. The stems must start together and have their mix
        levels. It compares energy, and is not a model of hearing. Its MCP name is
        `grid_audio_masking`.

        Args:
            paths: Two or more stems, or the one folder that holds them.
        """
        result: models.AudioMasking = self._call("grid_audio_masking", paths=paths)
        return result

    def compare(
        self,
        first_path: str | Path | AudioLike,
        *,
        second_path: str | Path | AudioLike,
        match: models.AudioMatch = "rms",
        output_dir: str | Path | None = None,
    ) -> models.AudioComparison:
        """Match two files in level and say what still differs, by band and over time.

        Use it to judge a revision without favouring the louder version. The louder file is turned
        down, never the quieter up. With `output_dir` it also writes matched copies to listen to.
        Its MCP name is `grid_audio_compare`.

        Args:
            first_path: The reference.
            second_path: The file to set against it.
            match: Match whole-file RMS, or integrated loudness.
            output_dir: Write both matched files, as float WAV, in a new folder under this one.
        """
        result: models.AudioComparison = self._call(
            "grid_audio_compare",
            first_path=first_path,
            second_path=second_path,
            match=match,
            output_dir=output_dir,
        )
        return result
