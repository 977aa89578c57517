"""Composing, importing, building a role's instrument, refining its notes, finding it again."""

from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.bitwig.playbook.producer import BRIEF, named_in, value_of
from tests.bitwig.stand_in import device_ids
from tests.tour.visitor import address, after
from tonewire import errors


def test_compose_import_set_the_tempo_listen_and_keep_a_checkpoint(call, bitwig, writing):
    assert call("grid_track_plan", **BRIEF)["tempo_bpm"] == 120
    song = call.start_song(meter="3/4")
    outdated = call.export_to_import(song)
    song = call.revise(song, "bass", octave=1)
    call.refusal(errors.StaleStateError, "grid_track_import", **outdated)

    assert "grid_select_track" in call.way_round(
        errors.PreconditionError, "grid_track_import", **call.export_to_import(song)
    )
    for kind, name in (("Group", "Band"), ("Instrument", "Mine"), ("Audio", "Later")):
        bitwig.do("add_track", kind, name)
    bitwig.do("put_in_group", 1, 0)
    bitwig.do("fold", 0, True)
    call("grid_select_track", track_index=0)
    receipt = call("grid_track_import", **(importing := call.export_to_import(song)))
    assert receipt["submitted_sha256"] != receipt["artifact_sha256"]
    call.refusal(errors.ConsumedError, "grid_track_import", **importing | call.token)
    status = call("grid_track_import_status", session_id=song["session_id"])
    assert (status["verified"], status["track_count_delta"]) == (False, 2)
    names = [track["name"] for track in call("grid_list_tracks")["tracks"]]
    assert names == ["Band", "Mine", "Bass", "Vocal", "Later", "Master"]
    for role_id, index in receipt["track_indexes"].items():
        (clip,) = call("grid_inspect_arranger", track_index=index)["arranger"]["clips"]
        assert (clip["note_event_count"], clip["loop_enabled"], clip["length_beats"]) == (
            len(call.planned(song, role_id)),
            False,
            24,
        )
        assert call.arranged(names[index]) == call.planned(song, role_id)
    assert (bitwig.state()["tempo"], bitwig.state()["playing"]) == (110, False)

    state = call("grid_song_transport", operation="tempo", tempo_bpm=120, **call.guard)
    call("grid_song_transport", operation="meter", numerator=3, denominator=4, **after(state))
    call("grid_song_engine", active=False, **call.guard)
    play = {"operation": "play"} | call.guard
    assert "grid_song_engine" in call.way_round(
        errors.PreconditionError, "grid_song_transport", **play
    )
    state = call("grid_song_engine", active=True, **call.guard)
    assert (state["audio_engine_active"], state["playing"]) == (True, False)
    for step in (
        {"operation": "loop", "enabled": False},
        {"operation": "seek", "position_beats": 0},
    ):
        state = call("grid_song_transport", **step, **after(state))
    call("grid_song_transport", operation="play", **after(state))
    now = bitwig.state()
    assert (now["tempo"], now["meter"], now["playing"]) == (120, [3, 4], True)
    call("grid_song_transport", operation="stop", **call.guard)
    assert not bitwig.state()["playing"]


@pytest.mark.parametrize("route", ["launcher", "dawproject"])
def test_where_import_is_refused_each_route_that_it_names_brings_the_song(
    call, bitwig, no_writing, route
):
    song = call.start_song()
    error = call.refusal(
        errors.UnsupportedError, "grid_track_import", **call.export_to_import(song)
    )
    assert "grid_delivery_preview" in named_in(error.next_step)
    assert route in error.next_step
    if route == "dawproject":
        bitwig.open_dawproject(
            call("grid_track_export", **song, audio=False)["paths"]["dawproject"]
        )
    call.deliver(song, route=route)
    held = call.arranged("Bass") if route == "dawproject" else call.launched(song, "Bass")
    assert held == call.planned(song, "bass")
    assert call.playing_grid("Bass")["modules"]


