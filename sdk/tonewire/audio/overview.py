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


class Overview:
    """The music is drawn first, so that its audio may still be in the making."""

    def __init__(self, score: Score, audio_seconds: float | None = None) -> None:
        self._score, parts = score, len(score.tracks)
        tallest, room = (88, 640) if audio_seconds is None else (56, 440)
        part_height = max(12, min(tallest, room // max(parts, 1)))
        height = parts * (part_height + _PART_GAP) + GAP - _PART_GAP
        if score.sections:
            height += score_panels.SECTIONS_HEIGHT + GAP
        if audio_seconds is not None:
            height += _LOUDNESS_HEIGHT + _SPECTROGRAM_HEIGHT + 2 * GAP
        self._sheet = sheet = Sheet(max(score.duration_seconds, audio_seconds or 0), height)
        if score.sections:
            bars = [f"bar {span.start_tick // score.bar_ticks + 1}" for span in score.sections]
            score_panels.sections(sheet, score_sections(score), bars)
        for index in range(parts):
            gap = GAP if index == parts - 1 else _PART_GAP
            score_panels.part(sheet, score, index, part_height, gap)

    def finish(self, meters: Meters | None = None, subtitle: str = "") -> bytes:
        """A PNG. `meters` have heard the audio; `subtitle` adds facts such as the key."""
        score, sheet = self._score, self._sheet
        facts = (
            subtitle,
            f"{round(score.tempo_bpm, 2):g} BPM",
            "{}/{}".format(*score.meter),
            f"{math.ceil(score.duration_ticks / score.bar_ticks)} bars",
            clock(score.duration_seconds),
            f"{sum(len(track.notes) for track in score.tracks):,} notes",
        )
        sheet.header(score.title, facts, audio_panels.headline_figures(meters) if meters else [])
        if meters:
            beat_seconds = 60 / score.tempo_bpm
            audio_panels.loudness(sheet, meters, _LOUDNESS_HEIGHT, score_sections(score))
            audio_panels.spectrogram(sheet, meters.spectrum, _SPECTROGRAM_HEIGHT, beat_seconds)
        return sheet.finish()
