"""The project workflows, step by step, through a real MCP client."""

import json

import pytest

from tests.tour.visitor import after
from tonewire import errors


def values(state):
    return [control["value"] for control in state["parameters"]]


def test_inspecting_a_project_leaves_its_token_as_it_was(follow, agent):
    with follow("inspect-project") as call:
        token = call("get_grid_capabilities")["project_token"]
        assert call("grid_project_overview")["tracks"][0]["name"] == "Keys"
        assert call("get_selected_device_state")["device"]["name"] == "Poly Grid"
        assert "Audio Out" in json.dumps(call("get_grid_graph"))
        call("grid_select_track", track_index=1)
        graph = call("get_grid_capabilities")["grid_graph"]
        assert (graph["graph_available"], "not a Grid" in graph["reason"]) == (False, True)
        assert call("grid_select_track", track_index=0)["project_token"] == token


def test_a_passage_is_looped_and_played(follow):
    with follow("loop-a-passage") as call:
        call("grid_song_engine", active=False, **after(call("grid_song_state")))
        state = call("grid_song_engine", active=True, **after(call("transport_stop")))
        state = call(
            "grid_song_transport",
            operation="loop",
            enabled=True,
            start_beats=32,
            duration_beats=16,
            **after(state),
        )
        state = call("grid_song_transport", operation="seek", position_beats=32, **after(state))
        call("grid_song_transport", operation="play", **after(state))
        state = call("grid_song_state")
        assert state["playing"]
        assert state["arranger_loop_start_beats"] == 32 <= state["position_beats"] < 48


def test_a_checkpoint_is_one_new_file(follow, tmp_path):
    with follow("checkpoint-project") as call:
        state = call("grid_song_state")
        assert (state["capabilities"]["project_save"], state["project_save_pending"]) == (
            True,
            False,
        )
        saved = call("grid_song_save", output_dir=tmp_path, **after(state))
        assert [str(path) for path in tmp_path.glob("*/*")] == [saved["project_file"]]


def test_an_edit_is_taken_back_by_its_session_a_snapshot_or_undo(follow):
    with follow("recover-an-edit") as call:
        original = values(call("save_parameter_snapshot", name="before"))
        session = call("grid_shape_start", brief="darker")["session_id"]
        call("grid_shape_apply", session_id=session, revision=1, confirm=True)
        assert values(call("grid_shape_undo", session_id=session, confirm=True)) == original
        edited = values(call("set_selected_device_parameters", parameters={"0": 128}, confirm=True))
        assert values(call("apply_parameter_snapshot", name="before")) == original

        position = call("grid_song_state")["history_position"]
        call("grid_project_undo", expected_history_position=position, confirm=True)
        assert values(call("get_selected_device_state")) == edited
        call("grid_project_redo", confirm=True)
        assert values(call("get_selected_device_state")) == original


def test_a_fader_is_set_in_decibels(follow):
    with follow("balance-mix") as call:
        mix = call("grid_inspect_mix", track_index=call("grid_list_tracks")["tracks"][0]["index"])
        mix = call(
            "grid_set_mix",
            track_index=0,
            parameter_id="gain",
            value_db="-3",
            expected_value=mix["gain"]["value"],
            expected_mix_revision=mix["mix_revision"],
            **after(mix),
        )
        assert mix["gain"]["display"] == "-3.0 dB"


def test_a_chain_is_changed_and_its_devices_are_reached(follow):
    with follow("change-devices") as call:
        chain = call("grid_list_devices")
        for name, position in [("Organ", "replace"), ("EQ+", "end")]:
            device_id = call("search_bitwig_devices", query=name)["devices"][0]["device_id"]
            chain = call(
                "grid_insert_device",
                device_id=device_id,
                position=position,
                expected_selection_token=chain["selection_token"],
                confirm=True,
            )
        chain = call(
            "grid_remove_device", expected_selection_token=chain["selection_token"], confirm=True
        )
        assert [device["name"] for device in chain["devices"]] == ["Organ"]
        call("grid_project_undo", confirm=True)
    with follow("navigate-to-device") as call:
        tracks = call("grid_list_tracks")["tracks"]
        for index, name in [(1, "Reverb"), (0, "Organ")]:
            call("grid_select_track", track_index=tracks[index]["index"])
            assert call("get_selected_device_state")["device"]["name"] == name
        assert call("grid_navigate_device", direction="next")["device"]["name"] == "EQ+"


