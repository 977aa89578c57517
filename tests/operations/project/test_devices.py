import pytest

from tonewire import errors
from tonewire_protocol.models.host_clips import HostAutomationPoint, SetAutomation
from tonewire_protocol.models.host_devices import SetRemoteControl
from tonewire_protocol.models.host_project import SelectTrack


def selection(daw):
    return {"expected_selection_token": daw.devices.selected().selection_token, "confirm": True}


def insert(daw, name, position):
    package = daw.devices.search(name).devices[0]
    assert package.name == name
    return daw.devices.insert(package.device_id, position=position, **selection(daw))


def positions(daw):
    return [control.value for control in daw.devices.selected().parameters]


def select_another_track(user):
    user.does(SelectTrack(track_id=user.sees("tracks").tracks[1].track_id))


def test_devices_go_where_they_are_put(daw, user):
    (instrument,) = (device.name for device in daw.devices.list().devices)

    def chain():
        return [device.name for device in user.sees("devices", track_index=0).devices]

    assert insert(daw, "Reverb", "end").outcome == "verified"
    daw.devices.navigate("first")
    insert(daw, "Compressor", "after")
    assert chain() == [instrument, "Compressor", "Reverb"]

    daw.devices.navigate("first")
    assert daw.devices.navigate("next").device.name == "Compressor"
    assert insert(daw, "Saturator", "replace").outcome == "verified"
    assert chain() == [instrument, "Saturator", "Reverb"]

    daw.devices.navigate("first")
    daw.devices.navigate("next")
    assert not daw.devices.enable(enabled=False, **selection(daw)).devices[1].enabled
    assert daw.devices.remove(**selection(daw)).outcome == "verified"
    assert chain() == [instrument, "Reverb"]


def test_a_device_edit_is_rejected_once_the_user_has_selected_something_else(daw, user, rejected):
    stale, reverb = selection(daw), daw.devices.search("Reverb").devices[0].device_id
    select_another_track(user)
    for position in ("start", "end", "before", "after", "replace"):
        with rejected(errors.StaleStateError, "expected_selection_token"):
            daw.devices.insert(reverb, position=position, **stale)
    with rejected(errors.StaleStateError):
        daw.devices.remove(**stale)
    with rejected(errors.StaleStateError):
        daw.controls.set({"0": 64}, **stale)


def test_an_empty_track_takes_a_device_only_at_an_end(daw, guard, rejected):
    daw.tracks.select(daw.tracks.create("Empty", **guard()).track.index)
    assert daw.devices.selected().device is None
    for position in ("before", "after", "replace"):
        with rejected(errors.PreconditionError, "No device"):
            insert(daw, "Reverb", position)
    with rejected(errors.PreconditionError, "No device"):
        daw.devices.remove(**selection(daw))
    assert [device.name for device in insert(daw, "Reverb", "start").devices] == ["Reverb"]


def test_navigation_stops_at_the_ends_of_a_chain(daw, rejected):
    for direction in ("next", "previous", "parent"):
        with rejected(errors.NotFoundError, direction):
            daw.devices.navigate(direction)


def test_a_preset_that_is_not_there_is_rejected(daw, user, rejected, tmp_path):
    user.needs("load_preset")
    (tmp_path / "notes.txt").write_text("not a preset")
    with rejected(errors.UnreadableFileError):
        daw.devices.load_preset(tmp_path / "gone.bwpreset", **selection(daw))
    with rejected(errors.InvalidValueError):
        daw.devices.load_preset(tmp_path / "notes.txt", **selection(daw))


def test_remote_controls_are_set_by_index_or_name_from_0_to_128(daw, user):
    first, second, third, *_ = daw.devices.selected().parameters
    done = daw.controls.set({str(first.index): 96, second.name.upper(): 0}, **selection(daw))

    seen = [control.value for control in user.sees("remote_controls").controls]
    assert seen[:3] == pytest.approx([0.75, 0, third.normalized], abs=1e-4)
    assert done.changes[0].before == first.value
    assert done.changes[0].after == pytest.approx(96, abs=0.02)


def test_a_batch_with_one_bad_entry_sets_nothing(daw, rejected):
    name = daw.devices.selected().parameters[0].name
    for bad in ({"9": 1}, {"no such": 1}, {"1": 129}, {"1": 0.5}, {"1": True}, {name: 3}):
        with rejected((errors.InvalidInputError, errors.NotFoundError)):
            daw.controls.set({"0": 100, **bad}, confirm=True)
    with rejected(errors.NotAuthorizedError):
        daw.controls.set({"0": 100})


def test_a_snapshot_brings_the_controls_back(daw):
    original = positions(daw)
    daw.snapshots.save("before")
    daw.controls.set({"0": 101, "2": 7}, confirm=True)
    daw.snapshots.save("after")

    assert [each.index for each in daw.snapshots.compare("before", second="after").changes] == [
        0,
        2,
    ]
    assert daw.snapshots.apply("before").outcome == "verified"
    assert positions(daw) == pytest.approx(original, abs=0.02)


