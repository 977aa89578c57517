"""The specification's workflows on the stand-in, with and without the document API.

The ones that edit a Grid are in `tests/hosts/file_route/test_workflows.py`.
"""

import re
from pathlib import Path

import pytest

from tests import support
from tests.bitwig.fixtures import trust
from tests.bitwig.test_delivery import arranged, in_ticks
from tests.tour import project as tour
from tests.tour.visitor import SMALL, Visitor, address, after
from tonewire import Client
from tonewire.compose.scoring import to_score
from tonewire.errors import UnsupportedError
from tonewire_protocol.operations import OPERATIONS

BRIEF = {"brief": "deep house, 120 bpm, A minor, 8 bars", "seed": 1, "roles": ["bass", "vocal"]}
OF_OTHER_HOSTS = {
    *("capture_midi_session", "get_midi_capture_context"),
    *("grid_read_clip_envelope", "grid_write_clip_envelope"),
    *("open_offline_project", "start_offline_project"),
}
both = pytest.mark.parametrize("build", ["public", "proved"])


@pytest.fixture
def call(bitwig, build, home, tmp_path):
    if build == "proved":
        trust(bitwig)
    with Client(host="bitwig") as client:
        face = support.SdkFace(client)
        visitor = Visitor(face.call, face.call, SMALL, home, tmp_path)
        visitor.client = client
        yield visitor


def deliver(call, song, **options):
    preview = call("grid_delivery_preview", session_id=song["session_id"], **options)
    call("grid_delivery_apply", preview_id=preview["preview_id"], confirm=True)
    return preview


def planned(call, song, role_id):
    score = to_score(call.client.song.review(session_id=song["session_id"]).plan)
    return sorted(next(track for track in score.tracks if track.id == role_id).notes.tolist())


def launched(call, bitwig, song, name):
    sections = call.client.song.review(session_id=song["session_id"]).plan.sections
    starts = [section.start_tick / 480 for section in sections]
    return in_ticks(zip(starts, bitwig.track(name)["slots"], strict=False))


def commit(call):
    review = call("grid_draft_review")
    return call("grid_draft_commit", expected_revision=review["revision"], confirm=True)


def way_round(call, name, **arguments):
    """The operations that a refusal names."""
    with pytest.raises(UnsupportedError) as refusal:
        call(name, **arguments)
    return re.findall(r"grid_\w+", str(refusal.value))


def save(call, bitwig):
    call("grid_project_locate", path=bitwig.save_as("Song"))


def build_role(call, bitwig, role, track_index):
    call("grid_select_track", track_index=track_index)
    device_id = call("search_bitwig_devices", query="Poly Grid")["devices"][0]["device_id"]
    grid = {"device_id": device_id, "position": "start"}
    call("grid_insert_device", **grid, **call.selection, confirm=True)
    save(call, bitwig)
    call("grid_clear_graph", **call.graph_guard)

    def prepare():
        return call("grid_track_prepare_role", **role, **call.token, **call.selection)

    for change in prepare()["voice_changes"]:
        voice = {"expected_voice_revision": call("grid_voice_state")["voice_revision"]}
        setting = {"parameter": change["parameter"], "value": change["value"]}
        call("grid_set_voice_parameter", **setting, **voice, **call.selection, **call.guard)
    session = prepare()["patch"]
    while session["status"] == "preview":
        session = call("grid_patch_step", **address(session), confirm=True)
    commit(call)
    assert call("grid_track_observe_role", **role)["status"] == "observed"
    return session["bindings"]


def apply_curve(call, preview):
    handle = {"automation_id": preview["automation_id"]}
    receipt = call("grid_automation_apply", **handle, revision=preview["revision"], **call.guard)
    assert call("grid_automation_status", **handle)["status"] == receipt["status"]


@both
def test_every_refusal_names_a_way_round_and_a_proved_build_has_no_dead_end(call, build):
    lacking = {
        each["operation"]: each["instead"] for each in call("get_grid_capabilities")["unsupported"]
    }
    assert all(lacking.values())
    # The daily edits are in no workflow, and Bitwig lacks most of them.
    ours = {name for name in lacking.keys() - OF_OTHER_HOSTS if OPERATIONS[name].noun != "edits"}
    assert bool(ours) == (build == "public")
    for name in ours:
        assert "grid_delivery_preview" in lacking[name], name


