"""A score's lanes and ducking as curves in beats, with the corners that the preview plays."""

from __future__ import annotations

import numpy as np

from tonewire.audio.blocks import Floats
from tonewire.formats.live.elements import Curve
from tonewire.music.score import Lane, MixControl, Score, Strip
from tonewire.render.dsp.lanes import RATE_HZ
from tonewire.render.timeline import Polyline

_RAMP_PIECES = 8
"""Live draws a ramp along its own knob's law, which so many pieces keep close to ours."""
_SHORTEST_SPLIT_BEATS = 0.1


def beat_seconds(score: Score) -> float:
    return score.tempo_microseconds / 1e6


def in_beats(score: Score, line: Polyline, pieces: int = _RAMP_PIECES) -> Curve:
    beats, values = line.frames / (RATE_HZ * beat_seconds(score)), line.values
    steps = np.abs(np.diff(values))
    is_split = (steps > np.ptp(values) / 10) & (np.diff(beats) > _SHORTEST_SPLIT_BEATS)
    inner = np.flatnonzero(is_split)[:, None] + np.arange(1, pieces) / pieces
    corners = np.arange(len(beats))
    places = np.sort(np.append(corners, inner)).astype(np.float64)
    beats, values = np.interp(places, corners, beats), np.interp(places, corners, values)
    is_kept = np.append(np.diff(beats) > 0, True) & (beats > 0)
    first = np.interp(0, beats, values)
    return Curve(np.append(0.0, beats[is_kept]), np.append(first, values[is_kept]))


def lane_curve(score: Score, lane: Lane) -> Curve:
    return in_beats(score, Polyline.of(score, lane))


def mix_curve(score: Score, strip: Strip, control: MixControl) -> Curve:
    lane = strip.lane(control)
    return lane_curve(score, lane) if lane else Curve.flat(strip.level(control))


def together(*curves: Curve) -> tuple[Floats, list[Floats]]:
    """Every curve's corners, and each one's values there."""
    beats = np.unique(np.concatenate([each.beats for each in curves]))
    return beats, [each.at(beats) for each in curves]
