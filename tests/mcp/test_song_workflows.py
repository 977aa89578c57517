"""The workflows that put a song into a project, step by step, through a real MCP client."""

import pytest

from tests.tour.visitor import address


@pytest.fixture
def song(agent):
    return address(agent.call("grid_track_start", brief="deep house with a vocal, 48 bars"))


def token(call):
    return {"expected_project_token": call("grid_song_state")["project_token"]}


def guard(call):
    return token(call) | {"confirm": True}


def selection(call):
    return {"expected_selection_token": call("grid_list_devices")["selection_token"]}


def deliver(call, song, **options):
    preview = call("grid_delivery_preview", session_id=song["session_id"], **options)
    return call("grid_delivery_apply", preview_id=preview["preview_id"], confirm=True)


def import_song(call, song):
    digest = call("grid_track_export", **song, audio=False)["artifact_sha256"]
    return call("grid_track_import", **song, artifact_sha256=digest, **guard(call))["track_indexes"]


def build_role(call, role, track_index):
    call("grid_select_track", track_index=track_index)
    grid = call("search_bitwig_devices", query="Poly Grid")["devices"][0]["device_id"]
    call("grid_insert_device", device_id=grid, position="start", **selection(call), confirm=True)
    prepared = call("grid_track_prepare_role", **role, **token(call), **selection(call))
    for change in prepared["voice_changes"]:
        call(
            "grid_set_voice_parameter",
            parameter=change["parameter"],
            value=change["value"],
            expected_voice_revision=call("grid_voice_state")["voice_revision"],
            **selection(call),
            **guard(call),
        )
    session = call("grid_track_prepare_role", **role, **token(call), **selection(call))["patch"]
    while session["status"] == "preview":
        session = call("grid_patch_step", **address(session), confirm=True)
    return call("grid_track_observe_role", **role)


def apply_curve(call, preview):
    handle = {"automation_id": preview["automation_id"]}
    call("grid_automation_apply", **handle, revision=preview["revision"], **guard(call))
    assert call("grid_automation_status", **handle)["status"] == "applied"
    return call("grid_automation_inspect", **preview["destination"])


def test_a_second_delivery_sends_the_change_and_keeps_a_renamed_track(follow, song):
    with follow("deliver-song") as call:
        bass = deliver(call, song)["track_indexes"]["bass"]
        call("grid_set_track", track_index=bass, name="Low end", **guard(call))
        target = {"role_id": "bass"}
        call("grid_track_revise", **song, scope="mix", target=target, changes={"gain_db": -9})
        assert deliver(call, song)["done"] == ["Bass: gain -9.0 dB"]
        assert call("grid_inspect_mix", track_index=bass)["track_name"] == "Low end"


def test_an_imported_song_has_every_note_and_a_role_is_built_on_it(follow, song, tmp_path):
    with follow(
        "import-song", "grid_clear_graph", "grid_draft_review", "grid_draft_commit"
    ) as call:
        indexes, plan = (
            import_song(call, song),
            call("grid_track_review", session_id=song["session_id"])["plan"],
        )
        status = call("grid_track_import_status", session_id=song["session_id"])
        assert (status["status"], status["track_count_delta"]) == ("submitted", len(plan["roles"]))
        for role in plan["roles"]:
            track = {"track_index": indexes[role["id"]]}
            (clip,) = call("grid_inspect_arranger", **track)["arranger"]["clips"]
            assert clip["note_event_count"] == role["note_count"]
            assert clip["end_beat"] == plan["duration_ticks"] / plan["ppq"]
        loop = {"expected_loop_enabled": clip["loop_enabled"], "enabled": False}
        call("grid_set_clip_loop", **track, native_clip_id=clip["native_id"], **loop, **guard(call))
        call("grid_song_transport", operation="tempo", tempo_bpm=plan["tempo_bpm"], **guard(call))
        call("grid_song_transport", operation="meter", numerator=4, denominator=4, **guard(call))
        chords = song | {"role_id": "chords"}
        assert build_role(call, chords, indexes["chords"])["status"] == "observed"
        call("grid_track_bind_notes", **chords, track_index=indexes["chords"])
        call("grid_song_engine", active=True, **guard(call))
        call("grid_song_transport", operation="loop", enabled=False, **guard(call))
        call("grid_song_transport", operation="seek", position_beats=0, **guard(call))
        call("grid_song_transport", operation="play", **guard(call))
        call("transport_stop")
        saved = call("grid_song_save", output_dir=tmp_path, **guard(call))
        assert saved["project_file"].startswith(str(tmp_path))


def test_a_roles_notes_are_revised_in_place_and_undone(follow, agent, song):
    track = {"track_index": import_song(agent.call, song)["bass"]}
    with follow("refine-role-notes", "grid_set_clip_loop") as call:
        (clip,) = call("grid_inspect_arranger", **track)["arranger"]["clips"]
        source = track | {"native_clip_id": clip["native_id"]}

        def pitches():
            return {n["note_id"]: n["pitch"] for n in call("grid_inspect_notes", **source)["notes"]}

        before, role = pitches(), {"role_id": "bass"}
        call("grid_track_bind_notes", **song, **role, **source)
        change = {"scope": "melody", "target": role, "changes": {"octave": 1}}
        song = address(call("grid_track_revise", **song, **change))
        preview = call("grid_track_preview_notes", **song, **role)
        handle = {"preview_id": preview["preview_id"], "revision": preview["revision"]}
        assert call("grid_track_apply_notes", **handle, **guard(call))["status"] == "applied"
        assert pitches() == {note_id: pitch + 12 for note_id, pitch in before.items()}
        call("grid_project_undo", confirm=True)
        song = address(call("grid_track_restore", **song, number=1))
        assert call("grid_track_bind_notes", **song, **role, **source)["note_count"] == len(before)


