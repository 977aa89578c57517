"""Score-time curves on the mixer and on a Grid, and a role's vowels."""

import pytest

from tonewire import errors

PAN = {"track_index": 2, "kind": "mix", "parameter_id": "pan"}
DECAY_PATH = "CONTENTS/MODULES/1/CONTENTS/DECAY"


def decay(call):
    device_id = call("get_grid_graph")["device_id"]
    where = {"device_id": device_id, "module_id": "1", "parameter_id": "DECAY"}
    return {"track_index": 2, "kind": "grid"} | where


def curve(call, target, peak, start=4):
    """The arguments of a preview that rises to `peak` and comes back."""
    rest = call("grid_automation_inspect", **target)["base_normalized"]
    shapes = ((0, rest, "linear"), (4, peak, "linear"), (8, rest, "hold"))
    points = [{"time": start + t, "normalized": v, "interpolation": i} for t, v, i in shapes]
    return target | call.token | {"points": points}


def draw(call, target, peak, start=4):
    call.apply_curve(call("grid_automation_preview", **curve(call, target, peak, start)))


@pytest.mark.parametrize("control", ["gain", "pan", "send:0"])
def test_draw_a_mix_curve_replace_it_and_take_it_back(call, bitwig, grid, writing, control):
    target = PAN | {"parameter_id": control}

    def at_the_peak():
        lanes = bitwig.track("Poly Grid")["lanes"]
        return dict(lanes.get(control, lanes["sends"][0])).get(8)

    assert call("grid_inspect_mix", track_index=2)["complete"]
    for native in (0.5, 0.75):
        scale = call("grid_automation_normalize", **target, native_value=native)
        assert scale["roundtrip_native_value"] == pytest.approx(native)
        draw(call, target, scale["normalized_value"])
        assert at_the_peak() == pytest.approx(native)
    lane = call("grid_automation_inspect", **target)
    assert (lane["complete"], lane["point_count"], len(lane["owned_spans"])) == (True, 3, 1)
    call.refusal(errors.ConflictError, "grid_automation_preview", **curve(call, target, 1, start=6))

    call("grid_project_undo", confirm=True)
    assert at_the_peak() == pytest.approx(0.5)
    assert call("grid_automation_inspect", **target)["owned_spans"]
    call("grid_project_undo", confirm=True)
    assert not call("grid_automation_inspect", **target)["has_automation"]
    call("grid_project_redo", confirm=True)
    assert at_the_peak() == pytest.approx(0.5)


def test_a_curve_is_applied_once_while_stopped_and_is_not_ours_after_a_restart(
    call, bitwig, grid, writing
):
    preview = call("grid_automation_preview", **curve(call, PAN, 0.9))
    handle = {"automation_id": preview["automation_id"], "revision": preview["revision"]}
    bitwig.do("play")
    named = call.way_round(
        errors.PreconditionError, "grid_automation_apply", **handle, **call.guard
    )
    assert "transport_stop" in named
    call("transport_stop")
    call.apply_curve(preview)
    call.refusal(errors.ConsumedError, "grid_automation_apply", **handle, **call.guard)

    bitwig.stop()
    bitwig.start()
    lane = call("grid_automation_inspect", **PAN)
    assert (lane["point_count"], lane["owned_spans"]) == (3, [])
    call.refusal(errors.ConflictError, "grid_automation_preview", **curve(call, PAN, 0.1))
    draw(call, PAN, 0.1, start=16)
    assert [time for time, _ in bitwig.track("Poly Grid")["lanes"]["pan"]] == [
        0,
        4,
        8,
        12,
        16,
        20,
        24,
    ]


