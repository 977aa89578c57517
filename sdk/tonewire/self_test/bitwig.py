"""The self-test's steps for what only Bitwig's meters or its files can show."""

from __future__ import annotations

import numpy as np

from tonewire.formats.dawproject.movement import following, with_depths
from tonewire.grid.builder import PatchBuilder
from tonewire.grid.knobs import with_knobs
from tonewire.grid.recipes import recipe
from tonewire.guard import Edit
from tonewire.hosts.file_route.drafts import is_named_after
from tonewire.music.score import Lane, PatchParameter
from tonewire.project.grids import loading
from tonewire.project.saving import save_in_place
from tonewire.self_test.trial import NAME, StepFailedError, Trial, tone_file
from tonewire.songs.samples import read_sample, sample_sound
from tonewire_protocol.errors import PreconditionError, TonewireError
from tonewire_protocol.models import host_bitwig as bitwig
from tonewire_protocol.models import host_clips as clips
from tonewire_protocol.models import host_devices as devices
from tonewire_protocol.models import host_project as project
from tonewire_protocol.models.host_grid import InsertPatch
from tonewire_protocol.models.patch import Patch

_LOOKS = 20
"""Each takes two of Bitwig's ticks, so this is about a second."""
_AUDIBLE_PEAK = 160
"""A hundredth of a meter's range."""
_LOOKS_WHILE_RECORDING = 1000
_CONTROLLER = 102


def try_bitwig(trial: Trial) -> None:
    if not loading.stages_edits(trial.edit):
        return
    scene = len(trial.read(project.ScenesFacet).scenes)
    trial.write(project.CreateScene(name=NAME))
    for tries in (_sample, _controllers, _controllers_of_effects, _revising):
        track_id = trial.write(project.CreateTrack(type="Instrument", name=NAME))
        with trial.group("Listening to Bitwig's meters"):
            tries(trial, track_id, scene)
        trial.write(project.Stop())
        trial.write(project.DeleteTrack(track_id=track_id))
    trial.write(project.DeleteScene(scene_index=scene))


def try_saving(trial: Trial) -> None:
    """Last, when the project is as empty as it was. Its earlier save is backed up first."""
    if not loading.stages_edits(trial.edit):
        return
    features = trial.edit.handshake.features or ()
    has_ports = any(each.name == "saving" and each.available for each in features)
    try:
        receipt = save_in_place(trial.fresh())
    except PreconditionError:
        trial.skip("save_in_place", "It needs an empty project that has been saved once.")
    except TonewireError as fault:
        trial.conclude("save_in_place", False, fault.message)
    else:
        if receipt.outcome == "verified" or has_ports:
            trial.conclude("save_in_place", receipt.outcome == "verified", receipt.detail)
        else:
            trial.skip("save_in_place", receipt.detail)


def _sample(trial: Trial, track_id: str, scene: int) -> None:
    sample = read_sample(tone_file(trial)[0])
    patch = sample_sound(sample, trial.edit.context.assets, "pad").patch
    _load(trial, track_id, patch)
    (device,) = trial.read(devices.DevicesFacet, track_id=track_id).devices
    detail = f"It is called {device.preset_name!r}."
    trial.conclude("preset name", is_named_after(device, patch), detail)
    peak = _peak(trial, track_id, scene, [])
    trial.conclude("sample in a preset", peak > _AUDIBLE_PEAK, f"Its meter reached {peak}.")


def _controllers(trial: Trial, track_id: str, scene: int) -> None:
    """A controller turns the Grid's output down, as a delivered one ducks it."""
    patch = recipe("acid_saw").patch()
    _turn_down(
        trial, track_id, scene, "controller lanes", patch, PatchParameter("device", "OUTPUT")
    )
    cue = bitwig.SceneCue(scene_index=scene, start_beats=0)
    trial.write(bitwig.RecordScenes(track_ids=[track_id], cues=[cue], end_beats=8))
    for _ in range(_LOOKS_WHILE_RECORDING):
        if not (take := trial.read(bitwig.SceneRecordingProbe)).active:
            trial.conclude("recording into the arranger", not take.failure, take.failure)
            return
    raise StepFailedError


def _controllers_of_effects(trial: Trial, track_id: str, scene: int) -> None:
    """They have to pass through the instrument."""
    fader = PatchBuilder("Fader", kind="fx")
    fader.add("Audio In") >> fader.add("Gain - Vol", "fader", DRIVE=1) >> fader.add("Audio Out")
    _load(trial, track_id, recipe("acid_saw").patch())
    target = PatchParameter("fader", "DRIVE")
    _turn_down(trial, track_id, scene, "controllers of effects", fader.build(), target)


def _turn_down(
    trial: Trial, track_id: str, scene: int, subject: str, patch: Patch, target: PatchParameter
) -> None:
    lane = Lane(target, np.zeros(1, int), np.zeros(1), np.ones(1, bool))
    _load(trial, track_id, with_depths(following(NAME, patch, [lane], [_CONTROLLER])).patch)
    peaks = []
    for value in (127, 0):
        steps = [clips.ControllerStep(time_beats=0, controller=_CONTROLLER, value=value)]
        peaks.append(_peak(trial, track_id, scene, steps))
        if value:
            trial.write(clips.DeleteClip(track_id=track_id, clip_id=str(scene)))
    detail = "Its meter reached {} when turned down, and {} when not.".format(*peaks)
    trial.conclude(subject, peaks[0] < _AUDIBLE_PEAK < peaks[1], detail)


def _revising(trial: Trial, track_id: str, scene: int) -> None:
    """A value is set through a knob on a later page, and then its Grid gives way to another."""
    patch = with_knobs(recipe("acid_saw").patch())
    knob, old_id = patch.remote_controls[-1], _load(trial, track_id, patch)
    page = trial.read(bitwig.KnobsProbe, track_id=track_id, instance_id=old_id, text=knob.page)
    turn = bitwig.KnobTurn(slot=knob.slot, held=page.controls[-1].value, value=0.375)
    trial.write(
        bitwig.TurnKnobs(track_id=track_id, instance_id=old_id, page=knob.page, turns=[turn])
    )
    _load(trial, track_id, patch)
    trial.write(bitwig.ShelveDevice(track_id=track_id, instance_id=old_id))
    chain = trial.read(devices.DevicesFacet, track_id=track_id).devices
    trial.conclude("moving a device", [each.enabled for each in chain] == [True, False], None)
    trial.write(bitwig.RemoveShelvedDevice(track_id=track_id, index=1))


def _load(trial: Trial, track_id: str, patch: Patch) -> str:
    return trial.write(InsertPatch(track_id=track_id, position="end", patch=patch))


def _peak(trial: Trial, track_id: str, scene: int, steps: list[clips.ControllerStep]) -> int:
    notes = [
        clips.HostNote(start_beats=step / 2, duration_beats=0.25, pitch=60, velocity=100)
        for step in range(1, 8)
    ]
    trial.write(
        clips.CreateLauncherClip(
            track_id=track_id,
            scene_index=scene,
            name=NAME,
            length_beats=4,
            notes=notes,
            controllers=steps,
        )
    )
    trial.write(clips.LaunchClip(track_id=track_id, scene_index=scene))
    index = trial.read(project.TrackFacet, track_id=track_id).track.index
    peak = max(_meter(trial.fresh(), index) for _ in range(_LOOKS))
    trial.write(project.Stop())
    trial.write(clips.StopClips(track_id=track_id))
    return peak


def _meter(edit: Edit, track_index: int) -> int:
    return edit.read(project.MetersProbe).peaks[track_index]