def test_a_checkpoint_is_of_what_the_user_saved(call, bitwig):
    bitwig.do("add_track", "Instrument", "Keys")
    saving = {"output_dir": call.folder} | call.guard
    assert "save" in call.refusal(errors.StaleStateError, "grid_song_save", **saving).next_step
    path = bitwig.save_as("Song")
    call.refusal(errors.InvalidValueError, "grid_song_save", output_dir=path.parent, **call.guard)
    bitwig.do("record", True)
    call.refusal(errors.PreconditionError, "grid_song_save", output_dir=call.folder, **call.guard)
    bitwig.do("record", False)

    state = call("grid_song_state")
    assert (state["capabilities"]["project_save"], state["project_save_pending"]) == (True, False)
    saved = call("grid_song_save", output_dir=call.folder, **after(state))
    assert (saved["ok"], saved["status"]) == (True, "native_save_completed")
    assert Path(saved["project_file"]).read_bytes() == path.read_bytes()
    assert [*map(str, call.folder.iterdir())] == [saved["output_directory"]]


def test_replace_an_organ_with_a_roles_instrument_and_refine_its_timbre(call, bitwig):
    role = call.start_song() | {"role_id": "bass"}
    bitwig.do("add_track", "Instrument", "Bass")
    bitwig.do("add_device", 0, device_ids()["Organ"])
    call("grid_select_track", track_index=0)
    call("grid_navigate_device", direction="first")
    chain = call.insert_device("Poly Grid", "replace")
    assert ([each["name"] for each in chain["devices"]], chain["window_complete"]) == (
        ["Poly Grid"],
        True,
    )

    def preparing():
        return role | call.token | call.selection

    error = call.refusal(errors.StaleStateError, "grid_track_prepare_role", **preparing())
    assert "save" in error.next_step
    bitwig.save_as("Song")
    named = call.way_round(errors.PreconditionError, "grid_track_prepare_role", **preparing())
    assert "grid_clear_graph" in named
    call("grid_clear_graph", **call.graph_guard)
    for change in call.prepare(role)["voice_changes"]:
        call.set_voice(change["parameter"], change["value"])
    session = call.finish(call.prepare(role)["patch"])
    call.commit()
    (device,) = call.chain("Bass")
    assert len(device["modules"]) == len(session["bindings"])
    built = call.as_saved()

    role |= call.revise(address(role), "bass", brightness=0.95)
    observing = call.way_round(errors.StaleStateError, "grid_track_observe_role", **role)
    assert "grid_track_prepare_role" in observing
    session = call.prepare(role)["patch"]
    assert session["parameter_only"]
    action, session = session["next_action"], call.finish(session)
    call.commit()
    assert call("grid_track_observe_role", **role)["status"] == "observed"

    def held():
        return value_of(
            call.as_saved()[session["bindings"][action["alias"]]], action["parameter_id"]
        )

    first = value_of(built[action["alias"]], action["parameter_id"])
    assert held() == pytest.approx(action["value"]) != first
    moved = call("grid_patch_control", **address(session), control="brightness", value=0.1)
    moved = call.finish(moved)
    call.commit()
    assert held() < first
    call.finish(call("grid_patch_restore", **address(moved)))
    call.commit()
    assert held() == pytest.approx(action["value"])
    assert [(d["modules"], d["cables"]) for d in call.chain("Bass")] == [
        (device["modules"], device["cables"])
    ]


def one_shot(folder, hertz=70):
    time = np.arange(9600) / 48_000
    samples = 0.5 * np.sin(2 * np.pi * hertz * time) * np.exp(-25 * time)
    soundfile.write(path := folder / f"{hertz}.wav", samples, 48_000)
    return str(path)


@pytest.mark.parametrize("role_id", ["percussion", "kick"])
def test_a_kit_and_a_sample_are_built_and_refined_in_one_step(call, bitwig, role_id):
    sounds = {"kick": one_shot(call.folder)}
    role = call.start_song(roles=["kick", "percussion"], sounds=sounds) | {"role_id": role_id}
    bitwig.do("add_track", "Instrument", "Drums")
    session = call.build_role(role, 0)
    built = call.playing_grid("Drums")
    assert (session["completed_steps"], len(built["modules"])) == (1, len(session["bindings"]))
    assert len(built["modules"]) > 64 if role_id == "percussion" else "Sample" in built["modules"]

    before = call.as_saved()
    role |= call.revise(address(role), role_id, decay=0.1)
    call.finish(call.prepare(role)["patch"])
    call.commit()
    assert call.as_saved() != before
    assert call("grid_track_observe_role", **role)["status"] == "observed"
    assert call.playing_grid("Drums")["cables"] == built["cables"]
    reconciling = {"module_bindings": session["bindings"]} | call.token | call.selection
    revision = call("get_grid_graph")["revision"]
    call("grid_track_reconcile_role", **role, **reconciling, expected_graph_revision=revision)

    if role_id == "kick":
        role |= call.revise(address(role), role_id, sound=one_shot(call.folder, 50))
        error = call.refusal(errors.StaleStateError, "grid_track_observe_role", **role)
        assert "lacks the sample" in error.message