def test_draw_a_grid_curve_in_musical_units(call, bitwig, grid, writing):
    target = decay(call)
    where = {"module_id": "1", "parameter_id": "DECAY"}
    native = call("grid_resolve_parameter_value", **where, display_value="125 ms")["value"]
    peak = call("grid_automation_normalize", **target, native_value=native)["normalized_value"]
    draw(call, target, peak)
    assert dict(call.playing_grid()["lanes"][DECAY_PATH])[8] == pytest.approx(0.5)
    assert len(call("grid_automation_inspect", **target)["owned_spans"]) == 1

    (module,) = call("get_grid_graph", module_id="1")["modules"]["items"]
    assert [each["id"] for each in module["parameters"] if not each["editable"]] == ["DECAY"]
    setting = where | {"value": 0.1} | call.graph_guard
    named = call.way_round(errors.PreconditionError, "grid_set_module_parameter", **setting)
    assert "grid_automation_preview" in named

    call("grid_project_undo", confirm=True)
    call("grid_set_module_parameter", **where, value=0.1, **call.graph_guard)
    assert (call.playing_grid()["lanes"], call.playing_grid()["values"][DECAY_PATH]) == ({}, 0.1)


@pytest.mark.parametrize("author", ["we", "the user"])
def test_a_commit_never_takes_a_grids_curves_with_it(call, bitwig, grid, writing, author):
    if author == "we":
        draw(call, decay(call), 0.9)
    else:
        bitwig.do("automate_parameter", 2, 0, DECAY_PATH, 0, 0.2, 8, 0.9)
    lanes = call.playing_grid()["lanes"]
    bitwig.do("save")
    call("grid_insert_module", package_id="Noise", **call.graph_guard)
    load = call.commit()["load"]
    assert lanes in [each["lanes"] for each in call.chain()]
    assert "automation" in load["stays_with_old_device"][0]


def test_the_users_own_curve_is_read_and_kept(call, bitwig, grid, writing):
    target = PAN | {"parameter_id": "gain"}
    bitwig.do("automate_volume", 2, 0, 1, 2, 0.5)
    lane = call("grid_automation_inspect", **target)
    assert (lane["complete"], lane["point_count"], lane["owned_spans"]) == (False, 2, [])
    call.refusal(errors.ConflictError, "grid_automation_preview", **curve(call, target, 1))
    mix = call("grid_inspect_mix", track_index=2)
    setting = {"track_index": 2, "parameter_id": "gain", "value": 0.1} | call.guard
    seen = {"expected_value": mix["gain"]["value"], "expected_mix_revision": mix["mix_revision"]}
    call.refusal(errors.PreconditionError, "grid_set_mix", **setting, **seen)


def test_sing_a_roles_vowels_and_sing_them_again_after_a_revision(call, bitwig, writing):
    song = call.start_song()
    role, track = song | {"role_id": "vocal"}, {"track_index": call.import_song(song)["vocal"]}
    call.build_role(role, **track)

    def sing():
        return call("grid_track_preview_automation", **role, **call.token, control="vowel")

    named = call.way_round(
        errors.PreconditionError, "grid_track_preview_automation", **role, **call.token
    )
    assert "grid_track_bind_notes" in named
    call("grid_track_bind_notes", **role, **track)
    vowels = sing()
    for preview in vowels["previews"]:
        call.apply_curve(preview)
        assert call("grid_automation_inspect", **preview["destination"])["owned_spans"]
    first = call.playing_grid("Vocal")["lanes"]
    assert len(first) == len(vowels["previews"]) > 0

    change = {"scope": "rhythm", "target": {"role_id": "vocal"}, "regenerate": True}
    role["revision"] = call("grid_track_revise", **song, **change)["revision"]
    named = call.way_round(
        errors.PreconditionError, "grid_track_preview_automation", **role, **call.token
    )
    assert named == {"grid_track_preview_notes", "grid_track_apply_notes"}
    notes = call("grid_track_preview_notes", **role)
    handle = {"preview_id": notes["preview_id"], "revision": notes["revision"]}
    call("grid_track_apply_notes", **handle, **call.guard)
    for preview in sing()["previews"]:
        call.apply_curve(preview)
    again = call.playing_grid("Vocal")["lanes"]
    assert (again.keys(), again != first) == (first.keys(), True)