def test_a_snapshot_is_never_applied_to_another_device(daw, user, rejected):
    daw.snapshots.save("before")
    daw.controls.set({"0": 101}, confirm=True)
    with rejected(errors.NotAuthorizedError):
        daw.snapshots.apply("before", confirm=False)
    with rejected(errors.NotFoundError, "'before'"):
        daw.snapshots.apply("befor")
    select_another_track(user)
    with rejected((errors.StaleStateError, errors.PreconditionError)):
        daw.snapshots.apply("before")


def continuous_parameter(daw):
    found = daw.devices.parameters(limit=1000)
    parameter = next(each for each in found.parameters if each.writable and not each.steps)
    return parameter, {
        "expected_parameter_revision": found.parameter_revision,
        "expected_value": parameter.value,
        "confirm": True,
    }


def test_any_parameter_can_be_set_once_from_one_reading(daw, rejected):
    parameter, reviewed = continuous_parameter(daw)
    with rejected(errors.StaleStateError, "expected_value"):
        daw.devices.set_parameter(
            parameter.parameter_id, value=0.3, **reviewed | {"expected_value": 0.987}
        )

    done = daw.devices.set_parameter(parameter.parameter_id, value=0.321, **reviewed)
    assert (done.outcome, done.previous) == ("verified", parameter)
    assert done.parameter.value == pytest.approx(0.321, abs=1e-4)
    with rejected(errors.StaleStateError, "expected_parameter_revision"):
        daw.devices.set_parameter(parameter.parameter_id, value=0.4, **reviewed)


def test_a_page_of_parameters_says_that_it_is_one(daw):
    everything, page = daw.devices.parameters(limit=1000), daw.devices.parameters(offset=1, limit=1)
    assert (page.total, page.next_offset) == (everything.total, 2)
    assert page.parameters == everything.parameters[1:2]
    assert everything.next_offset is None


def test_an_automated_parameter_takes_no_static_value(daw, user, rejected):
    user.needs("grid")
    grid = user.sees("grid")
    remote = grid.patch.remote_controls[0]
    user.does(
        SetAutomation(
            track_id=grid.track_id,
            instance_id=grid.instance_id,
            module_id=remote.target_id,
            parameter_id=remote.target_parameter,
            start_beats=0,
            end_beats=0,
            points=[HostAutomationPoint(time_beats=0, normalized=0.5, interpolation="hold")],
        )
    )
    found = daw.devices.parameters(limit=1000)
    (parameter,) = (each for each in found.parameters if each.has_automation)
    with rejected(errors.PreconditionError, "automated"):
        daw.devices.set_parameter(
            parameter.parameter_id,
            value=0.1,
            expected_value=parameter.value,
            expected_parameter_revision=found.parameter_revision,
            confirm=True,
        )
    with rejected(errors.PreconditionError, "automated"):
        daw.controls.set({"1": 3, "0": 3}, confirm=True)


def test_shaping_previews_applies_once_and_takes_it_back(daw, user, rejected):
    original = positions(daw)
    session_id = daw.shaping.start(controls={"0": 0.2}).session_id
    assert daw.shaping.compose(session_id, controls={"0": 0.9}).revision == 2
    assert positions(daw) == original
    with rejected(errors.StaleStateError, "revision 2"):
        daw.shaping.apply(session_id, revision=1, confirm=True)
    with rejected(errors.NotAuthorizedError):
        daw.shaping.apply(session_id, revision=2)

    assert daw.shaping.apply(session_id, revision=2, confirm=True).session.status == "applied"
    assert user.sees("remote_controls").controls[0].value == pytest.approx(0.9, abs=1e-4)
    with rejected(errors.ConsumedError):
        daw.shaping.apply(session_id, revision=2, confirm=True)

    user.does(SetRemoteControl(index=1, value=0.125))
    assert daw.shaping.undo(session_id, confirm=True).session.status == "undone"
    assert positions(daw)[:2] == pytest.approx([original[0], 16], abs=0.02)
    with rejected(errors.PreconditionError):
        daw.shaping.undo(session_id, confirm=True)


def test_shaping_never_overrides_what_the_user_has_moved(daw, user, rejected):
    session_id = daw.shaping.start(controls={"0": 0.9}).session_id
    user.does(SetRemoteControl(index=0, value=0.125))
    with rejected(errors.StaleStateError, "since the preview"):
        daw.shaping.apply(session_id, revision=1, confirm=True)

    daw.shaping.apply(session_id, revision=daw.shaping.compose(session_id).revision, confirm=True)
    user.does(SetRemoteControl(index=0, value=0.25))
    with rejected(errors.StaleStateError, "since the apply"):
        daw.shaping.undo(session_id, confirm=True)
