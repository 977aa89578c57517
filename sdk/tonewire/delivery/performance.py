"""A role's audio clips, bends and controllers, on a host that holds them as they are."""

from __future__ import annotations

from typing import NamedTuple

from tonewire.delivery.planning import PlacedRole, Planning
from tonewire.delivery.steps import Stage
from tonewire.music import PPQ
from tonewire.music.score import Track
from tonewire.system.wording import counted
from tonewire_protocol.models.host_audio import (
    HostAudioClip,
    HostController,
    PerformanceFacet,
    SetPerformance,
)


class _Performance(NamedTuple):
    audio: list[HostAudioClip]
    controllers: list[HostController]


_NOTHING = _Performance([], [])


def plan_performance(planning: Planning, part: PlacedRole) -> None:
    """They are the song's or the user's as a whole."""
    present, wanted = _NOTHING, _of(part.strip)
    if not part.is_new:
        held = planning.edit.read(PerformanceFacet, track_id=part.track_id)
        present = _Performance(held.audio, held.controllers)
    earlier = [_of(each) if each else _NOTHING for each in part.past(Stage.CLIPS).forms]
    has_audio = wanted.audio or present.audio
    what = "the audio clips" if has_audio else "the bends and controllers"
    if planning.decide(part.name, what, present, wanted, earlier):
        tempo_bpm = planning.song.score.tempo_bpm
        write = SetPerformance(track_id=part.track_id, source_bpm=tempo_bpm, **wanted._asdict())
        what = (
            counted(len(wanted.audio), "audio clip") if has_audio else "its bends and controllers"
        )
        planning.add(Stage.CLIPS, part.name, what, write)


def _of(track: Track) -> _Performance:
    audio = [
        HostAudioClip(
            digest=clip.digest,
            name=clip.name,
            start_beats=clip.start_tick / PPQ,
            length_beats=(clip.end_tick - clip.start_tick) / PPQ,
            offset_beats=clip.offset_ticks / PPQ,
            gain_db=clip.gain_db,
        )
        for clip in track.audio
    ]
    controllers = [
        HostController(
            number=number, times_beats=(moves.ticks / PPQ).tolist(), values=moves.values.tolist()
        )
        for number, moves in sorted(track.expression.items())
    ]
    return _Performance(audio, controllers)
