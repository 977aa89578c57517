"""The effects of copying, splitting, audio clips, routing and the scale."""

from __future__ import annotations

from tonewire.guard.effects.effect import WriteEffect, difference_in, near, seen_in, shows
from tonewire_protocol.models import host_edits as edits
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_clips import ArrangerClipsFacet, ClipAudio, NotesFacet
from tonewire_protocol.models.host_live import CreateAudioClip
from tonewire_protocol.models.host_project import ScenesFacet, TracksFacet

_GAIN_SLACK_DB = 0.101


def edit_effect(write: HostWrite, created_id: str | None) -> WriteEffect | None:
    match write:
        case edits.DuplicateTrack():
            return seen_in(
                TracksFacet,
                lambda now: any(e.track_id == created_id and not e.armed for e in now.tracks),
            )
        case edits.DuplicateScene():
            return difference_in(
                ScenesFacet,
                lambda was, now, _: was is not None and len(now.scenes) == len(was.scenes) + 1,
            )
        case edits.CopyClip(scene_index=scene, start_beats=start) if created_id:
            return seen_in(
                NotesFacet,
                lambda now: shows(now.clip, scene_index=scene, start_beats=start),
                track_id=write.track_id,
                clip_id=created_id,
            )
        case edits.SplitClip(clip_id=clip_id, at_beats=at):
            return difference_in(
                ArrangerClipsFacet,
                lambda was, now, _: _is_split(was, now, clip_id, created_id, at),
                track_id=write.track_id,
            )
        case CreateAudioClip(start_beats=start):
            return seen_in(
                ArrangerClipsFacet,
                lambda now: any(
                    shows(clip, clip_id=created_id, content="audio", start_beats=start)
                    # A clip has a loop in beats only while it is warped.
                    and clip.loop_length_beats is None
                    and _is_whole(clip.audio)
                    for clip in now.clips
                ),
                track_id=write.track_id,
            )
        case edits.CreateSlotAudioClip():
            return seen_in(
                NotesFacet,
                lambda now: shows(now.clip, content="audio") and _is_whole(now.clip.audio),
                track_id=write.track_id,
                scene_index=write.scene_index,
            )
        case edits.SetClipAudio():
            wanted = write
            return seen_in(
                NotesFacet,
                lambda now: _plays_as(now.clip.audio, wanted),
                track_id=write.track_id,
                clip_id=write.clip_id,
            )
        case edits.SetRouting(chooser=chooser, option=option):
            return seen_in(
                edits.RoutingFacet,
                lambda now: shows(vars(now.routing)[chooser], chosen=option),
                track_id=write.track_id,
            )
        case edits.SetScale(root_pitch_class=root, scale_name=name, enabled=enabled):
            return seen_in(
                edits.ScaleFacet,
                lambda now: shows(now, root_pitch_class=root, scale_name=name, enabled=enabled),
            )
    return None


def _is_whole(audio: ClipAudio | None) -> bool:
    """As far as the host tells."""
    return audio is None or bool(audio.is_whole)


def _is_split(
    was: ArrangerClipsFacet | None,
    now: ArrangerClipsFacet,
    id: str,
    later_id: str | None,
    at: float,
) -> bool:
    def span(facet: ArrangerClipsFacet | None, clip_id: str | None) -> tuple[float, float]:
        clip = next((e for e in (facet.clips if facet else ()) if e.clip_id == clip_id), None)
        start, length = (clip.start_beats or 0.0, clip.length_beats or 0.0) if clip else (-1.0, 0.0)
        return start, start + length

    start, end = span(was, id)
    return all(map(near, (*span(now, id), *span(now, later_id)), (start, at, at, end)))


def _plays_as(audio: ClipAudio | None, wanted: edits.SetClipAudio) -> bool:
    return (
        audio is not None
        and shows(audio, warped=wanted.warped, pitch_semitones=wanted.pitch_semitones)
        and shows(audio, source_bpm=wanted.source_bpm)
        and (wanted.gain_db is None or abs(audio.gain_db - wanted.gain_db) < _GAIN_SLACK_DB)
    )
