"""Importing a song into the offline project, and refining it there one role at a time."""

from tests.tour.visitor import address

NOUNS = {"song_import", "arranger", "role", "automation"}


def visit(call):
    song = address(call.unmeasured("grid_track_start", brief=call.size.brief))
    digest = call.unmeasured("grid_track_export", **song, audio=False)["artifact_sha256"]
    receipt = call("grid_track_import", **song, artifact_sha256=digest, **call.guard)
    call("grid_track_import_status", session_id=song["session_id"])
    track, vocal = {"track_index": receipt["track_indexes"]["vocal"]}, {"role_id": "vocal"}

    (clip,) = call("grid_inspect_arranger", **track)["arranger"]["clips"]
    source = track | {"native_clip_id": clip["native_id"]}
    loop = {"expected_loop_enabled": clip["loop_enabled"], "enabled": False}
    call("grid_set_clip_loop", **source, **loop, **call.guard)
    call("grid_inspect_notes", **source)
    call("grid_track_bind_notes", **song, **vocal, **source)
    change = {"scope": "melody", "target": vocal, "changes": {"octave": 1}}
    song = address(call.unmeasured("grid_track_revise", **song, **change))
    preview = call("grid_track_preview_notes", **song, **vocal)
    handle = {"preview_id": preview["preview_id"], "revision": preview["revision"]}
    call("grid_track_apply_notes", **handle, **call.guard)

    _build_instrument(call, song | vocal, track)
    _automate(call, song | vocal, track)


def _build_instrument(call, role, track):
    quietly = call.unmeasured
    quietly("grid_select_track", **track)
    device_id = quietly("search_bitwig_devices", query="Poly Grid")["devices"][0]["device_id"]
    grid = {"device_id": device_id, "position": "start"}
    quietly("grid_insert_device", **grid, **call.selection, confirm=True)
    for change in quietly("grid_track_prepare_role", **role, **call.token, **call.selection)[
        "voice_changes"
    ]:
        quietly(
            "grid_set_voice_parameter",
            parameter=change["parameter"],
            value=change["value"],
            expected_voice_revision=quietly("grid_voice_state")["voice_revision"],
            **call.selection,
            **call.guard,
        )
    session = call("grid_track_prepare_role", **role, **call.token, **call.selection)["patch"]
    while session["status"] == "preview":
        session = quietly("grid_patch_step", **address(session), confirm=True)
    call("grid_track_observe_role", **role)
    call(
        "grid_track_reconcile_role",
        **role,
        **call.token,
        **call.selection,
        expected_graph_revision=session["graph_revision"],
        module_bindings=session["bindings"],
    )
    call.unmeasured("grid_track_bind_notes", **role, **track)


def _automate(call, role, track):
    call("grid_track_preview_automation", **role, **call.token, control="vowel")
    pan = {**track, "kind": "mix", "parameter_id": "pan"}
    centre = call("grid_automation_normalize", **pan, native_value=0)["normalized_value"]
    points = [
        {"time": bar * 4, "normalized": centre + bar % 2 / 4, "interpolation": "hold"}
        for bar in range(call.size.bars + 1)
    ]
    preview = call("grid_automation_preview", **pan, points=points, **call.token)
    handle = {"automation_id": preview["automation_id"]}
    call("grid_automation_apply", **handle, revision=preview["revision"], **call.guard)
    call("grid_automation_status", **handle)
    call("grid_automation_inspect", **pan)
