"""A score in which what Bitwig's APIs cannot take is restated as what they can.

Bends become a lane of the Grid's pitch, a sidechain becomes dips of the level, and a drum's own
effects and ducking go into its kit's Grid.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tonewire.delivery.sampling import as_sampled
from tonewire.delivery.sidechains import with_sidechains_as_dips
from tonewire.formats.dawproject.curves import volume_curve
from tonewire.grid.catalogue import DEVICE_ID
from tonewire.grid.kits import kit_lanes, kit_patch
from tonewire.grid.racks import lane_values, with_own_effects
from tonewire.music import PPQ
from tonewire.music.expression import BEND
from tonewire.music.score import Lane, Pad, PatchParameter, Score, Send, Strip, Track

_PITCH = PatchParameter(DEVICE_ID, "PITCH_TRANSPOSE")
_LEAST_THROW_TICKS = PPQ // 2
"""A drum rings on after its note."""
_RAMP_STEP_TICKS = PPQ // 4


def for_arranger(score: Score) -> Score:
    """A kit's send opens for each hit of a drum that has a send of its own."""
    score = _restated(score, score.tracks)
    return replace(score, tracks=tuple(map(_with_throws, score.tracks)))


def for_launcher(score: Score) -> Score:
    """No controller reaches the mixer. So a kit sends its drums' mean, and an FX Grid pans."""
    if (source := score.ducking_source) and source.audio:
        # It has no notes to duck by, and the Sampler's must not.
        score = replace(score, ducking_source_id=None)
    score = _restated(score, [as_sampled(score, each) for each in score.tracks])
    tracks = map(_with_mean_sends, score.tracks)
    centred = (
        replace(each, pan=0.0) if each.patch and each.lane("pan") else each for each in tracks
    )
    return replace(score, tracks=tuple(centred))


def heard_pads(track: Track) -> list[Pad]:
    pitches = set(track.notes["pitch"].tolist())
    return [pad for pad in track.pads if not pad.muted and pad.note in pitches]


def _restated(score: Score, tracks: Sequence[Track]) -> Score:
    def restated(track: Track) -> Track:
        return _with_bends(_with_whole_kit(score, with_sidechains_as_dips(score, track)))

    return replace(
        score,
        tracks=tuple(restated(each) if each.patch else each for each in tracks),
        returns=tuple(with_sidechains_as_dips(score, each) for each in score.returns),
        master=with_sidechains_as_dips(score, score.master),
    )


def _with_bends(track: Track) -> Track:
    bend = track.expression.get(BEND)
    if bend is None or track.patch is None:
        return track
    own = track.lane(_PITCH)
    ticks = np.union1d(bend.ticks, _step_ticks(own)) if own else bend.ticks
    base = lane_values(own, ticks) if own else float(track.patch.values.get(_PITCH.parameter_id, 0))
    lane = Lane(_PITCH, ticks, base + bend.at(ticks), np.ones(len(ticks), bool))
    others = {number: moves for number, moves in track.expression.items() if number != BEND}
    return replace(track.with_lane(lane), expression=others)


def _with_whole_kit(score: Score, track: Track) -> Track:
    def whole(pad: Pad) -> Pad:
        pad = with_own_effects(with_sidechains_as_dips(score, pad), score.tempo_bpm)
        if not (pad.uses("duck_db") and (curve := volume_curve(score, pad))):
            return pad
        return pad.with_lane(curve.lane("gain_db", 20 * np.log10(curve.values)))

    pads = tuple(map(whole, track.pads))
    if pads == track.pads or track.patch is None:
        return track
    stale = {lane.target for lane in kit_lanes(track.pads)}
    lanes = (*(lane for lane in track.lanes if lane.target not in stale), *kit_lanes(pads))
    return replace(track, pads=pads, lanes=lanes, patch=kit_patch(track.patch.name, pads))


def _own_sends(track: Track) -> list[Send]:
    pads = heard_pads(track)
    sends = [Send(id) for pad in pads for id in pad.sends]
    sends += (lane.target for pad in pads for lane in pad.lanes if isinstance(lane.target, Send))
    return [send for send in dict.fromkeys(sends) if any(pad.uses(send) for pad in pads)]


def _with_throws(track: Track) -> Track:
    for send in _own_sends(track):
        throws: list[tuple[int, int, float]] = []
        for pad in (each for each in heard_pads(track) if each.uses(send)):
            hits = track.notes[track.notes["pitch"] == pad.note]
            starts = hits["start_tick"]
            ends = starts + np.maximum(hits["duration_ticks"], _LEAST_THROW_TICKS)
            throws += zip(starts, ends, _level(pad, send, starts), strict=True)
        own = track.lane(send)
        ticks = np.union1d([0, *(_step_ticks(own) if own else ())], [each[:2] for each in throws])
        added = np.zeros(len(ticks))
        for start, end, level in throws:
            span = added[slice(*np.searchsorted(ticks, (start, end)))]
            np.maximum(span, level, out=span)
        levels = np.minimum(_level(track, send, ticks) + added, 1)
        is_news = np.diff(levels, prepend=-1) != 0
        track = track.with_lane(Lane(send, ticks[is_news], levels[is_news], is_news[is_news]))
    return track


def _with_mean_sends(track: Track) -> Track:
    sends = dict(track.sends)
    for send in _own_sends(track):
        levels = np.array([pad.level(send) for pad in heard_pads(track)]) + track.level(send)
        sends[send.return_id] = min(round(float(np.sqrt(np.mean(levels**2))), 2), 1)
    return track if sends == track.sends else replace(track, sends=sends)


def _step_ticks(lane: Lane) -> NDArray[np.int64]:
    """Where to take its value, so that steps follow its ramps."""
    ramps = np.flatnonzero(~lane.holds[:-1] & (np.diff(lane.values) != 0))
    steps = (np.arange(lane.ticks[at], lane.ticks[at + 1], _RAMP_STEP_TICKS) for at in ramps)
    return np.unique(np.concatenate([lane.ticks, *steps]))


def _level(strip: Strip, send: Send, ticks: NDArray[np.int64]) -> NDArray[np.float64]:
    lane = strip.lane(send)
    return lane_values(lane, ticks) if lane else np.full(len(ticks), strip.level(send))