@pytest.mark.parametrize("build", ["proved"])
def test_import_build_a_role_refine_its_notes_and_sing_its_vowels(call, bitwig):
    call("grid_create_track", name="Mine", **call.guard)
    call("grid_select_track", track_index=0)
    song, vocal = address(call("grid_track_start", **BRIEF)), {"role_id": "vocal"}
    digest = call("grid_track_export", **song, audio=False)["artifact_sha256"]
    receipt = call("grid_track_import", **song, artifact_sha256=digest, **call.guard)
    call("grid_track_import_status", session_id=song["session_id"])
    track = {"track_index": receipt["track_indexes"]["vocal"]}
    (clip,) = call("grid_inspect_arranger", **track)["arranger"]["clips"]
    source = track | {"native_clip_id": clip["native_id"]}
    loop = {"expected_loop_enabled": clip["loop_enabled"], "enabled": False}
    call("grid_set_clip_loop", **source, **loop, **call.guard)
    assert call("grid_inspect_notes", **source)["note_count"] == len(arranged(bitwig, "Vocal"))
    assert arranged(bitwig, "Vocal") == (first := planned(call, song, "vocal"))

    call("grid_track_bind_notes", **song, **vocal, **source)
    song = address(call("grid_track_revise", **song, target=vocal, changes={"octave": 1}))
    preview = call("grid_track_preview_notes", **song, **vocal)
    handle = {"preview_id": preview["preview_id"], "revision": preview["revision"]}
    call("grid_track_apply_notes", **handle, **call.guard)
    assert arranged(bitwig, "Vocal") == planned(call, song, "vocal") != first

    modules = build_role(call, bitwig, song | vocal, track["track_index"])
    call("grid_track_bind_notes", **song, **vocal, **track)
    vowels = call("grid_track_preview_automation", **song, **vocal, **call.token, control="vowel")
    for preview in vowels["previews"]:
        apply_curve(call, preview)
    grid = next(each for each in bitwig.track("Vocal")["devices"] if each["enabled"])
    assert len(grid["modules"]) == len(modules)
    assert len(grid["lanes"]) == len(vowels["previews"]) > 0


@pytest.mark.parametrize("build", ["public"])
def test_without_the_document_api_delivery_does_what_import_and_refinement_would(call, bitwig):
    song = address(call("grid_track_start", **BRIEF))
    digest = call("grid_track_export", **song, audio=False)["artifact_sha256"]
    importing = song | call.guard | {"artifact_sha256": digest}
    assert "grid_delivery_preview" in way_round(call, "grid_track_import", **importing)
    deliver(call, song)
    first = launched(call, bitwig, song, "Bass")
    call("grid_track_revise", **song, target={"role_id": "bass"}, changes={"octave": 1})
    deliver(call, song)
    assert launched(call, bitwig, song, "Bass") == planned(call, song, "bass") != first


@both
def test_build_a_role_and_find_it_again_after_reopening(call, bitwig):
    role = address(call("grid_track_start", **BRIEF)) | {"role_id": "bass"}
    index = call("grid_create_track", name="Bass", **call.guard)["track"]["index"]
    bitwig.do("add_track", "Effect", "Room")
    modules = build_role(call, bitwig, role, index)
    before = {
        m["instance_id"]: (m["x"], m["y"]) for m in call("get_grid_graph")["modules"]["items"]
    }
    bitwig.do("open", bitwig.save_as("Later"))
    bitwig.do("select_device", index, len(bitwig.track("Bass")["devices"]) - 1)
    graph = call("get_grid_graph")
    now = {(m["x"], m["y"]): m["instance_id"] for m in graph["modules"]["items"]}
    found = call(
        "grid_track_reconcile_role",
        **role | call.token | call.selection,
        expected_graph_revision=graph["revision"],
        module_bindings={alias: now[before[old]] for alias, old in modules.items()},
    )
    assert found["binding"]["module_bindings"].keys() == modules.keys()


