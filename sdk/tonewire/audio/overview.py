"""The picture of a song: its sections, its parts and, once rendered, how it sounds."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from tonewire.audio.drawing import audio_panels, score_panels
from tonewire.audio.drawing.sheet import GAP, Sheet
from tonewire.audio.sections import score_sections
from tonewire.system.wording import clock

if TYPE_CHECKING:
    from tonewire.audio.meters import Meters
    from tonewire.music.score import Score

_LOUDNESS_HEIGHT, _SPECTROGRAM_HEIGHT = 140, 264
_PART_GAP = 3


def draw_overview(score: Score, meters: Meters | None = None, subtitle: str = "") -> bytes:
    """A PNG. `meters` have heard the song's audio; `subtitle` adds facts such as the key."""
    parts = len(score.tracks)
    part_height = (
        max(12, min(56, 440 // parts) if meters else min(88, 640 // parts)) if parts else 0
    )
    height = parts * (part_height + _PART_GAP) + GAP - _PART_GAP
    if score.sections:
        height += score_panels.SECTIONS_HEIGHT + GAP
    if meters:
        height += _LOUDNESS_HEIGHT + _SPECTROGRAM_HEIGHT + 2 * GAP
    sheet = Sheet(
        max(score.duration_seconds, meters.spectrum.duration_seconds if meters else 0), height
    )

    facts = (
        subtitle,
        f"{round(score.tempo_bpm, 2):g} BPM",
        "{}/{}".format(*score.meter),
        f"{math.ceil(score.duration_ticks / score.bar_ticks)} bars",
        clock(score.duration_seconds),
        f"{sum(len(track.notes) for track in score.tracks):,} notes",
    )
    figures = audio_panels.headline_figures(meters) if meters else []
    sheet.header(score.title, facts, figures)
    if score.sections:
        bars = [f"bar {span.start_tick // score.bar_ticks + 1}" for span in score.sections]
        score_panels.sections(sheet, score_sections(score), bars)
    for index in range(parts):
        score_panels.part(
            sheet, score, index, part_height, GAP if index == parts - 1 else _PART_GAP
        )
    if meters:
        audio_panels.loudness(sheet, meters, _LOUDNESS_HEIGHT, score_sections(score))
        audio_panels.spectrogram(sheet, meters.spectrum, _SPECTROGRAM_HEIGHT, 60 / score.tempo_bpm)
    return sheet.finish()
