"""What the self-test does. It edits only what it made, and puts back the few settings it moves."""

from __future__ import annotations

import platform

from tonewire.dispatch.context import Context
from tonewire.grid.recipes import recipe
from tonewire.guard import Edit, query
from tonewire.hosts.bitwig_devices import bitwig_device
from tonewire.self_test.bitwig import try_bitwig, try_saving
from tonewire.self_test.bitwig_edits import try_daily_edits
from tonewire.self_test.document import try_document
from tonewire.self_test.live import try_live
from tonewire.self_test.trial import NAME, Trial, note
from tonewire_protocol.errors import PreconditionError
from tonewire_protocol.models import host_clips as clips
from tonewire_protocol.models import host_devices as devices
from tonewire_protocol.models import host_project as project
from tonewire_protocol.models.host_bitwig import UnvisitedFacet
from tonewire_protocol.models.host_grid import InsertPatch
from tonewire_protocol.models.setup import SelfTestCheck, SelfTestReport, SetupSelfTestRequest

MOST_TRACKS_OF_A_NEW_PROJECT = 8
NOT_TRIED = {
    "capture_midi": "It needs something that you have played.",
    "save_checkpoint": "It needs a saved project.",
    "invoke_action": "No action is safe whichever panel has the focus.",
    "set_engine": "It would take the engine from another project.",
    "load_preset": "It has no check of its own. In Bitwig, insert_patch uses it.",
    **dict.fromkeys(("grid", "set_patch"), "Tonewire does it itself, from files."),
    "selected_clip": "It needs a clip that you have selected.",
}
_PART_OF = {
    "create_arranger_clip": ("arranger_clips", "operators"),
    "set_grid_value": ("module_value",),
    "document mix lanes": ("exported_lanes", "replace_lane", "remove_mix_lane"),
    "document markers": ("insert_marker",),
}
"""Primitives that another's check goes through."""


def run_self_test(context: Context, request: SetupSelfTestRequest) -> SelfTestReport:
    trial = Trial(context, request)
    handshake = trial.edit.handshake
    trial.edit.require("stopped", "not_recording")
    _require_empty(trial.edit)
    with trial.group("Reading the project"):
        _look_around(trial)
    with trial.group("Trying the transport"):
        _transport(trial)
    with trial.group("Trying markers"):
        marker_id = trial.write(project.CreateMarker(name=NAME, position_beats=8))
        trial.read(project.MarkersFacet)
        trial.write(project.DeleteMarker(marker_id=marker_id))
    with trial.group("Trying tracks"):
        track_id = trial.write(project.CreateTrack(type="Instrument", name=NAME))
        for title, tries in (
            ("Trying the mixer", _mixer),
            ("Trying clips", _launcher),
            ("Trying devices", _devices),
            ("Loading a Grid", _preset),
            ("Trying what only Live has", try_live),
        ):
            with trial.group(title):
                tries(trial, track_id)
        trial.write(project.DeleteTrack(track_id=track_id))
    with trial.group("Trying what only Bitwig has"):
        try_bitwig(trial)
    with trial.group("Trying copies and routing"):
        try_daily_edits(trial)
    try_document(trial, retry=request.retry)
    try_saving(trial)

    tried = {check.primitive for check in trial.checks}
    tried |= {kind for check in tried for kind in _PART_OF.get(check, ())}
    untried = [
        SelfTestCheck(primitive=kind, outcome="skipped", detail=NOT_TRIED.get(kind))
        for kind in sorted({*handshake.reads, *handshake.writes} - tried)
    ]
    return SelfTestReport(
        host=handshake.host,
        host_version=handshake.host_version,
        api_version=handshake.api_version,
        extension_version=handshake.extension_version,
        platform=f"{platform.system()} {platform.release()} {platform.machine()}",
        passed=all(check.outcome != "failed" for check in trial.checks),
        checks=[*trial.checks, *untried],
    )


def _require_empty(edit: Edit) -> None:
    """A DAW's new project has a few bare tracks, and may have effects on its returns."""
    tracks = edit.read(project.TracksFacet).tracks
    ordinary = [each.track_id for each in tracks if each.type not in ("Effect", "Master")]
    kinds = (devices.DevicesFacet, clips.LauncherClipsFacet, clips.ArrangerClipsFacet)
    asked = [query(kind, track_id=track_id) for track_id in ordinary for kind in kinds]
    is_empty = len(tracks) <= MOST_TRACKS_OF_A_NEW_PROJECT
    if is_empty:
        states = [each.state for each in edit.host.read([*asked, query(project.MarkersFacet)])]
        is_empty = not any(
            getattr(state, field, None)
            for state in states
            for field in ("devices", "clips", "markers")
        )
    if not is_empty:
        raise PreconditionError(
            "The self-test runs only in an empty project",
            next_step="Start a new project with no devices or clips, and run it again.",
        )


