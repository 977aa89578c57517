"""Navigating, changing a chain, exposed controls, shaping, the mixer and a live set."""

import pytest

from tests.bitwig.stand_in import device_ids
from tests.tour.visitor import address
from tonewire import errors


@pytest.fixture
def synth(call, bitwig):
    """The selected Polysynth, on the first of two tracks."""
    for index, name in enumerate(("Keys", "Empty")):
        bitwig.do("add_track", "Instrument", name, index)
    bitwig.do("add_device", 0, device_ids()["Polysynth"])
    bitwig.do("select_device", 0, 0)


def names(call, track="Keys"):
    return [each["name"] for each in call.chain(track)]


def test_navigate_into_a_folded_group_and_out_of_a_nested_device(call, bitwig, synth):
    bitwig.do("add_device", 0, device_ids()["Reverb"])
    bitwig.do("nest_device", 0, 0, device_ids()["Tool"])
    bitwig.do("add_track", "Group", "Band", 0)
    bitwig.do("add_track", "Effect", "Room")
    bitwig.do("put_in_group", 1, 0)
    bitwig.do("fold", 0, True)
    bitwig.do("select_device", 1, 1)
    bitwig.do("select_track", 4)
    tracks = {each["name"]: each["index"] for each in call("grid_list_tracks")["tracks"]}
    assert list(tracks) == ["Band", "Keys", "Empty", "Room", "Master"]
    call("grid_select_track", track_index=tracks["Keys"])

    def go(direction):
        call("grid_navigate_device", direction=direction)
        return call("get_selected_device_state")["device"]["name"]

    assert [*map(go, ("first", "next", "previous"))] == ["Polysynth", "Reverb", "Polysynth"]
    bitwig.do("select_device", 1, 0, 0)
    assert go("parent") == "Polysynth"
    assert (bitwig.state()["selected_track"], bitwig.state()["selected_device"]) == (1, 0)


def test_insert_at_every_position_replace_remove_and_undo(call, bitwig, synth):
    call("grid_select_track", track_index=1)
    beside = {"device_id": device_ids()["Tool"], "position": "after", "confirm": True}
    call.refusal(errors.PreconditionError, "grid_insert_device", **beside, **call.selection)
    stale = call.selection
    call.insert_device("Organ", "end")
    call.refusal(errors.StaleStateError, "grid_insert_device", **beside, **stale)
    for name, position in (("Delay+", "after"), ("Tool", "before"), ("Arpeggiator", "start")):
        call.insert_device(name, position)
    chain = ["Arpeggiator", "Organ", "Tool", "Delay+"]
    assert names(call, "Empty") == chain

    call("grid_navigate_device", direction="first")
    call("grid_navigate_device", direction="next")
    call.insert_device("Polymer", "replace")
    assert names(call, "Empty") == ["Arpeggiator", "Polymer", "Tool", "Delay+"]
    call("grid_project_undo", confirm=True)
    assert names(call, "Empty") == chain

    call("grid_navigate_device", direction="first")
    call("grid_remove_device", **call.selection, confirm=True)
    assert [each["name"] for each in call("grid_list_devices")["devices"]] == chain[1:]
    call("grid_project_undo", confirm=True)
    assert names(call, "Empty") == chain
    call("grid_project_redo", confirm=True)
    assert (names(call, "Empty"), names(call)) == (chain[1:], ["Polysynth"])


def test_compare_two_settings_and_go_back(call, bitwig, synth):
    original = call.chain("Keys")
    call("save_parameter_snapshot", name="before")
    call("set_selected_device_parameters", parameters={"0": 32, "1": 128}, confirm=True)
    held = call.chain("Keys")[0]["parameters"]
    assert (held["CONTENTS/CUTOFF"], held["CONTENTS/RESONANCE"]) == (0.25, 1)
    call("save_parameter_snapshot", name="candidate")
    compared = call("compare_parameter_snapshots", first="before", second="candidate")
    assert len(compared["changes"]) == 2

    bitwig.do("add_device", 1, device_ids()["Reverb"])
    bitwig.do("select_device", 1, 0)
    call.refusal(errors.StaleStateError, "apply_parameter_snapshot", name="before")
    bitwig.do("select_device", 0, 0)
    call("apply_parameter_snapshot", name="before")
    assert call.chain("Keys") == original


