import pytest

from tests.hosts.rigs import LiveRig
from tonewire import errors
from tonewire_protocol.models.host_clips import HostAutomationPoint, SetAutomation
from tonewire_protocol.models.host_project import CreateTrack, Play, SetMix

NAME = 'Bäss "低音" 🎛️ <&>'


def set_mix(daw, mix, control, **arguments):
    tokens = {
        "expected_project_token": mix.project_token,
        "expected_mix_revision": mix.mix_revision,
    }
    defaults = {"track_index": mix.track_index, "expected_value": control.value, "confirm": True}
    return daw.mixer.set(control.parameter_id, **tokens | defaults | arguments)


def test_a_track_is_created_changed_selected_and_deleted(daw, user, guard):
    before = [track.name for track in daw.tracks.list().tracks]
    made = daw.tracks.create(NAME, **guard()).track
    assert (made.name, made.type) == (NAME, "Instrument")

    changed = daw.tracks.update(
        name="Sub", track_index=made.index, muted=True, soloed=True, **guard()
    )
    assert (changed.track.name, changed.track.muted, changed.track.soloed) == ("Sub", True, True)
    assert daw.tracks.select(made.index).track.track_id == user.sees("project").selected_track_id
    assert daw.project.state().selected_track_index == made.index

    assert daw.tracks.delete(track_index=made.index, **guard()).outcome == "verified"
    assert [track.name for track in user.sees("tracks").tracks] == before


def test_a_second_track_of_the_same_name_is_told_from_the_first(daw, guard):
    first, second = (daw.tracks.create("Twin", **guard()).track for _ in range(2))
    assert first.track_id != second.track_id


def test_an_index_from_before_the_tracks_moved_is_rejected(daw, user, guard, rejected):
    stale = guard()
    user.does(CreateTrack(type="Instrument", name="The user's"))
    with rejected(errors.StaleStateError):
        daw.tracks.delete(track_index=1, **stale)
    with rejected(errors.StaleStateError):
        daw.tracks.update(track_index=1, muted=True, **stale)


def test_impossible_track_edits_are_rejected(daw, guard, rejected):
    count = len(daw.tracks.list().tracks)
    with rejected(errors.InvalidValueError, "master"):
        daw.tracks.delete(track_index=count - 1, **guard())
    with rejected(errors.NotFoundError):
        daw.tracks.select(count)
    with rejected(errors.InvalidInputError, "at least one"):
        daw.tracks.update(track_index=0, **guard())


def test_levels_are_set_in_decibels_and_pan_by_position(daw, user):
    mix = daw.mixer.inspect(0)
    mix = set_mix(daw, mix, mix.gain, value_db=-6)
    mix = set_mix(daw, mix, mix.sends[0], value_db=-12.5)
    mix = set_mix(daw, mix, mix.pan, value=0.25)

    gain, pan, send, *_ = user.sees("mix", track_index=0).controls
    assert (gain.db, pan.value, send.db) == pytest.approx((-6, 0.25, -12.5), abs=0.051)
    assert (mix.outcome, mix.previous.value) == ("verified", 0.5)
    assert set_mix(daw, mix, mix.gain, value=0).gain.db is None


def test_the_mixer_rejects_whatever_was_not_reviewed(daw, user, rejected):
    mix = daw.mixer.inspect(0)
    for kind, arguments in [
        (errors.StaleStateError, {"value": 0.1, "expected_value": 0.123}),
        (errors.StaleStateError, {"value": 0.1, "expected_project_token": "0" * 64}),
        (errors.StaleStateError, {"value": 0.1, "track_index": 1}),
        (errors.NotAuthorizedError, {"value": 0.1, "confirm": False}),
        (errors.InvalidInputError, {}),
        (errors.InvalidInputError, {"value": 0.1, "value_db": -3}),
        (errors.InvalidInputError, {"value": 1.01}),
        (errors.InvalidInputError, {"value": float("inf")}),
        (errors.InvalidInputError, {"value_db": 12}),
    ]:
        with rejected(kind):
            set_mix(daw, mix, mix.gain, **arguments)
    with rejected(errors.InvalidValueError, "Pan"):
        set_mix(daw, mix, mix.pan, value_db=-3)
    with rejected(errors.NotFoundError, "gain"):
        set_mix(daw, mix, mix.gain.model_copy(update={"parameter_id": "volume"}), value=0.1)

    track_id = user.sees("tracks").tracks[0].track_id
    user.does(SetMix(track_id=track_id, parameter_id="pan", value=0.9))
    with rejected(errors.StaleStateError, "expected_mix_revision"):
        set_mix(daw, mix, mix.gain, value=0.1)
    user.does(Play())
    with rejected(errors.PreconditionError, "playing"):
        set_mix(daw, daw.mixer.inspect(0), mix.gain, value=0.1)


def test_an_automated_control_takes_no_static_value(daw, user, rejected):
    point = HostAutomationPoint(time_beats=0, normalized=0.5, interpolation="hold")
    track_id = user.sees("tracks").tracks[0].track_id
    user.does(
        SetAutomation(
            track_id=track_id, parameter_id="gain", start_beats=0, end_beats=4, points=[point]
        )
    )
    mix = daw.mixer.inspect(0)
    with rejected(errors.PreconditionError, "automated"):
        set_mix(daw, mix, mix.gain, value=0.1)


def test_undo_is_advised_only_after_a_write_that_changed_something(daw):
    mix = daw.mixer.inspect(0)
    assert set_mix(daw, mix, mix.pan, value=mix.pan.value).recovery is None
    assert "grid_project_undo" in set_mix(daw, mix, mix.pan, value=0).recovery


def test_a_new_track_comes_with_its_instrument_and_notes(rig, daw, user, guard):
    wanted = "drift" if isinstance(rig, LiveRig) else "808 bass"
    made = daw.tracks.create("Low", instrument=wanted, notation="C1:1/4 . Eb1 G1", **guard())
    assert made.outcome == "verified"
    assert made.instrument in ("Drift", "bass_808")
    (device,) = user.sees("devices", track_index=made.track.index).devices
    assert device.name in ("Drift", "Poly Grid")
    clip = daw.clips.read(made.track.index, clip_id=made.clip_id)
    assert clip.clip.scene_index == 0
    assert [(note.start_beats, note.pitch) for note in clip.notes] == [(0, 36), (2, 39), (3, 43)]


@pytest.mark.parametrize(
    "contents",
    [
        {"instrument": "theremin of glass", "notation": "C3"},
        {"notation": "H9 C3"},
        {"notation": "C3", "scene_index": 999},
        {"notation": "C3", "scene_index": 0, "start_beats": 0},
        {"notation": "C3", "type": "Audio"},
        {"start_beats": 4},
    ],
    ids=str,
)
def test_a_track_is_not_made_if_its_contents_are_at_fault(daw, guard, rejected, contents):
    with rejected((errors.InvalidInputError, errors.NotFoundError)):
        daw.tracks.create("Low", **contents, **guard())
