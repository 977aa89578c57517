"""The self-test's proof of Bitwig's document API. What passes is switched on for that build."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from tonewire.grid.parameters import require_parameter
from tonewire.grid.recipes import recipe
from tonewire.guard import Edit, near
from tonewire.hosts.host import LAST_BEAT
from tonewire.hosts.laws import Law
from tonewire.hosts.proven import GATES, Ability, ProvenExtension
from tonewire.project.grids import loading
from tonewire.self_test.trial import NAME, StepFailedError, Trial, note, tone_file
from tonewire_protocol.models import host_bitwig as bitwig
from tonewire_protocol.models import host_clips as clips
from tonewire_protocol.models import host_devices as devices
from tonewire_protocol.models import host_edits as edits
from tonewire_protocol.models import host_project as project
from tonewire_protocol.models.host_grid import InsertPatch
from tonewire_protocol.models.host_live import CreateAudioClip
from tonewire_protocol.models.patch import Patch

_NOT_AGAIN = "An earlier attempt may have crashed Bitwig. `retry` tries it again."
_BUILDS_ON: Mapping[Ability, Ability] = {"moves": "clips", "audio settings": "audio"}


def try_document(trial: Trial, *, retry: bool) -> None:
    if not loading.stages_edits(trial.edit):
        return
    extension = loading.file_route(trial.edit).extension
    features = {each.name: each for each in trial.edit.handshake.features or ()}
    for ability, tries in _TRIES.items():
        if not extension.offers(ability):
            trial.skip(f"document {ability}", features[GATES[ability].feature].without)
        elif (basis := _BUILDS_ON.get(ability)) and not extension.can(basis):
            trial.skip(f"document {ability}", f"Writing {basis} is off.")
        elif extension.verdicts().get(ability) == "begun" and not retry:
            trial.skip(f"document {ability}", _NOT_AGAIN)
        else:
            with trial.group(f"Proving {ability}"):
                _prove(trial, extension, ability, tries)


def _prove(
    trial: Trial, extension: ProvenExtension, ability: Ability, tries: Callable[[Trial, str], None]
) -> None:
    had_engine = trial.read(project.ActivityFacet).engine_active
    write = project.CreateTrack(type="Audio" if "audio" in ability else "Instrument", name=NAME)
    track_id, has_passed = trial.write(write), False
    with extension.trying(ability), trial.group(f"Proving {ability}"):
        tries(trial, track_id)
        has_passed = extension.offers(ability)
    trial.write(project.DeleteTrack(track_id=track_id))
    # Without its engine Bitwig has crashed, and the attempt stays on record as unfinished.
    if had_engine and not trial.read(project.ActivityFacet).engine_active:
        trial.conclude(f"document {ability}", False, "The audio engine stopped.")
        raise StepFailedError
    extension.record(ability, "passed" if has_passed else "failed")
    state = "on" if has_passed else "off"
    trial.conclude(
        f"document {ability}", has_passed, f"Writing {ability} is {state} for this build."
    )


def _clips(trial: Trial, track_id: str) -> None:
    def places(edit: Edit) -> list[tuple[float | None, float | None, int | None]]:
        found = edit.read(clips.ArrangerClipsFacet, track_id=track_id).clips
        return [(each.start_beats, each.length_beats, each.note_count) for each in found]

    notes = [note(0, 60), note(0.25, 60), note(0.5 + 17 / 480, 63), note(1 + 1 / 3, 67)]
    _, middle_id, _ = (
        trial.write(
            clips.CreateArrangerClip(
                track_id=track_id, start_beats=start, name=NAME, length_beats=4, notes=notes
            )
        )
        for start in (4, 8, 12)
    )
    held = trial.read(clips.NotesFacet, track_id=track_id, clip_id=middle_id).notes
    trial.read(bitwig.OperatorsProbe, track_id=track_id)
    moved = clips.NoteUpdate(note_id=str(held[-1].note_id), start_beats=2, velocity=64)
    changes = {"remove": [held[1].note_id], "update": [moved], "insert": [note(3, 72)]}
    trial.write(
        clips.EditNotes.model_validate({"track_id": track_id, "clip_id": middle_id} | changes)
    )
    trial.write(clips.UpdateClip(track_id=track_id, clip_id=middle_id, name="Renamed", muted=True))
    trial.write(
        clips.DeleteClip(track_id=track_id, clip_id=middle_id),
        lambda edit: places(edit) == [(4, 4, 4), (12, 4, 4)],
    )
    trial.write(project.Undo(), lambda edit: places(edit) == [(4, 4, 4), (8, 4, 4), (12, 4, 4)])


def _audio(trial: Trial, track_id: str) -> None:
    path, seconds = tone_file(trial)
    beats = seconds * trial.edit.project.tempo_bpm / 60

    def has_its_length(edit: Edit) -> bool:
        found = edit.read(clips.ArrangerClipsFacet, track_id=track_id).clips
        return all(abs((each.length_beats or 0) - beats) < 0.02 for each in found)

    write = CreateAudioClip(track_id=track_id, start_beats=4, name=NAME, path=str(path))
    trial.write(write, has_its_length)


def _moves(trial: Trial, track_id: str) -> None:
    def places(edit: Edit) -> list[tuple[float | None, ...]]:
        found = edit.read(clips.ArrangerClipsFacet, track_id=track_id).clips
        return [(e.start_beats, e.length_beats, e.offset_beats, e.note_count) for e in found]

    def copy(clip_id: str, **place: float) -> edits.CopyClip:
        ids = {"track_id": track_id, "source_track_id": track_id, "clip_id": clip_id}
        return edits.CopyClip.model_validate(ids | place)

    notes = [note(0, 60), note(2 + 17 / 480, 63)]
    clip_id = trial.write(
        clips.CreateArrangerClip(
            track_id=track_id, start_beats=4, name=NAME, length_beats=4, notes=notes
        )
    )
    if trial.read(project.ScenesFacet).scenes:
        trial.write(copy(trial.write(copy(clip_id, scene_index=0)), start_beats=16))
    else:
        trial.write(copy(clip_id, start_beats=16))
    trial.write(clips.PlaceClip(track_id=track_id, clip_id=clip_id, start_beats=9, length_beats=6))
    trial.write(
        edits.SplitClip(track_id=track_id, clip_id=clip_id, at_beats=10),
        lambda edit: places(edit) == [(9, 1, 0, 2), (10, 5, 1, 2), (16, 4, 0, 2)],
    )
    trial.write(project.Undo(), lambda edit: places(edit) == [(9, 6, 0, 2), (16, 4, 0, 2)])
    # A timeline that had not taken in the move would clear the wrong span.
    trial.write(
        clips.DeleteClip(track_id=track_id, clip_id=clip_id),
        lambda edit: places(edit) == [(16, 4, 0, 2)],
    )


def _audio_settings(trial: Trial, track_id: str) -> None:
    """Gain and pitch have no getter, so they must come back through the export."""
    path, seconds = tone_file(trial)
    clip_id = trial.write(
        CreateAudioClip(track_id=track_id, start_beats=4, name=NAME, path=str(path))
    )
    setting = edits.SetClipAudio(track_id=track_id, clip_id=clip_id)

    def lasts(beats: float) -> Callable[[Edit], bool]:
        def holds(edit: Edit) -> bool:
            clip = edit.read(clips.NotesFacet, track_id=track_id, clip_id=clip_id).clip
            return abs((clip.length_beats or 0) - beats) < 0.02

        return holds

    warping = {"gain_db": -6.5, "pitch_semitones": 3.25, "warped": True, "source_bpm": 90.0}
    trial.write(setting.model_copy(update=warping), lasts(seconds * 90 / 60))
    raw_beats = seconds * trial.edit.project.tempo_bpm / 60
    trial.write(setting.model_copy(update={"gain_db": 2.0, "warped": False}), lasts(raw_beats))


def _outputs(trial: Trial, track_id: str) -> None:
    def output_id(edit: Edit) -> str | None:
        return edit.read(edits.RoutingFacet, track_id=track_id).output_track_id

    before, name = output_id(trial.fresh()), f"{NAME} bus"
    bus_id = trial.write(project.CreateTrack(type="Effect", name=name))
    try:
        routing = edits.SetRouting(track_id=track_id, chooser="output", option=name)
        trial.write(routing, lambda edit: output_id(edit) == bus_id)
        trial.write(project.Undo(), lambda edit: output_id(edit) == before)
    finally:
        trial.write(project.DeleteTrack(track_id=bus_id))


def _markers(trial: Trial, track_id: str) -> None:
    marker_id = trial.write(project.CreateMarker(name=NAME, position_beats=12.5))
    trial.write(project.DeleteMarker(marker_id=marker_id))


def _mix_lanes(trial: Trial, track_id: str) -> None:
    for parameter_id in ("gain", "pan"):
        _lane(trial, track_id, parameter_id)


def _grid_lanes(trial: Trial, track_id: str) -> None:
    patch, instance_id = _grid(trial, track_id)
    knob = patch.remote_controls[0]
    _lane(trial, track_id, knob.target_parameter, instance_id, knob.target_id)


def _lane(
    trial: Trial,
    track_id: str,
    parameter_id: str,
    instance_id: str | None = None,
    module_id: str | None = None,
) -> None:
    """The values must come back through the export, and a second lane must replace the first."""
    lane = clips.SetAutomation(
        track_id=track_id,
        instance_id=instance_id,
        module_id=module_id,
        parameter_id=parameter_id,
        start_beats=0,
        end_beats=LAST_BEAT,
        points=[],
    )

    def exported(edit: Edit) -> list[bitwig.ExportedLane]:
        return edit.read(bitwig.ExportedLanesFacet, track_id=track_id).lanes

    shown = []
    for rows in ([(0, 0.25), (4, 0.75), (8, 0.5)], [(2, 0.625), (6 + 17 / 480, 0.375)]):
        points = [
            clips.HostAutomationPoint(
                time_beats=beats, normalized=value, interpolation="hold" if beats else "linear"
            )
            for beats, value in rows
        ]
        trial.write(lane.model_copy(update={"points": points}))
        shown.append(exported(trial.edit))
    trial.write(project.Undo(), lambda edit: exported(edit) == shown[0])
    trial.write(lane)


def _grid_values(trial: Trial, track_id: str) -> None:
    """The knob, which the public API shows, proves the path and the scale."""
    patch, instance_id = _grid(trial, track_id)
    grid = loading.evidence_for(trial.edit, track_id, instance_id)
    for knob in (
        each for each in patch.remote_controls if each.page == patch.remote_controls[0].page
    ):
        parameter = require_parameter(patch, knob.target_id, knob.target_parameter)
        path = grid.path(knob.target_id, knob.target_parameter)
        if parameter.type.kind != "float" or path is None:
            continue
        write = bitwig.SetGridValue(
            track_id=track_id,
            instance_id=instance_id,
            parameter_id=path,
            held=parameter.value or 0,
            value=Law.linear(parameter.type.minimum, parameter.type.maximum).native(0.375),
        )

        def has_turned(edit: Edit, slot: str = str(knob.slot)) -> bool:
            controls = edit.read(devices.RemoteControlsFacet).controls
            return any(each.parameter_id == slot and near(each.value, 0.375) for each in controls)

        trial.write(write, has_turned)


def _grid(trial: Trial, track_id: str) -> tuple[Patch, str]:
    patch = recipe("acid_saw").patch()
    instance_id = trial.write(InsertPatch(track_id=track_id, position="start", patch=patch))
    trial.write(devices.SelectDevice(track_id=track_id, instance_id=instance_id))
    return patch, instance_id


_TRIES: Mapping[Ability, Callable[[Trial, str], None]] = {
    "clips": _clips,
    "moves": _moves,
    "audio": _audio,
    "audio settings": _audio_settings,
    "outputs": _outputs,
    "markers": _markers,
    "mix lanes": _mix_lanes,
    "Grid values": _grid_values,
    "Grid lanes": _grid_lanes,
}