@both
def test_draw_a_curve_and_take_it_back(call, bitwig, build):
    index = call("grid_create_track", name="Keys", **call.guard)["track"]["index"]
    pan = {"track_index": index, "kind": "mix", "parameter_id": "pan"}
    points = [
        {"time": beats, "normalized": value, "interpolation": "hold"}
        for beats, value in ((4, 0.5), (8, 0.75), (12, 0.5))
    ]
    if build == "public":
        named = way_round(call, "grid_automation_preview", **pan, points=points, **call.token)
        assert "grid_delivery_preview" in named
        return
    assert call("grid_automation_normalize", **pan, native_value=0)["normalized_value"] == 0.5
    apply_curve(call, call("grid_automation_preview", **pan, points=points, **call.token))
    assert call("grid_automation_inspect", **pan)["owned_spans"]
    assert bitwig.track("Keys")["lanes"]["pan"]
    call("grid_project_undo", confirm=True)
    assert not bitwig.track("Keys")["lanes"].get("pan")


@both
def test_inspect_navigate_manage_devices_compare_shape_and_recover(call, bitwig):
    deliver(call, address(call("grid_track_start", **BRIEF)), route="launcher")
    save(call, bitwig)
    names = [track["name"] for track in bitwig.state()["tracks"]]
    tour._tracks(call)
    assert [track["name"] for track in bitwig.state()["tracks"]] == names
    chain = [each["preset"] for each in bitwig.track("Bass")["devices"]]

    def edit(name, **arguments):
        return call(name, **arguments, **call.selection, confirm=True)

    device_id = call("search_bitwig_devices", query="EQ+")["devices"][0]["device_id"]
    edit("grid_insert_device", device_id=device_id, position="end")
    assert len(bitwig.track("Bass")["devices"]) == len(chain) + 1
    call("grid_navigate_device", direction="first")
    for _ in chain:
        call("grid_navigate_device", direction="next")
    edit("grid_remove_device")
    assert [each["preset"] for each in bitwig.track("Bass")["devices"]] == chain

    def knobs():
        return [each["value"] for each in call("get_selected_device_state")["parameters"]]

    call("grid_navigate_device", direction="first")
    assert call("get_grid_graph")["modules"]["items"]
    original = knobs()
    call("save_parameter_snapshot", name="before")
    call("set_selected_device_parameters", parameters={"1": 3}, confirm=True)
    assert knobs() != original
    call("save_parameter_snapshot", name="after")
    call("compare_parameter_snapshots", first="before", second="after")
    call("apply_parameter_snapshot", name="before")
    assert knobs() == pytest.approx(original)

    session = {"session_id": call("grid_shape_start", brief="darker")["session_id"]}
    call("grid_shape_apply", **address(call("grid_shape_status", **session)), confirm=True)
    assert knobs() != pytest.approx(original)
    call("grid_shape_undo", **session, confirm=True)
    assert knobs() == pytest.approx(original)


@both
def test_loop_play_perform_and_keep_a_checkpoint(call, bitwig):
    deliver(call, address(call("grid_track_start", **BRIEF)), route="launcher")
    span = {"enabled": True, "start_beats": 8, "duration_beats": 16}
    state = call("grid_song_transport", operation="loop", **span, **call.guard)
    state = call("grid_song_transport", operation="seek", position_beats=8, **after(state))
    state = call("grid_song_transport", operation="play", **after(state))
    looped = (state["arranger_loop_start_beats"], state["arranger_loop_duration_beats"])
    assert (looped, bitwig.state()["playing"]) == ((8, 16), True)
    call("grid_launch_scene", scene_index=0, **call.guard)
    call("transport_stop")
    assert not bitwig.state()["playing"]

    path = bitwig.save_as("Song")
    saved = call("grid_song_save", output_dir=call.folder, **call.guard)
    assert Path(saved["project_file"]).read_bytes() == path.read_bytes()
