"""Daily tasks with the default tools: each in three calls and 3,000 tokens, or fewer.

Each starts knowing nothing of the song or project, and uses only what the tool list and the
server's instructions state. The count is of the requests and of the replies' content, in
o200k_base tokens; `pytest -s` prints it.
"""

import json
import re
from contextlib import contextmanager

import pytest

from tests import support
from tests.mcp.typescript_client import connect_typescript
from tonewire import Client
from tonewire_protocol.operations import INSTRUCTIONS

BRIEF = "deep house, 122 bpm, 6 minutes"
LINE = "C2:1/8 . Eb2 G2 Bb2:1/4 G2"


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    """One server, and a project of fourteen tracks that holds a delivered song."""
    home = tmp_path_factory.mktemp("studio")
    with pytest.MonkeyPatch.context() as patch, Client(home=home) as client:
        patch.setenv("TONEWIRE_HOME", str(home))
        preview = client.delivery.preview(client.song.start(BRIEF).session_id)
        client.delivery.apply(preview.preview_id, confirm=True)
        with connect_typescript() as agent:
            yield agent, client


@pytest.fixture
def client(studio):
    return studio[1]


@pytest.fixture
def song(client):
    return client.song.start(BRIEF)


@pytest.fixture
def task(studio, request):
    agent = studio[0]
    listed = {tool["name"] for tool in agent.request("listTools")["tools"]}

    def call(tool, /, **arguments):
        assert tool in listed
        if tool.endswith("_operation"):
            stated = re.search(rf"{arguments['name']} {{(.*?)}}", INSTRUCTIONS)[1].split(", ")
            assert set(arguments["arguments"]) <= set(stated)
        result = agent.raw(tool, **arguments)
        assert not result.is_error and "partial" not in result.structured_content, result
        return result.structured_content

    @contextmanager
    def counted():
        agent.answers.clear()
        yield call
        tokens = sum(each["request_tokens"] + each["content_tokens"] for each in agent.answers)
        print(f"\n{request.node.name}: {len(agent.answers)} calls, {tokens} tokens")
        assert len(agent.answers) <= 3 and tokens <= 3_000, json.dumps(agent.answers)

    return counted()


def revise(call, **request):
    number = call("grid_track_review", session_id="last")["number"]
    return call("grid_track_revise", session_id="last", revision=number, **request)


def find_track(call, name):
    project = call("grid_project_overview")
    (track,) = (each for each in project["tracks"] if each["name"] == name)
    return track, {"expected_project_token": project["project_token"], "confirm": True}


def new_track(client, name, notation=None):
    return client.tracks.create(name, notation=notation, **support.guard(client)).track.index


def test_a_darker_bass_in_the_drop(task, song, client):
    with task as call:
        target = {"role_id": "bass", "place": "drop"}
        changes, heard = {"brightness": "-=0.2"}, {"place": "drop", "bars": 1}
        revised = revise(call, target=target, changes=changes, render=heard)
    assert revised["diff"]["changed_role_ids"] == ["bass"]
    assert revised["diff"]["lines"][0] == "bass: brightness -0.2 in peak."
    assert client.song.review(song.session_id).number == 2


def test_a_songs_hats_down_3_db(task, song, client):
    def hat_db(review):
        (kit,) = (each for each in review.plan.synthesis_spec.voices if each.pads)
        return next(pad.mix.gain_db for pad in kit.pads if pad.name == "hat")

    with task as call:
        revise(call, target={"role_id": "hats"}, changes={"gain_db": "-=3"})
    assert hat_db(client.song.review(song.session_id)) == pytest.approx(hat_db(song) - 3)


def test_a_projects_hats_down_3_db(task, client):
    index = new_track(client, "Hats")
    with task as call:
        track, guard = find_track(call, "Hats")
        place = {"track_index": track["index"]}
        mix = call("read_operation", name="grid_inspect_mix", arguments=place)
        change = {
            "parameter_id": "gain",
            "value_db": float(mix["gain"]["display"].split()[0]) - 3,
            "expected_value": mix["gain"]["value"],
            "expected_mix_revision": mix["mix_revision"],
        }
        call("edit_operation", name="grid_set_mix", arguments=place | change | guard)
    assert client.mixer.inspect(index).gain.display == "-3.0 dB"


def test_a_launcher_clip_is_quantised_and_transposed(task, client):
    index = new_track(client, "Played", ".:10tk C3:1/8 E3")
    with task as call:
        track, guard = find_track(call, "Played")
        clip = {"track_index": track["index"], "scene_index": int(track["launcher"].split(":")[0])}
        call("grid_transform_clip", **clip, quantize="1/16", transpose=2, **guard)
    notes = client.clips.read(index, scene_index=0).notes
    assert [(note.start_beats, note.pitch) for note in notes] == [(0, 62), (0.5, 66)]


def test_an_arranger_clip_is_quantised_and_transposed(task, client):
    index = next(each.index for each in client.tracks.list().tracks if each.name == "Bass")
    clip_id = client.clips.list(index).arranger[0].clip_id
    before = client.clips.read(index, clip_id=clip_id).notes
    with task as call:
        track, guard = find_track(call, "Bass")
        place = {"track_index": track["index"]}
        clip = call("read_operation", name="grid_list_clips", arguments=place)["arranger"][0]
        change = {"clip_id": clip["clip_id"], "quantize": "1/16", "transpose": 2}
        call("grid_transform_clip", **place, **change, **guard)
    after = client.clips.read(index, clip_id=clip_id).notes
    assert [note.pitch - 2 for note in after] == [note.pitch for note in before]
    assert all(note.start_beats % 0.25 == 0 for note in after)


def test_a_project_gets_a_track_with_an_instrument_and_my_notes(task, client):
    with task as call:
        _, guard = find_track(call, "Master")
        made = call("grid_create_track", name="Mine", instrument="piano", notation=LINE, **guard)
    index = made["track"]["index"]
    assert client.project.overview().tracks[index].devices == ["Poly Grid: Chords Piano"]
    assert [each.pitch for each in client.clips.read(index, scene_index=0).notes] == [
        *(48, 51, 55, 58, 55)
    ]


def test_a_song_gets_a_track_with_an_instrument_and_my_notes(task, song, client):
    with task as call:
        step = {"target": {"role_id": "keys"}, "changes": {"sound": "piano", "notes": LINE}}
        revise(call, changes={"add_roles": ["keys:chords"]}, also=[step])
    voices = client.song.review(song.session_id).plan.synthesis_spec.voices
    assert {each.role_id: each.recipe for each in voices}["keys"] == "chords_piano"
    assert client.song.notes(song.session_id, role_id="keys").notes.startswith("C2")


def test_four_other_bass_lines_are_offered_and_one_is_kept(task, song, client):
    with task as call:
        takes = call("grid_track_vary", session_id="last", role_id="bass", bars=2)["takes"]
        picked = call("grid_track_pick", session_id="last", number=takes[2]["number"])
    assert len(takes) == 4
    assert picked["diff"]["changed_role_ids"] == ["bass"]


def test_a_loop_is_arranged_and_heard(task, client):
    with task as call:
        parts = [{"role": "bass", "notes": LINE}]
        made = call("grid_track_start", brief="house, 5 minutes", parts=parts)
        call("grid_track_render", session_id=made["session_id"], place="drop", bars=1)
    assert len(made["plan"]["sections"]) > 4
    assert client.song.notes(made["session_id"], role_id="bass").notes.startswith("C2")