def _look_around(trial: Trial) -> None:
    trial.read(project.ProjectFacet)
    trial.read(project.TracksFacet, lambda now: f"complete: {now.complete}")
    for kind in (project.ActivityFacet, project.DocumentFacet, project.PositionProbe):
        trial.read(kind)
    trial.read(devices.SelectionFacet)
    if trial.has("meters"):
        trial.read(project.MetersProbe)
    if trial.has("actions"):
        trial.read(project.ActionsProbe, lambda now: f"{len(now.actions)} actions")


def _transport(trial: Trial) -> None:
    before = trial.read(project.ProjectFacet)
    position_beats = trial.read(project.PositionProbe).position_beats
    with trial.group("Trying the transport"):
        trial.write(project.SetTempo(tempo_bpm=133.5))
        trial.write(project.SetMeter(numerator=7, denominator=8))
        trial.write(project.SetLoop(enabled=True, start_beats=4, duration_beats=12))
        trial.write(project.Seek(position_beats=6))
    with trial.group("Trying the transport"):
        trial.write(project.Play())
        if trial.has("master_recorder"):
            trial.write(project.SetMasterRecording(active=True, limit_ms=10_000))
            trial.read(project.MasterRecorderProbe)
            trial.write(project.SetMasterRecording(active=False))
    trial.write(project.Stop())
    trial.write(project.Seek(position_beats=max(0, position_beats)))
    trial.write(project.SetTempo(tempo_bpm=before.tempo_bpm))
    trial.write(
        project.SetMeter(numerator=before.meter_numerator, denominator=before.meter_denominator)
    )
    trial.write(
        project.SetLoop(
            enabled=before.loop_enabled,
            start_beats=before.loop_start_beats,
            duration_beats=before.loop_duration_beats,
        )
    )


def _mixer(trial: Trial, track_id: str) -> None:
    def is_named(edit: Edit, name: str) -> bool:
        return edit.read(project.TrackFacet, track_id=track_id).track.name == name

    # A new track may be armed, and would then record what is played.
    trial.write(project.UpdateTrack(track_id=track_id, armed=False, colour="#3c8fd0"))
    trial.write(project.SelectTrack(track_id=track_id))
    trial.read(project.TrackFacet, track_id=track_id)
    trial.write(project.UpdateTrack(track_id=track_id, name="Renamed"))
    trial.write(project.Undo(), lambda edit: is_named(edit, NAME))
    trial.write(project.Redo(), lambda edit: is_named(edit, "Renamed"))
    return_id = trial.write(project.CreateTrack(type="Effect", name=NAME))
    with trial.group("Trying the mixer"):
        send_id = trial.read(project.MixFacet, track_id=track_id).controls[-1].parameter_id
        trial.write(project.SetMix(track_id=track_id, parameter_id="pan", value=0.25))
        trial.write(project.SetMix(track_id=track_id, parameter_id="gain", db=-30))
        trial.write(project.SetMix(track_id=track_id, parameter_id=send_id, db=-18))
    with trial.group("Trying the mixer"):
        trial.read(project.MixFacet, lambda now: _displays(now.controls), track_id=track_id)
    trial.write(project.DeleteTrack(track_id=return_id))


def _launcher(trial: Trial, track_id: str) -> None:
    scene = len(trial.read(project.ScenesFacet).scenes)
    trial.write(project.CreateScene(name=NAME))
    with trial.group("Trying clips"):
        trial.write(project.RenameScene(scene_index=scene, name="Renamed"))
    # A host may take different ways for notes on a grid and off it.
    for swing_beats in (0, 17 / 480):
        with trial.group("Trying clips"):
            _clip(trial, track_id, scene, swing_beats)
    trial.write(project.Stop())
    trial.write(project.DeleteScene(scene_index=scene))


