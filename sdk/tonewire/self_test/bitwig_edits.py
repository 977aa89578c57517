"""The self-test's steps for the daily edits that Bitwig's public API makes."""

from __future__ import annotations

from tonewire.guard import Edit
from tonewire.hosts.bitwig_devices import bitwig_device
from tonewire.self_test.trial import NAME, Trial, note, tone_file
from tonewire_protocol.models import host_clips as clips
from tonewire_protocol.models import host_edits as edits
from tonewire_protocol.models import host_project as project
from tonewire_protocol.models.host_devices import InsertDevice

_TITLE = "Trying copies and routing"


def try_daily_edits(trial: Trial) -> None:
    if trial.edit.handshake.host != "bitwig":
        return
    scene = len(trial.read(project.ScenesFacet).scenes)
    trial.write(project.CreateScene(name=NAME))
    for tries in (_copies, _pads, _audio):
        write = project.CreateTrack(type="Audio" if tries is _audio else "Instrument", name=NAME)
        track_id = trial.write(write)
        with trial.group(_TITLE):
            tries(trial, track_id, scene)
        trial.write(project.DeleteTrack(track_id=track_id))
    for index in reversed(range(scene, len(trial.read(project.ScenesFacet).scenes))):
        trial.write(project.DeleteScene(scene_index=index))


def _copies(trial: Trial, track_id: str, scene: int) -> None:
    def has_both(edit: Edit) -> bool:
        found = edit.read(clips.LauncherClipsFacet, track_id=track_id).clips
        return [each.scene_index for each in found] == [scene, scene + 1]

    copy_id = trial.write(edits.DuplicateTrack(track_id=track_id))
    with trial.group(_TITLE):
        clip_id = trial.write(
            clips.CreateLauncherClip(
                track_id=track_id, scene_index=scene, name=NAME, length_beats=4, notes=[note(0, 60)]
            )
        )
        trial.write(
            edits.CopyClip(
                track_id=copy_id, source_track_id=track_id, clip_id=clip_id, scene_index=scene
            )
        )
        trial.write(edits.DuplicateScene(scene_index=scene), has_both)
    trial.write(project.DeleteTrack(track_id=copy_id))


def _pads(trial: Trial, track_id: str, scene: int) -> None:
    package_id = bitwig_device("Drum Machine").device_id
    trial.write(InsertDevice(track_id=track_id, position="end", package_id=package_id))
    trial.read(edits.DrumPadsFacet, lambda now: f"{len(now.pads)} filled pads", track_id=track_id)


def _audio(trial: Trial, track_id: str, scene: int) -> None:
    trial.read(edits.RoutingFacet, lambda now: now.routing.model_dump_json(), track_id=track_id)
    trial.write(edits.SetRouting(track_id=track_id, chooser="monitoring", option="off"))
    path = str(tone_file(trial)[0])
    trial.write(
        edits.CreateSlotAudioClip(track_id=track_id, scene_index=scene, name=NAME, path=path)
    )