def test_a_sweep_is_written_in_its_unit_and_undone(follow, agent, song):
    track = {"track_index": import_song(agent.call, song)["bass"]}
    build_role(agent.call, song | {"role_id": "bass"}, **track)
    with follow("author-automation", "grid_inspect_mix") as call:
        device_id = call("get_selected_device_state")["device"]["instance_id"]
        modules = call("get_grid_graph")["modules"]["items"]
        assert "filter" in [module["instance_id"] for module in modules]
        parameter = {"module_id": "filter", "parameter_id": "CUTOFF"}
        target = {**track, "kind": "grid", "device_id": device_id, **parameter}
        neutral = call("grid_automation_inspect", **target)["base_normalized"]
        native = call("grid_resolve_parameter_value", **parameter, display_value="2 kHz")["value"]
        peak = call("grid_automation_normalize", **target, native_value=native)["normalized_value"]
        points = [
            {"time": 32, "normalized": neutral, "interpolation": "linear"},
            {"time": 63, "normalized": peak, "interpolation": "hold"},
            {"time": 64, "normalized": neutral, "interpolation": "hold"},
        ]
        lane = apply_curve(
            call, call("grid_automation_preview", **target, **token(call), points=points)
        )
        assert lane["points"][1]["native_value"] == pytest.approx(native)
        call("grid_project_undo", confirm=True)
        assert call("grid_automation_inspect", **target)["point_count"] == 0


def test_a_vocals_vowels_become_a_lane_of_ours(follow, agent, song):
    track, role = (
        {"track_index": import_song(agent.call, song)["vocal"]},
        song | {"role_id": "vocal"},
    )
    build_role(agent.call, role, **track)
    with follow("sing-vowels") as call:
        call("grid_track_observe_role", **role)
        call("grid_track_bind_notes", **role, **track)
        movement = call("grid_track_preview_automation", **role, **token(call), control="vowel")
        (lane,) = (apply_curve(call, preview) for preview in movement["previews"])
        assert len({point["value"] for point in movement["musical_points"]}) > 1
        assert lane["owned_spans"][0]["point_count"] == lane["point_count"] > 2


def test_a_role_is_recognised_in_a_reopened_project(follow, agent, song):
    track = {"track_index": deliver(agent.call, song)["track_indexes"]["bass"]}
    checkpoint = agent.call("grid_song_save", **guard(agent.call))["project_file"]
    agent.call("open_offline_project", path=checkpoint, confirm=True)
    with follow("reconcile-role") as call:
        review = call("grid_track_review", session_id=song["session_id"])
        role = address(review) | {"role_id": "bass"}
        (voice,) = (v for v in review["plan"]["synthesis_spec"]["voices"] if v["role_id"] == "bass")
        call("grid_select_track", **track)
        device_id = call("get_selected_device_state")["device"]["instance_id"]
        graph = call("get_grid_graph")
        call("grid_voice_state")
        places = {(m["x"], m["y"]): m["instance_id"] for m in graph["modules"]["items"]}
        recipe = call("grid_patch_build", recipe=voice["recipe"])["patch"]
        result = call(
            "grid_track_reconcile_role",
            **role,
            **token(call),
            **selection(call),
            expected_graph_revision=graph["revision"],
            module_bindings={m["id"]: places[m["x"], m["y"]] for m in recipe["modules"]},
        )
        assert (result["status"], result["notes_bound"]) == ("reconciled", False)
        assert len(call("grid_track_bind_notes", **role, **track)["native_clip_ids"]) > 1
        cutoff = {"device_id": device_id, "module_id": "filter", "parameter_id": "CUTOFF"}
        lane = call("grid_automation_inspect", **track, kind="grid", **cutoff)
        assert [span["automation_id"] for span in lane["owned_spans"]] == ["delivery"]


def test_a_planned_live_set_becomes_a_track_of_clips(follow):
    with follow("plan-live-set") as call:
        call("grid_list_live_set_styles")
        plan = call("grid_live_set_plan", brief="hypnotic techno live set")
        assert call("grid_track_start", **plan["song"])["plan"]["tempo_bpm"] == plan["tempo_bpm"]
        assert call("get_grid_capabilities")["grid_graph"]["graph_available"]
        count = len(call("grid_list_tracks")["tracks"])
        role = next(role for role in plan["roles"] if role["id"] == "bass")
        track = {
            "track_index": call("grid_create_track", name="Bass", **guard(call))["track"]["index"]
        }
        built = call("grid_patch_build", **role["instrument"])
        review = call(
            "grid_patch_preview", patch_id=built["patch_id"], target="new_device", **track
        )
        call("grid_patch_apply", preview_id=review["preview_id"], confirm=True)
        scenes = {n: scene for n, scene in enumerate(plan["scenes"]) if "bass" in scene["clips"]}
        for index, scene in scenes.items():
            clip = {"scene_index": index, "name": scene["name"], "notation": scene["clips"]["bass"]}
            assert call("grid_create_clip", **track, **clip, **guard(call))["outcome"] == "verified"
        lengths = {
            c["scene_index"]: c["length_beats"]
            for c in call("grid_list_clips", **track)["launcher"]
        }
        assert lengths == {index: scene["clip_bars"] * 4 for index, scene in scenes.items()} != {}
        call("grid_select_track", **track)
        assert call("get_grid_graph")["modules"]["items"]
        assert len(call("grid_list_tracks")["tracks"]) == count + 1
        (action, *_) = call("grid_list_actions", query="stop")["actions"]
        call("grid_invoke_action", action_id=action["action_id"], **guard(call))
