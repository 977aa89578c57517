"""Tracks, clips, devices and the transport of an offline project that holds a delivered song."""

from pathlib import Path

from tests.tour.visitor import address, after

NOUNS = {
    *("host", "project", "offline", "delivery", "transport", "actions", "bounce", "capture"),
    *("listening", "tracks", "mixer", "clips", "scenes", "markers", "devices", "controls"),
    *("snapshots", "shaping", "audition"),
}


def visit(call):
    call("set_default_host", host="offline")
    call("start_offline_project", name="Tour", confirm=True)
    song = address(call.unmeasured("grid_track_start", brief=call.size.brief))
    preview = call("grid_delivery_preview", session_id=song["session_id"])
    call("grid_delivery_apply", preview_id=preview["preview_id"], confirm=True)
    for number in range(call.size.extra_tracks):
        call.unmeasured("grid_create_track", name=f"Layer {number}", **call.guard)
    for part in (_tracks, _clips, _devices, _shaping, _transport):
        part(call)
    _record(call, song)

    call("get_grid_capabilities")
    call("grid_project_overview")
    call("grid_project_export", output_dir=call.folder)
    saved = call("grid_song_save", output_dir=call.folder, **after(call("grid_song_state")))
    call("open_offline_project", path=saved["project_file"], confirm=True)


def _tracks(call):
    state = call("grid_create_track", name="Spare", **after(call("grid_list_tracks")))
    spare = {"track_index": state["track"]["index"]}
    call("grid_set_track", **spare, muted=True, **after(state))
    mix = call("grid_inspect_mix", **spare)
    reviewed = {
        "expected_value": mix["gain"]["value"],
        "expected_mix_revision": mix["mix_revision"],
    }
    state = call(
        "grid_set_mix", **spare, parameter_id="gain", value_db=-3, **reviewed, **after(mix)
    )
    call("grid_delete_track", **spare, **after(state))
    call("grid_project_undo", confirm=True)
    call("grid_project_redo", confirm=True)
    call("grid_select_track", track_index=0)


def _clips(call):
    scenes = call("grid_create_scene", name="Sketch", **call.guard)
    scene = {"scene_index": len(scenes["scenes"]) - 1}
    slot = {"track_index": 0, **scene}
    state = call("grid_create_clip", **slot, notes=call.size.notes, **after(scenes))
    clip = call("grid_read_clip", **slot)

    def edit(name, /, **arguments):
        content = {"expected_content_revision": clip["content_revision"]}
        return call(name, **slot, **arguments, **content, **after(state))

    higher = [note | {"pitch": note["pitch"] + 1} for note in call.size.notes]
    clip = state = edit("grid_write_clip", notes=higher)
    clip = state = edit("grid_transform_clip", transpose=-1, velocity="-=10")
    clip = state = edit("grid_set_clip", name="Idea")
    call("grid_list_clips", track_index=1)
    state = call("grid_launch_clip", **slot, **after(state))
    state = call("grid_stop_clips", track_index=0, **after(state))
    call("grid_launch_scene", **scene, **after(state))
    call("transport_stop")
    clip = state = call.unmeasured("grid_read_clip", **slot)
    edit("grid_delete_clip")

    scenes = call("grid_list_scenes")
    for name, arguments in (("grid_rename_scene", {"name": "Idea"}), ("grid_delete_scene", {})):
        reviewed = {"expected_scenes_revision": scenes["scenes_revision"], "confirm": True}
        scenes = call(name, **scene, **arguments, **reviewed)
    call("grid_create_marker", name="Here", position_beats=3, **call.guard)
    markers = call("grid_list_markers")
    (added,) = (each for each in markers["markers"] if each["name"] == "Here")
    call("grid_delete_marker", marker_id=added["marker_id"], **after(markers))


def _devices(call):
    chain = call("grid_list_devices")

    def edit(name, **arguments):
        return call(name, **arguments, **call.selection, confirm=True)

    device_id = call("search_bitwig_devices", query="EQ+")["devices"][0]["device_id"]
    edit("grid_insert_device", device_id=device_id, position="end")
    edit("grid_enable_device", enabled=False)
    edit("grid_remove_device")
    preset = call.folder / "Pad.bwpreset"
    call.unmeasured("grid_patch_save", recipe="pad_warm", output_path=preset)
    edit("grid_load_preset", path=preset, position="end")
    first = call("grid_navigate_device", direction="first")["device"]
    assert first["name"] == chain["devices"][0]["name"]

    found = call("grid_device_parameters", query="level gain")
    call(
        "grid_set_device_parameter",
        parameter_id=found["parameters"][0]["parameter_id"],
        value=0.5,
        expected_value=found["parameters"][0]["value"],
        expected_parameter_revision=found["parameter_revision"],
        confirm=True,
    )
    call("grid_select_remote_page", page_index=0)
    call("get_selected_device_state")
    call("save_parameter_snapshot", name="before")
    call("set_selected_device_parameters", parameters={"1": 32}, confirm=True)
    call("save_parameter_snapshot", name="after")
    call("compare_parameter_snapshots", first="before", second="after")
    call("apply_parameter_snapshot", name="before")


def _shaping(call):
    call("grid_list_style_presets")
    session = {"session_id": call("grid_shape_start", brief="darker")["session_id"]}
    preview = call("grid_shape_compose", **session, intensity=0.8)
    call("grid_shape_apply", **address(preview), confirm=True)
    call("grid_shape_status", **session)
    call("grid_shape_undo", **session, confirm=True)


def _transport(call):
    state = call("grid_song_engine", active=True, **call.guard)
    passage = {
        "startBeats": 4,
        "endBeats": 8,
        "trackIds": [call.unmeasured("grid_list_tracks")["tracks"][0]["track_id"]],
        "expectedStateVersion": state["project_token"],
    }
    call.plan_then_confirm("audition_arrangement_passage", **passage)
    action = call("grid_list_actions", query="stop")["actions"][0]
    call("grid_invoke_action", action_id=action["action_id"], **call.guard)
    state = call.unmeasured("transport_stop")
    call("grid_song_transport", operation="loop", enabled=False, **after(state))


def _record(call, song):
    start_beats = call.size.bars * 2
    span = {"start_beats": start_beats, "end_beats": start_beats + call.size.passage_bars * 4}
    call("grid_project_render", **span)
    call("grid_audio_outputs")
    proposal = call("grid_audio_preview", **span, output_dir=call.folder, **call.token)
    capture = {"capture_id": proposal["capture_id"]}
    consent = {"confirm_capture": True, "confirm_transport": True}
    call("grid_audio_capture", **capture, revision=proposal["revision"], **consent, wait=True)
    heard = call("grid_audio_status", **capture)["measurement"]
    audio = {"audio_path": Path(heard["path"]), "audio_sha256": heard["sha256"]}
    call("grid_track_listening", **song, **audio, judgment="accepted", confirm=True)
    call("grid_track_listening_history", session_id=song["session_id"])