def test_set_an_inspector_control_unless_it_is_automated(call, bitwig, synth):
    def setting():
        found = call("grid_device_parameters", query="cutoff")
        (cutoff,) = found["parameters"]
        return {
            "parameter_id": cutoff["parameter_id"],
            "expected_value": cutoff["value"],
            "expected_parameter_revision": found["parameter_revision"],
            "confirm": True,
        }

    call("grid_set_device_parameter", **(seen := setting()), value=0.75)
    assert call.chain("Keys")[0]["parameters"]["CONTENTS/CUTOFF"] == 0.75
    call.refusal(errors.StaleStateError, "grid_set_device_parameter", **seen, value=0.1)
    bitwig.do("automate_knob", 0, 0, 0)
    call.refusal(errors.PreconditionError, "grid_set_device_parameter", **setting(), value=0.1)


def test_shape_refine_apply_and_undo(call, bitwig, synth):
    original = call.chain("Keys")
    assert "slow-air" in str(call("grid_list_style_presets")["styles"])
    assert call("grid_list_soundscape_styles")["styles"]
    assert call("grid_soundscape_plan", brief="slow dark drone")["layers"]
    brief = "less density, slow movement, preserve the low end"
    first = call("grid_shape_start", brief=brief, style="slow-air")
    session = {"session_id": first["session_id"]}
    latest = call("grid_shape_compose", **session, brief="darker", intensity=0.8)
    call.refusal(errors.StaleStateError, "grid_shape_apply", **address(first), confirm=True)
    call("grid_shape_apply", **address(latest), confirm=True)
    assert call("grid_shape_status", **session)["applied_revision"] == latest["revision"] == 2
    assert call.chain("Keys")[0]["parameters"]["CONTENTS/CUTOFF"] < 0.5
    call("grid_shape_undo", **session, confirm=True)
    assert call.chain("Keys") == original

    latest = call("grid_shape_compose", **session, intensity=1)
    bitwig.do("turn_knob", 0, 0, 0, 0.9)
    call.refusal(errors.StaleStateError, "grid_shape_apply", **address(latest), confirm=True)
    call("grid_shape_apply", **address(call("grid_shape_compose", **session)), confirm=True)
    assert call.chain("Keys")[0]["parameters"]["CONTENTS/CUTOFF"] < 0.9


def test_set_the_mixer_and_undo(call, bitwig, synth):
    bitwig.do("add_track", "Effect", "Room")
    before = bitwig.track("Keys")
    for parameter_id, value in (("gain", 0.25), ("pan", 0.75), ("send:0", 0.5)):
        mix = call("grid_inspect_mix", track_index=0)
        control = mix.get(parameter_id) or mix["sends"][0]
        seen = {"expected_value": control["value"], "expected_mix_revision": mix["mix_revision"]}
        call(
            "grid_set_mix",
            track_index=0,
            parameter_id=parameter_id,
            value=value,
            **seen,
            **call.guard,
        )
    assert bitwig.track("Keys") == before | {"volume": 0.25, "pan": 0.75, "sends": [0.5]}
    call("grid_project_undo", confirm=True)
    assert bitwig.track("Keys") == before | {"volume": 0.25, "pan": 0.75}


def test_plan_a_live_set_build_a_role_and_make_a_gesture(call, bitwig, synth):
    assert call("grid_list_live_set_styles")["styles"]
    before = bitwig.state()
    plan = call("grid_live_set_plan", brief="techno at 132 bpm")
    assert bitwig.state() == before
    role = plan["roles"][0]
    patch = call("grid_patch_build", **role["instrument"])
    preview = call("grid_patch_preview", patch_id=patch["patch_id"], track_index=1)
    call("grid_patch_apply", preview_id=preview["preview_id"], confirm=True)
    assert len(call.playing_grid("Empty")["modules"]) == len(patch["patch"]["modules"])

    call.refusal(errors.NotFoundError, "grid_invoke_action", action_id="Make Scene", confirm=True)
    action = call("grid_list_actions", query="create scene")["actions"][0]
    call.refusal(errors.NotAuthorizedError, "grid_invoke_action", action_id=action["action_id"])
    call("grid_invoke_action", action_id=action["action_id"], confirm=True)
    bitwig.do("settle")
    assert len(bitwig.state()["scenes"]) == len(before["scenes"]) + 1


def test_a_write_that_bitwig_drops_is_reported_and_not_sent_again(call, bitwig, synth):
    before = bitwig.state()
    bitwig.do("quirks", "ignores_writes")
    with pytest.raises(errors.HostRefusedError) as failure:
        call.insert_device("Tool", "end")
    bitwig.do("quirks")
    assert failure.value.next_step
    assert ([each["name"] for each in call("grid_list_devices")["devices"]], bitwig.state()) == (
        ["Polysynth"],
        before,
    )
    call.insert_device("Tool", "end")
    assert names(call) == ["Polysynth", "Tool"]
