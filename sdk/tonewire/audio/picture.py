"""The picture of any audio file: level, loudness and spectrum over time."""

from __future__ import annotations

from collections.abc import Sequence

from tonewire.audio.analysis import Analysis
from tonewire.audio.drawing import audio_panels, score_panels
from tonewire.audio.drawing.sheet import ALERT, GAP, Sheet
from tonewire.audio.reader import open_audio
from tonewire.audio.spectrum import Spectrum
from tonewire.system.wording import clock
from tonewire_protocol.models.audio import AudioSection

_WAVEFORM_HEIGHT, _LOUDNESS_HEIGHT, _SPECTROGRAM_HEIGHT = 150, 140, 400
_CLOSE_UP_SECONDS = 90


def draw_audio(analysis: Analysis, sections: Sequence[AudioSection] = ()) -> bytes:
    """A PNG."""
    measurement, seconds = analysis.measurement, analysis.measurement.duration_seconds
    height = _WAVEFORM_HEIGHT + _LOUDNESS_HEIGHT + _SPECTROGRAM_HEIGHT + 3 * GAP
    sheet = Sheet(seconds, height + (score_panels.SECTIONS_HEIGHT + GAP if sections else 0))
    facts = (
        f"{measurement.format} {measurement.encoding}",
        f"{measurement.sample_rate_hz / 1000:g} kHz",
        " ".join(measurement.channel_layout) if measurement.channels > 1 else "mono",
        clock(seconds) if seconds >= 60 else f"{seconds:.3g} s",
        "cut off" if measurement.truncated else "",
    )
    faults = (
        (measurement.non_finite_samples, "not finite"),
        (measurement.clipped_samples, "clipped"),
    )
    figures = audio_panels.headline_figures(analysis.meters)
    figures[:0] = [(f"{count:,}", caption, ALERT) for count, caption in faults if count]
    sheet.header(measurement.path.name, facts, figures)
    if sections:
        score_panels.sections(sheet, sections, [clock(span.start_seconds) for span in sections])
    audio_panels.waveform(sheet, analysis, _WAVEFORM_HEIGHT)
    audio_panels.loudness(
        sheet, analysis.meters, _LOUDNESS_HEIGHT, sections, measurement.clipped_spans
    )
    spectrum = _close_up(analysis) if seconds < _CLOSE_UP_SECONDS else analysis.meters.spectrum
    audio_panels.spectrogram(sheet, spectrum, _SPECTROGRAM_HEIGHT)
    return sheet.finish()


def _close_up(analysis: Analysis) -> Spectrum:
    """The meter's long windows would blur the notes of a short file."""
    seconds = analysis.measurement.duration_seconds
    window_seconds = 0.04 if seconds < 3 else 0.085
    hop_share = min(max(seconds / 2000 / window_seconds, 1 / 32), 0.5)
    with open_audio(analysis.measurement.path) as file:
        spectrum = Spectrum(file.rate_hz, file.layout, window_seconds, hop_share)
        for block in file.blocks():
            spectrum.add(block)
    spectrum.finish()
    return spectrum