def test_where_curves_cannot_be_written_a_delivery_brings_the_songs_own(call, bitwig, no_writing):
    song = call.start_song(roles=["kick", "bass", "vocal"])
    points = [{"time": time, "normalized": 0.5, "interpolation": "hold"} for time in (0, 4)]
    for name, arguments in (
        ("grid_automation_preview", PAN | call.token | {"track_index": 0, "points": points}),
        ("grid_track_preview_automation", song | call.token | {"role_id": "vocal"}),
    ):
        assert "grid_delivery_preview" in call.way_round(errors.UnsupportedError, name, **arguments)
    call.deliver(song)
    assert any(slot and slot["controllers"] for slot in bitwig.track("Vocal")["slots"])
    assert "Vowel up" in call.playing_grid("Vocal")["modulators"]


def test_a_lane_is_read_without_writing(call, bitwig, grid, no_writing):
    for target in (PAN, decay(call)):
        lane = call("grid_automation_inspect", **target)
        scale = call("grid_automation_normalize", **target, native_value=lane["base_native_value"])
        assert (lane["points"], scale["normalized_value"]) == (
            [],
            pytest.approx(lane["base_normalized"]),
        )


@pytest.mark.parametrize("kind", ["mix", "grid"])
def test_a_lane_that_cannot_be_seen_is_never_called_empty(call, bitwig, grid, kind):
    target = PAN | {"parameter_id": "gain"}
    if kind == "mix":
        bitwig.do("automate_volume", 2)
    else:
        preview = call("grid_patch_preview", recipe="bass_sub", track_index=0)
        call("grid_patch_apply", preview_id=preview["preview_id"], confirm=True)
        bitwig.do("select_device", 0, 0)
        bitwig.do("automate_knob", 0, 0, 3)
        target = decay(call) | {"track_index": 0, "module_id": "level", "parameter_id": "GAIN"}
    bitwig.do("quirks", "exports_no_lanes")
    bitwig.do("save")
    call.refusal(errors.UnsupportedError, "grid_automation_inspect", **target)


def test_the_self_test_that_a_refusal_names_switches_writing_on(bitwig, bitwig_client, prove):
    bitwig.become("6.1.7")

    def lacking():
        return {each.operation for each in bitwig_client.host.capabilities().unsupported}

    song = bitwig_client.song.start("house, 8 bars")
    with pytest.raises(errors.UnsupportedError, match="--self-test"):
        bitwig_client.role.preview_automation(
            session_id=song.session_id,
            revision=song.revision,
            role_id="bass",
            expected_project_token=bitwig_client.project.state().project_token,
        )
    before = lacking()
    prove()
    opened = {"grid_track_import", "grid_track_apply_notes", "grid_automation_apply"}
    assert opened <= before - lacking()


@pytest.mark.parametrize("kind", ["mix", "grid"])
def test_a_curve_that_a_delivery_wrote_is_read_and_is_ours(call, bitwig, writing, kind):
    song = call.start_song(roles=["kick", "bass", "vocal"])
    role = {"role_id": "vocal"}
    fade = {"target": role | {"place": "3-4"}, "changes": {"gain_db": -20}}
    call("grid_track_revise", **song, **fade)
    track = {"track_index": call.deliver(song)["vocal"]}
    target = track | {"kind": "mix", "parameter_id": "gain"}
    if kind == "grid":
        call("grid_select_track", **track)
        call("grid_navigate_device", direction="first")
        graph = call("get_grid_graph")
        moved = [
            {"module_id": module["instance_id"], "parameter_id": each["id"]}
            for module in graph["modules"]["items"]
            for each in module["parameters"]
            if not each["editable"] and each["type"] == "float"
        ]
        assert len(moved) == len(call.playing_grid("Vocal")["lanes"]) > 0
        target = track | {"kind": "grid", "device_id": graph["device_id"]} | moved[0]
    lane = call("grid_automation_inspect", **target)
    assert (lane["complete"], len(lane["owned_spans"])) == (True, 1)
    level = lane["points"][0]["normalized"]
    points = [
        {"time": time, "normalized": value, "interpolation": "hold"}
        for time, value in ((0, level), (1, 0.1), (2, level))
    ]
    call.apply_curve(call("grid_automation_preview", **target, points=points, **call.token))
    now = call("grid_automation_inspect", **target)["points"]
    assert (now[1]["normalized"], now[-1]["time"]) == (0.1, lane["points"][-1]["time"])