def test_a_preset_with_devices_inside_is_delivered_and_then_reconciled(call, bitwig, grid, shared):
    sounds = {"bass": str(shared / "reference/bitwig/files/presets/Waldgeist.bwpreset")}
    role = call.start_song(roles=["bass"], sounds=sounds) | {"role_id": "bass"}
    call("grid_clear_graph", **call.graph_guard)
    named = call.way_round(
        errors.UnsupportedError, "grid_track_prepare_role", **role, **call.token, **call.selection
    )
    assert named == {"grid_delivery_preview", "grid_track_reconcile_role"}
    call("grid_select_track", track_index=call.deliver(address(role))["bass"])
    call("grid_navigate_device", direction="first")
    graph = call("get_grid_graph")
    ids = {each["instance_id"]: each["instance_id"] for each in graph["modules"]["items"]}
    guards = call.token | call.selection | {"expected_graph_revision": graph["revision"]}
    call("grid_track_reconcile_role", **role, **guards, module_bindings=ids)
    assert call("grid_track_observe_role", **role)["status"] == "observed"
    assert call.chain("Bass")[0]["nested"]


def test_an_import_says_that_it_leaves_an_audio_role_to_the_delivery(call, bitwig, writing):
    time = np.arange(192_000)
    samples = 0.5 * np.sin(time / 90) * (1 - time % 24_000 / 24_000)
    soundfile.write(path := call.folder / "Keys 120bpm.wav", samples, 48_000)
    parts = [{"role": "chords", "audio_path": str(path)}]
    song = call.start_song(parts=parts, roles=["bass", "chords"])
    assert list(call.import_song(song)) == ["bass"]
    status = call("grid_track_import_status", session_id=song["session_id"])
    assert "Keys 120bpm is audio" in status["receipt"]["detail"]
    assert call.arranged("Bass") == call.planned(song, "bass")


def test_unresolved_requests_hold_a_role_back(call, bitwig, grid):
    song = call.start_song(brief="deep house, 8 bars, with a zither solo on mars")
    call("grid_clear_graph", **call.graph_guard)
    held_back = call.prepare(song | {"role_id": "bass"})
    assert (held_back["status"], held_back.get("patch")) == ("unresolved_requests", None)


def test_refine_bound_notes_take_that_back_and_bind_again(call, bitwig, writing):
    song, vocal = call.start_song(), {"role_id": "vocal"}
    track = {"track_index": call.import_song(song)["vocal"]}
    (clip,) = call("grid_inspect_arranger", **track)["arranger"]["clips"]
    source, first = track | {"native_clip_id": clip["native_id"]}, call.planned(song, "vocal")

    def set_loop(enabled):
        flags = {"expected_loop_enabled": not enabled, "enabled": enabled}
        call("grid_set_clip_loop", **source, **flags, **call.guard)
        assert bitwig.track("Vocal")["arranger"][0]["loop"][0] == enabled

    def note_ids():
        return [each["note_id"] for each in call("grid_inspect_notes", **source)["notes"]]

    def refine():
        preview = call("grid_track_preview_notes", **song, **vocal)
        return {"preview_id": preview["preview_id"], "revision": preview["revision"]}

    set_loop(True)
    binding = song | vocal | source
    named = call.way_round(errors.PreconditionError, "grid_track_bind_notes", **binding)
    assert "grid_set_clip_loop" in named
    set_loop(False)
    ids, bass = note_ids(), bitwig.track("Bass")
    call("grid_track_bind_notes", **binding)
    song = call.revise(song, "vocal", octave=1)
    handle = refine()
    bitwig.do("record", True)
    call.refusal(errors.PreconditionError, "grid_track_apply_notes", **handle, **call.guard)
    bitwig.do("record", False)
    assert call("grid_track_apply_notes", **handle, **call.guard)["status"] == "applied"
    assert call.arranged("Vocal") == call.planned(song, "vocal") != first
    assert (note_ids(), bitwig.track("Bass")) == (ids, bass)
    call.refusal(errors.ConsumedError, "grid_track_apply_notes", **handle, **call.guard)

    call("grid_project_undo", confirm=True)
    assert call.arranged("Vocal") == first
    call.refusal(errors.StaleStateError, "grid_track_preview_notes", **song, **vocal)
    named = call.way_round(errors.ConflictError, "grid_track_bind_notes", **song, **vocal, **track)
    assert "grid_track_restore" in named
    song = address(call("grid_track_restore", **song, number=1))
    call("grid_track_bind_notes", **song, **vocal, **source)

    rhythm = {"scope": "rhythm", "target": vocal, "changes": {"density": 0.2}, "regenerate": True}
    song = address(call("grid_track_revise", **song, **rhythm))
    call("grid_track_apply_notes", **refine(), **call.guard)
    assert call.arranged("Vocal") == call.planned(song, "vocal") != first

    song = call.revise(song, "vocal", octave=-1)
    handle = refine()
    bitwig.do("add_arranger_note", track["track_index"], 0, 0, 1, 20, 90, 0, 0)
    call.refusal(errors.StaleStateError, "grid_track_apply_notes", **handle, **call.guard)


