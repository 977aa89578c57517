"""Panels drawn from the music itself: sections and parts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

from tonewire.audio.drawing.sheet import LEFT, MUTED, PAGE, PLOT_WIDTH, TEXT, Colour, Sheet, stroke
from tonewire.music.notes import NOTE, Notes

if TYPE_CHECKING:
    from tonewire.music.score import Lane, Score, Track
    from tonewire_protocol.models.audio import AudioSection

SECTIONS_HEIGHT = 48
_PART_COLOURS = (
    (255, 112, 102),
    (255, 190, 92),
    (122, 222, 132),
    (92, 198, 255),
    (190, 148, 255),
    (255, 134, 196),
    (226, 226, 110),
    (96, 224, 208),
    (140, 160, 255),
    (255, 156, 110),
)
_MARGIN = 5


def sections(sheet: Sheet, spans: Sequence[AudioSection], captions: Sequence[str]) -> None:
    panel = sheet.panel(SECTIONS_HEIGHT, fill=PAGE)
    sheet.dividers_seconds = sorted(
        {s for span in spans for s in (span.start_seconds, span.end_seconds)}
    )
    sheet.text(32, panel.top + panel.height // 2, "Sections", 15, TEXT)
    for span, caption in zip(spans, captions, strict=True):
        left, right = sheet.x(span.start_seconds), sheet.x(span.end_seconds)
        if right - left < 4:
            continue
        sheet.draw.rounded_rectangle(
            (left + 1, panel.top, right - 2, panel.bottom - 1), 5, (40, 45, 60)
        )
        inset, size = (10, 16) if right - left > 96 else (5, 13)
        room = right - left - inset - 4
        sheet.text(left + inset, panel.top + 16, span.name, size, TEXT, room=room)
        sheet.text(left + inset, panel.top + 35, caption, 12, MUTED, room=room)


def part(sheet: Sheet, score: Score, index: int, height: int, gap: int) -> None:
    """One track as a piano roll over its own range, with its first moving lane as a thin line."""
    track, panel = score.tracks[index], sheet.panel(height, gap)
    colour = MUTED if track.muted else _colour(track, index)
    sheet.draw.rectangle((LEFT - 7, panel.top, LEFT - 5, panel.bottom - 1), colour)
    sheet.text(32, panel.top + height // 2, track.name, min(15, height), colour, room=LEFT - 44)
    columns_per_tick = score.seconds_per_tick / sheet.seconds * PLOT_WIDTH
    # Audio is drawn as one long note for each clip.
    clips = [(each.start_tick, each.end_tick - each.start_tick, 0, 1) for each in track.audio]
    notes = np.array(clips, NOTE) if clips else track.notes
    if len(notes):
        sheet.paint(panel, colour, _piano_roll(notes, columns_per_tick, height))
    for lane in [lane for lane in track.lanes if len(lane.values) and np.ptp(lane.values)][:1]:
        playing = _playing(notes, columns_per_tick, score.bar_ticks)
        sheet.paint(panel, TEXT, _automation(lane, columns_per_tick, height) * playing * 0.5)
    sheet.divide(panel)


def _colour(track: Track, index: int) -> Colour:
    colour = ImageColor.getrgb(track.colour)[:3]
    if len(set(colour)) == 1:
        return _PART_COLOURS[index % len(_PART_COLOURS)]
    # A DAW's darker colours would vanish on this page.
    lift = max(0.0, 1 - sum(colour) / 620) * 0.7
    return tuple(round(value + (255 - value) * lift) for value in colour)


def _piano_roll(notes: Notes, columns_per_tick: float, height: int) -> NDArray[np.floating]:
    """Opacity for each pixel. Notes too narrow to tell apart show as their density and velocity."""
    pitches, rows = np.unique(notes["pitch"], return_inverse=True)
    starts = notes["start_tick"] * columns_per_tick
    lengths = notes["duration_ticks"] * columns_per_tick
    widths = np.maximum(lengths - np.clip(lengths - 3, 0, 1), 1.2)
    strength = 0.35 + 0.65 * notes["velocity"] / notes["velocity"].max()

    # Each note is a step up and a step down, split between the pixels on either side.
    edges = np.concatenate((starts, starts + widths)).clip(0, PLOT_WIDTH)
    rises, columns = np.concatenate((strength, -strength)), edges.astype(int)
    cells, size = np.tile(rows, 2) * (PLOT_WIDTH + 2) + columns, len(pitches) * (PLOT_WIDTH + 2)
    steps = np.bincount(cells, rises * (1 - (edges - columns)), size)
    steps += np.bincount(cells + 1, rises * (edges - columns), size)
    cover = steps.reshape(len(pitches), -1).cumsum(axis=1)[:, :PLOT_WIDTH].clip(0, 1) ** 0.65

    room = max(height - 2 * _MARGIN, 2)
    thickness = int(np.clip(room / len(pitches) * 0.6, 2, min(room, 14)))
    # Rows lie between their rank and their pitch: contours show, and close pitches stay apart.
    ranks = np.linspace(0, 1, len(pitches))
    places = (ranks + (pitches - pitches[0]) / np.ptp(pitches)) / 2 if len(pitches) > 1 else [0.5]
    opacity = np.zeros((height, PLOT_WIDTH), dtype=np.float32)
    for place, row in zip(places, cover, strict=True):
        top = (height - room) // 2 + round((1 - place) * (room - thickness))
        np.maximum(opacity[top : top + thickness], row, out=opacity[top : top + thickness])
    return opacity


def _playing(notes: Notes, columns_per_tick: float, bar_ticks: int) -> NDArray[np.bool_]:
    """The columns with a note in them, and those in rests of up to two bars."""
    ticks = (np.arange(PLOT_WIDTH) + 0.5) / columns_per_tick
    following = np.searchsorted(notes["start_tick"], ticks)
    ends = np.maximum.accumulate(notes["start_tick"] + notes["duration_ticks"])
    last_end = np.concatenate(([-np.inf], ends))[following]
    next_start = np.concatenate((notes["start_tick"], [np.inf]))[following]
    return np.asarray((ticks < last_end) | (next_start - last_end <= 2 * bar_ticks))


def _automation(lane: Lane, columns_per_tick: float, height: int) -> NDArray[np.float32]:
    ticks = (np.arange(PLOT_WIDTH) + 0.5) / columns_per_tick
    previous = (np.searchsorted(lane.ticks, ticks, "right") - 1).clip(0)
    values = np.where(
        lane.holds[previous], lane.values[previous], np.interp(ticks, lane.ticks, lane.values)
    )
    share = (values - lane.values.min()) / np.ptp(lane.values)
    return stroke(height - 2 - share * (height - 4), height, 1.0)