def _clip(trial: Trial, track_id: str, scene: int, swing_beats: float) -> None:
    notes = [note(0, 60), note(0.25 + swing_beats, 63), note(1 + 1 / 3, 67)]
    clip_id = trial.write(
        clips.CreateLauncherClip(
            track_id=track_id, scene_index=scene, name=NAME, length_beats=4, notes=notes
        )
    )
    with trial.group("Trying clips"):
        first, *_, last = trial.read(
            clips.NotesFacet,
            lambda now: now.notes[1].model_dump_json(),
            track_id=track_id,
            clip_id=clip_id,
        ).notes
        moved = clips.NoteUpdate(note_id=str(last.note_id), start_beats=2, pitch=70, velocity=64)
        added = note(3 + swing_beats, 72).model_copy(
            update={"attributes": clips.NoteAttributes(chance=0.5)}
        )
        trial.write(
            clips.EditNotes(
                track_id=track_id,
                clip_id=clip_id,
                remove=[str(first.note_id)],
                update=[moved],
                insert=[added],
            )
        )
    with trial.group("Trying clips"):
        trial.write(
            clips.UpdateClip(
                track_id=track_id, clip_id=clip_id, name="Renamed", loop_length_beats=2
            )
        )
        trial.read(clips.LauncherClipsFacet, track_id=track_id)
        if trial.has("launcher_slots"):
            trial.read(clips.LauncherSlotsFacet)
    if not swing_beats:
        with trial.group("Trying clips"):
            trial.write(clips.LaunchClip(track_id=track_id, scene_index=scene))
            trial.read(clips.LauncherPlaybackProbe, track_id=track_id)
            trial.write(project.LaunchScene(scene_index=scene))
            trial.write(project.Stop())
            trial.write(clips.StopClips(track_id=track_id))
    trial.write(clips.DeleteClip(track_id=track_id, clip_id=clip_id))


def _devices(trial: Trial, track_id: str) -> None:
    package_id = bitwig_device("Filter").device_id
    if trial.edit.handshake.host == "live":
        package_id = "audio_effects/Auto Filter"
    insert = devices.InsertDevice(track_id=track_id, position="end", package_id=package_id)
    first_id, second_id = trial.write(insert), trial.write(insert)
    trial.read(
        devices.DevicesFacet, lambda now: now.devices[0].model_dump_json(), track_id=track_id
    )
    trial.write(devices.SelectDevice(track_id=track_id, instance_id=first_id))
    trial.write(devices.NavigateDevice(direction="next"))
    with trial.group("Trying devices"):
        _remote_controls(trial)
    with trial.group("Trying devices"):
        found = trial.read(
            devices.DeviceParametersFacet,
            lambda now: _displays(now.parameters),
            track_id=track_id,
            instance_id=first_id,
        )
        for each in found.parameters[:1]:
            trial.write(
                devices.SetDeviceParameter(
                    track_id=track_id,
                    instance_id=first_id,
                    parameter_id=each.parameter_id,
                    value=float(each.value < 0.5),
                )
            )
    if trial.edit.has("unvisited"):
        trial.read(UnvisitedFacet, lambda now: now.model_dump_json(), track_id=track_id)
    trial.write(devices.SetDeviceEnabled(track_id=track_id, instance_id=second_id, enabled=False))
    trial.write(devices.RemoveDevice(track_id=track_id, instance_id=second_id))


def _remote_controls(trial: Trial) -> None:
    page = trial.read(devices.RemoteControlsFacet, lambda now: _displays(now.controls))
    for each in page.controls[:1]:
        trial.write(
            devices.SetRemoteControl(index=int(each.parameter_id), value=float(each.value < 0.5))
        )
    if page.pages:
        trial.write(devices.SelectRemotePage(page_index=len(page.pages) - 1))


def _preset(trial: Trial, track_id: str) -> None:
    """Its remote controls are the one sign that a Grid's contents arrived with it."""
    if not trial.has("insert_patch"):
        return
    patch = recipe("acid_saw").patch()
    wanted = {each.name for each in patch.remote_controls}
    grid_id = trial.write(InsertPatch(track_id=track_id, position="start", patch=patch))
    trial.write(
        devices.SelectDevice(track_id=track_id, instance_id=grid_id),
        lambda edit: bool(
            wanted & {each.name for each in edit.read(devices.RemoteControlsFacet).controls}
        ),
    )
    trial.read(
        devices.DevicesFacet, lambda now: now.devices[0].model_dump_json(), track_id=track_id
    )
    trial.read(devices.RemoteControlsFacet, lambda now: _displays(now.controls))


def _displays(controls: list[project.MixerControl] | list[devices.HostParameter]) -> str:
    return "; ".join(
        f"{each.name} at {each.value:.4f} is {each.display!r}" for each in controls[:8]
    )