def test_where_notes_cannot_be_refined_a_delivery_carries_the_revision(call, bitwig, no_writing):
    song, bass = call.start_song(), {"role_id": "bass"}
    call.deliver(song)
    bitwig.save_as("Song")
    named = call.way_round(
        errors.PreconditionError, "grid_track_bind_notes", **song, **bass, track_index=0
    )
    lacking = {each["operation"]: each for each in call("get_grid_capabilities")["unsupported"]}
    assert "grid_delivery_preview" in named
    assert "grid_delivery_preview" in lacking["grid_track_apply_notes"]["instead"]
    song = call.revise(song, "bass", octave=1)
    call.deliver(song)
    assert call.launched(song, "Bass") == call.planned(song, "bass")


@pytest.mark.parametrize("build", ["6.0.11", "6.1.7"])
def test_where_a_listed_clip_cannot_be_edited_the_selected_one_can(call, bitwig, no_writing, build):
    bitwig.become(build)
    bitwig.open_dawproject(call("grid_track_export", **call.start_song())["paths"]["dawproject"])
    bitwig.save_as("Song")
    looping = {"track_index": 0, "expected_loop_enabled": False, "enabled": True} | call.guard

    def inspect():
        return call.unmeasured("grid_inspect_arranger", track_index=0)

    listed = {"native_clip_id": inspect()["arranger"]["clips"][0]["native_id"]}
    named = call.way_round(errors.UnsupportedError, "grid_set_clip_loop", **listed, **looping)
    assert "grid_inspect_arranger" in named
    bitwig.do("select_arranger_clip", 0, 0)
    selected = {"native_clip_id": inspect()["selected_clip"]["native_id"]}
    assert call("grid_set_clip_loop", **selected, **looping)["outcome"] == "verified"
    assert bitwig.track("Bass")["arranger"][0]["loop"][0]


def test_reconcile_a_role_after_reopening(call, bitwig):
    role = call.start_song() | {"role_id": "bass"}
    bitwig.do("add_track", "Instrument", "Bass")
    modules = call.build_role(role, 0)["bindings"]
    places = {id: (m["x"], m["y"]) for id, m in call.as_saved().items()}
    bitwig.stop()
    bitwig.do("open", bitwig.save_as("Later"))
    bitwig.start()
    call("grid_select_track", track_index=0)
    call("grid_navigate_device", direction="first")
    named = call.way_round(errors.PreconditionError, "grid_track_observe_role", **role)
    assert "grid_track_reconcile_role" in named

    def reconciling():
        graph = call("get_grid_graph")
        now = {(m["x"], m["y"]): m["instance_id"] for m in graph["modules"]["items"]}
        return (role | call.token | call.selection) | {
            "expected_graph_revision": graph["revision"],
            "module_bindings": {alias: now[places[old]] for alias, old in modules.items()},
        }

    voices = call("grid_voice_state")["voice"]["voices"]
    call.set_voice("voices", voices + 1)
    call.commit()
    error = call.refusal(errors.ConflictError, "grid_track_reconcile_role", **reconciling())
    assert "voices" in error.message
    call.set_voice("voices", voices)
    call.commit()
    before = bitwig.state()["tracks"]
    found = call("grid_track_reconcile_role", **reconciling())
    assert (found["audio_acceptance"], found["notes_bound"]) == ("not_recorded", False)
    assert call("grid_track_observe_role", **role)["binding"] == found["binding"]
    assert bitwig.state()["tracks"] == before
