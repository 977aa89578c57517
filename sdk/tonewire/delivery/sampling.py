"""A role's audio as notes of a Sampler, for a launcher that would stretch an audio clip."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

import numpy as np

from tonewire.grid.builder import PatchBuilder
from tonewire.grid.sampler import SAMPLER_ID
from tonewire.music.notes import NOTE
from tonewire.music.score import AudioClip, Score, Track
from tonewire_protocol.models.patch import PatchAsset, SampleZone, VoiceSettings

_KEYS, _USUAL_FIRST_KEY = 128, 36


def as_sampled(score: Score, track: Track) -> Track:
    """Each different piece has a key. A role with more pieces than keys stays as it is."""
    placed = [piece for clip in track.audio for piece in _by_section(score, clip)]
    pieces = sorted({*map(_unplaced, placed)})
    if not 0 < len(pieces) <= _KEYS:
        return track
    first_key = min(_USUAL_FIRST_KEY, _KEYS - len(pieces))
    keys = {piece: key for key, piece in enumerate(pieces, first_key)}
    builder = PatchBuilder(f"{track.name} audio", voice=VoiceSettings(voices=2))
    sampler = builder.add("Sampler", SAMPLER_ID, USE_VELOCITY=False)
    gate = builder.add("AR", "gate", ATTACK=0, RELEASE="3 ms")
    sampler >> gate >> builder.add("Audio Out", "out", CLIP_MODE="Off")
    zones = [_zone(score, piece, key) for piece, key in keys.items()]
    notes = [(e.start_tick, e.end_tick - e.start_tick, keys[_unplaced(e)], 127) for e in placed]
    patch = builder.build().model_copy(update={"assets": zones})
    return replace(track, audio=(), patch=patch, notes=np.array(notes, NOTE))


def _by_section(score: Score, clip: AudioClip) -> list[AudioClip]:
    """So that each scene stands alone."""
    cuts = (s.start_tick for s in score.sections if clip.start_tick < s.start_tick < clip.end_tick)
    return [
        clip._replace(
            start_tick=start, end_tick=end, offset_ticks=clip.offset_ticks + start - clip.start_tick
        )
        for start, end in pairwise((clip.start_tick, *cuts, clip.end_tick))
    ]


def _unplaced(piece: AudioClip) -> AudioClip:
    return piece._replace(start_tick=0, end_tick=piece.end_tick - piece.start_tick)


def _zone(score: Score, piece: AudioClip, key: int) -> PatchAsset:
    ticks = (piece.offset_ticks, piece.offset_ticks + piece.end_tick)
    start, end = (round(each * score.seconds_per_tick, 6) for each in ticks)
    zone = SampleZone(
        start_seconds=start,
        end_seconds=end,
        loop_start_seconds=start,
        loop_end_seconds=end,
        gain_db=piece.gain_db,
        root_key=key,
        low_key=key,
        high_key=key,
    )
    return PatchAsset(
        module_id=SAMPLER_ID,
        kind="sample",
        name=f"{piece.name}.wav",
        embedded=True,
        digest=piece.digest,
        zone=zone,
    )
