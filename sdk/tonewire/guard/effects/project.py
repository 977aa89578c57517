"""The effects of writes to the transport, tracks, mixer, scenes and markers."""

from __future__ import annotations

from tonewire.guard.effects.effect import (
    WriteEffect,
    difference_in,
    new_id,
    seen_in,
    shows,
)
from tonewire.guard.view import View, query
from tonewire_protocol.models import host_project as project
from tonewire_protocol.models.host import HostWrite

SEEK_DRIFT_SECONDS = 1.0


def project_effect(write: HostWrite) -> WriteEffect | None:
    match write:
        case project.Play() | project.Stop():
            return seen_in(project.ActivityFacet, lambda now: now.playing == (write.kind == "play"))
        case project.SetEngine(active=active):
            return seen_in(project.ActivityFacet, lambda now: now.engine_active == active)
        case project.Seek(position_beats=beats):
            return WriteEffect(query(project.PositionProbe), lambda look: _is_at(look.after, beats))
        case project.SetTempo(tempo_bpm=tempo):
            return seen_in(project.ProjectFacet, lambda now: shows(now, tempo_bpm=tempo))
        case project.SetMeter(numerator=upper, denominator=lower):
            return seen_in(
                project.ProjectFacet,
                lambda now: shows(now, meter_numerator=upper, meter_denominator=lower),
            )
        case project.SetLoop():
            loop = {f"loop_{field}": value for field, value in write if field != "kind"}
            return seen_in(project.ProjectFacet, lambda now: shows(now, **loop))
        case project.SelectTrack(track_id=track_id):
            return seen_in(project.ProjectFacet, lambda now: now.selected_track_id == track_id)
        case project.CreateTrack(name=name):
            return difference_in(
                project.TracksFacet,
                lambda before, now, look: new_id(
                    look,
                    (track.track_id for track in before.tracks) if before else (),
                    (track.track_id for track in now.tracks if track.name == name),
                ),
            )
        case project.UpdateTrack():
            wanted = write.model_dump(include={"name", "muted", "soloed", "armed"})
            return seen_in(
                project.TrackFacet, lambda now: shows(now.track, **wanted), track_id=write.track_id
            )
        case project.DeleteTrack(track_id=track_id):
            return seen_in(
                project.TracksFacet,
                lambda now: all(each.track_id != track_id for each in now.tracks),
            )
        case project.SetMix():
            level = {"parameter_id": write.parameter_id, "value": write.value, "db": write.db}
            return seen_in(
                project.MixFacet,
                lambda now: any(shows(control, **level) for control in now.controls),
                track_id=write.track_id,
            )
        case project.SetDucking(depth_db=depth):
            ducking = write.model_dump(exclude={"kind", "track_id"})
            return seen_in(
                project.MixFacet,
                lambda now: shows(now.ducking, **ducking) if depth else now.ducking is None,
                track_id=write.track_id,
            )
        case project.CreateScene(name=name):
            return difference_in(
                project.ScenesFacet,
                lambda before, now, _: (
                    before is not None
                    and any(each.name == name for each in now.scenes[len(before.scenes) :])
                ),
            )
        case project.RenameScene(scene_index=index, name=name):
            return seen_in(
                project.ScenesFacet,
                lambda now: any(shows(each, index=index, name=name) for each in now.scenes),
            )
        case project.DeleteScene():
            return difference_in(
                project.ScenesFacet,
                lambda before, now, _: before is not None and len(now.scenes) < len(before.scenes),
            )
        case project.LaunchScene():
            return seen_in(project.ActivityFacet, lambda now: now.playing)
        case project.CreateMarker(name=name, position_beats=beats):
            return difference_in(
                project.MarkersFacet,
                lambda before, now, look: new_id(
                    look, _markers_at(before, name, beats), _markers_at(now, name, beats)
                ),
            )
        case project.DeleteMarker(marker_id=marker_id):
            return difference_in(
                project.MarkersFacet,
                lambda before, now, _: (
                    before is not None
                    and any(
                        _twins(each, now) < _twins(each, before)
                        for each in before.markers
                        if each.marker_id == marker_id
                    )
                ),
            )
        case project.Undo() | project.Redo():
            return difference_in(
                project.DocumentFacet,
                lambda before, now, _: before is not None and _history(before) != _history(now),
            )
        case project.SaveInPlace():
            return seen_in(project.DocumentFacet, lambda now: now.modified is False)
        case project.SetMasterRecording(active=active):
            return seen_in(project.MasterRecorderProbe, lambda now: now.active == active)
    return None


def _markers_at(facet: project.MarkersFacet | None, name: str, beats: float) -> list[str]:
    """Found by name and place, since a DAW's ids for markers may shift."""
    markers = facet.markers if facet else ()
    return [each.marker_id for each in markers if shows(each, name=name, position_beats=beats)]


def _twins(marker: project.HostMarker, facet: project.MarkersFacet) -> int:
    return len(_markers_at(facet, marker.name, marker.position_beats))


def _history(document: project.DocumentFacet) -> tuple[int | None, bool, bool]:
    """Where a DAW gives no position, a step still shows at either end of its history."""
    return document.history_position, document.can_undo, document.can_redo


def _is_at(view: View, beats: float) -> bool:
    past = view.read(project.PositionProbe).position_beats - beats
    if not view.read(project.ActivityFacet).playing:
        return abs(past) < 1e-3
    return -1e-3 < past < SEEK_DRIFT_SECONDS * view.read(project.ProjectFacet).tempo_bpm / 60
