"""Panels drawn from measured audio."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from tonewire.audio.blocks import Floats, sum_between
from tonewire.audio.drawing.sheet import (
    ACCENT,
    ALERT,
    LEFT,
    MUTED,
    PLOT_WIDTH,
    TEXT,
    Colour,
    Panel,
    Sheet,
    between,
    stroke,
)
from tonewire.audio.loudness import MOMENTARY_STEPS, SHORT_TERM_STEPS, STEPS_PER_SECOND

if TYPE_CHECKING:
    from tonewire.audio.analysis import Analysis
    from tonewire.audio.meters import Meters
    from tonewire.audio.spectrum import Spectrum
    from tonewire_protocol.models.audio import AudioClippedSpan, AudioSection

_LOUDNESS_RANGE_LU = 24
_SPECTROGRAM_RANGE_DB = 68
_LOWEST_HZ, _HIGHEST_HZ = 24, 22000
_FREQUENCY_MARKS = {50: "50", 100: "100", 200: "200", 500: "500"} | {
    1000 * k: f"{k}k" for k in (1, 2, 5, 10)
}
_HEAT = np.array(
    [
        (9, 10, 18),
        (20, 16, 48),
        (48, 22, 94),
        (94, 30, 122),
        (150, 44, 124),
        (208, 66, 106),
        (245, 118, 88),
        (253, 184, 122),
        (253, 246, 200),
    ]
)


def headline_figures(meters: Meters) -> list[tuple[str, str, Colour]]:
    peak_dbtp = meters.true_peak.true_peak_dbtp
    return [
        (_figure(meters.loudness.integrated_lufs), "LUFS", TEXT),
        (_figure(peak_dbtp), "dB true peak", ALERT if (peak_dbtp or 0) > 0 else TEXT),
        (_figure(meters.loudness.lra_lu), "LU range", TEXT),
    ]


def waveform(sheet: Sheet, analysis: Analysis, height: int) -> None:
    """Peak and RMS, with clipping in red."""
    panel = sheet.panel(height)
    _caption(sheet, panel, "Level", "peak, RMS")
    outline, middle = analysis.levels.outline, np.full(PLOT_WIDTH, height / 2)
    if len(outline.rows):
        starts = (sheet.column_edges_seconds[:-1] / outline.row_seconds).astype(int)
        rms, peak, clipped = np.maximum.reduceat(
            outline.rows, starts.clip(0, len(outline.rows) - 1)
        ).T
        peak, rms = (level.clip(0, 1) * (height / 2 - 2) for level in (peak, rms))
        peaks = between(middle - peak - 0.5, middle + peak + 0.5, height)
        sheet.paint(panel, (112, 150, 255), peaks * 0.5)
        sheet.paint(panel, (160, 188, 255), between(middle - rms, middle + rms, height) * 0.85)
        sheet.paint(panel, ALERT, peaks * (clipped > 0))
    sheet.divide(panel)


def loudness(
    sheet: Sheet,
    meters: Meters,
    height: int,
    sections: Sequence[AudioSection],
    clipped: Sequence[AudioClippedSpan] = (),
) -> None:
    """Momentary loudness as a shape, short-term as a line, and integrated as dashes."""
    panel, meter = sheet.panel(height), meters.loudness
    _caption(sheet, panel, "Loudness", "LUFS")
    if meter.max_momentary_lufs is None:
        sheet.text(LEFT + 16, panel.top + height // 2, "Too short or silent", 15, MUTED)
        return
    top_lufs = 2 * math.ceil(meter.max_momentary_lufs / 2) + 2

    def depth(lufs: Floats) -> Floats:
        return np.asarray(((top_lufs - lufs) / _LOUDNESS_RANGE_LU).clip(0, 1.1) * height)

    for mark in range(6 * (top_lufs // 6), top_lufs - _LOUDNESS_RANGE_LU, -6):
        sheet.rule(panel.top + int(depth(np.array(mark))), str(mark))
    momentary = depth(_loudness_curve(sheet, meter.steps, MOMENTARY_STEPS))
    fade = np.linspace(0.5, 0.06, height, dtype=np.float32)[:, np.newaxis]
    sheet.paint(panel, ACCENT, between(momentary, np.full(PLOT_WIDTH, height), height) * fade)
    if meter.integrated_lufs is not None:
        y = panel.top + int(depth(np.array(meter.integrated_lufs)))
        for x in range(LEFT, LEFT + PLOT_WIDTH - 4, 10):
            sheet.draw.line((x, y, x + 4, y), (255, 255, 255, 110))
    if meter.max_short_term_lufs is not None:
        short_term = depth(_loudness_curve(sheet, meter.steps, SHORT_TERM_STEPS))
        sheet.paint(panel, (170, 250, 238), stroke(short_term, height, 1.8))
    sheet.divide(panel)
    for section in sections:
        left, right = sheet.x(section.start_seconds), sheet.x(section.end_seconds)
        if right - left >= 40 and (lufs := meters.section_lufs(section)) is not None:
            sheet.text((left + right) // 2, panel.bottom - 13, _figure(lufs), 14, TEXT, "mm")
    for span in clipped:
        box = sheet.x(span.start_seconds) - 1, panel.top, sheet.x(span.end_seconds), panel.top + 3
        sheet.draw.rectangle(box, ALERT)


def spectrogram(sheet: Sheet, spectrum: Spectrum, height: int, beat_seconds: float = 0) -> None:
    """Power in equal fractions of an octave, so that pink noise looks even."""
    panel = sheet.panel(height)
    _caption(sheet, panel, "Spectrum", "Hz")
    highest_hz = min(_HIGHEST_HZ, spectrum.rate_hz / 2)
    edges_hz = np.geomspace(_LOWEST_HZ, highest_hz, height + 1)
    powers = spectrum.powers_between(sheet.column_edges_seconds, edges_hz)
    # Beats too narrow to see would only interfere with the pixels, so they are averaged out.
    if 1 < (beat_columns := beat_seconds / sheet.seconds * PLOT_WIDTH) < 6:
        powers = _centred_means(powers, np.arange(PLOT_WIDTH, dtype=float) + 0.5, beat_columns)
    powers = powers.T[::-1]
    decibels = 10 * np.log10(powers.clip(1e-20, 1e20).astype(np.float32))
    top_db = max(
        float(np.percentile(decibels[::4].max(axis=0), 98)), float(decibels.max()) - 12, -110
    )
    heat = ((decibels - top_db) / _SPECTROGRAM_RANGE_DB + 1).clip(0, 1) ** 1.35
    image = Image.fromarray(np.ascontiguousarray(heat * 255, dtype=np.uint8))
    stops = np.linspace(0, 255, len(_HEAT))
    palette = np.column_stack([np.interp(np.arange(256), stops, channel) for channel in _HEAT.T])
    image.putpalette(palette.astype(np.uint8).tobytes())
    sheet.paste(panel, image)
    for hz, label in _FREQUENCY_MARKS.items():
        if hz < highest_hz:
            share = math.log(highest_hz / hz) / math.log(highest_hz / _LOWEST_HZ)
            sheet.rule(panel.top + round(share * height), label, (255, 255, 255, 16))
    sheet.divide(panel)


def _loudness_curve(sheet: Sheet, steps: Floats, window_steps: int) -> Floats:
    """LUFS in a window centred on each column, so that it lines up with the notes."""
    edges = sheet.column_edges_seconds * STEPS_PER_SECOND
    centres = (edges[:-1] + edges[1:]) / 2
    means = _centred_means(steps[:, np.newaxis], centres, max(window_steps, edges[1]))
    return np.asarray(10 * np.log10(means[:, 0].clip(1e-20)))


def _centred_means(rows: Floats, centres: Floats, length: float) -> Floats:
    starts, ends = (np.clip(centres + half * length, 0, len(rows)) for half in (-0.5, 0.5))
    sums = sum_between(rows, np.column_stack((starts, ends)).ravel())[::2]
    return np.asarray(sums / (ends - starts).clip(1e-9)[:, np.newaxis])


def _caption(sheet: Sheet, panel: Panel, name: str, unit: str) -> None:
    middle = panel.top + panel.height // 2
    sheet.text(32, middle - 10, name, 15, TEXT)
    sheet.text(32, middle + 10, unit, 13, MUTED)


def _figure(value: float | None) -> str:
    return "n/a" if value is None else f"{round(value, 1) + 0.0:.1f}"