def test_two_snapshots_differ_by_what_was_set_between_them(follow):
    with follow("compare-settings") as call:
        state = call("get_selected_device_state")
        call("save_parameter_snapshot", name="before")
        call(
            "set_selected_device_parameters",
            parameters={"1": 32},
            expected_selection_token=state["selection_token"],
            confirm=True,
        )
        call("save_parameter_snapshot", name="candidate")
        (change,) = call("compare_parameter_snapshots", first="before", second="candidate")[
            "changes"
        ]
        assert (change["before"], change["after"]) == (values(state)[1], 32)
        call("apply_parameter_snapshot", name="before")
        assert call("get_selected_device_state") == state


def test_a_parameter_is_found_by_words_and_set(follow):
    with follow("set-device-parameter") as call:
        found = call("grid_device_parameters", query="level gain")
        (parameter,) = found["parameters"]
        done = call(
            "grid_set_device_parameter",
            parameter_id=parameter["parameter_id"],
            value=0.5,
            expected_value=parameter["value"],
            expected_parameter_revision=found["parameter_revision"],
            confirm=True,
        )
        assert done["parameter"]["display"] == "0 dB"


def test_a_shaping_applies_as_previewed_and_is_taken_back(follow):
    with follow("shape-sound") as call:
        assert "slow-air" in [style["name"] for style in call("grid_list_style_presets")["styles"]]
        brief = "less density, slow movement, preserve the low end"
        session = call("grid_shape_start", brief=brief, style="slow-air")["session_id"]
        preview = call("grid_shape_compose", session_id=session, intensity=0.8)
        with pytest.raises(errors.StaleStateError):
            call("grid_shape_apply", session_id=session, revision=1, confirm=True)
        call("grid_shape_apply", session_id=session, revision=2, confirm=True)

        assert call("grid_shape_status", session_id=session)["status"] == "applied"
        now = {
            each["index"]: each["normalized"]
            for each in call("get_selected_device_state")["parameters"]
        }
        assert [now[each["index"]] for each in preview["changes"]] == pytest.approx(
            [each["after"] for each in preview["changes"]]
        )
        assert (
            call("grid_shape_undo", session_id=session, confirm=True)["session"]["status"]
            == "undone"
        )


def test_a_clip_is_written_transformed_extended_and_launched(follow, agent):
    with follow("write-a-clip", "grid_project_render") as call:
        tracks = call("grid_list_tracks")
        assert call("grid_list_clips", track_index=0)["launcher"] == []
        slot = {"track_index": 0, "scene_index": 0}
        call("grid_create_clip", notation="C3:1/4 E3", **slot, **after(tracks))
        assert call("grid_transform_clip", transpose=2, **slot, **after(tracks))["updated"] == 2
        clip = call("grid_read_clip", **slot)
        done = call(
            "grid_write_clip",
            notation=clip["notation"] + " G3",
            expected_content_revision=clip["content_revision"],
            **slot,
            **after(clip),
        )
        assert (done["inserted"], done["updated"], done["removed"]) == (1, 0, 0)
        assert call("grid_launch_clip", **slot, **after(done))["outcome"] == "verified"
        assert "image" in [block.type for block in agent.raw("grid_project_render").content]


def test_tokens_snapshots_and_previews_carry_over_on_every_face(face):
    """The command line makes a new client for each call."""
    face.call(
        "grid_song_transport",
        operation="tempo",
        tempo_bpm=128,
        **after(face.call("grid_song_state")),
    )
    original = values(face.call("save_parameter_snapshot", name="before"))
    session = face.call("grid_shape_start", preset="ember")["session_id"]
    assert (
        values(face.call("grid_shape_apply", session_id=session, revision=1, cooperative=True))
        != original
    )
    assert values(face.call("apply_parameter_snapshot", name="before")) == original
    with pytest.raises(errors.InvalidInputError):
        face.call("grid_project_undo", confirm="true")
    assert face.call("grid_song_state")["tempo_bpm"] == 128
