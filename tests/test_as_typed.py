"""Arguments as people and agents really send them, and replies as clients can take them."""

import base64
import io
import json
import signal
import subprocess
import sys
from importlib.metadata import version

import jsonschema
import numpy as np
import pytest
import soundfile
from PIL import Image

import tonewire
from tests.support import guard
from tonewire import errors
from tonewire.dispatch.descriptors import tool_descriptors
from tonewire.dispatch.wire import error_json


def test_blank_options_are_options_left_out(face):
    blanks = {"title": "", "style": " ", "key": "", "chord_progression": "", "sections": []}
    plain = face.call("grid_track_plan", brief="techno, 8 bars")
    assert face.call("grid_track_plan", brief="techno, 8 bars", **blanks) == plain


@pytest.mark.parametrize(
    "form", ["$HOME/My Music", "${HOME}/My Music", "%USERPROFILE%/My Music", "uri", "quoted"]
)
def test_a_folder_may_be_named_as_a_shell_or_a_file_manager_would(
    client, tmp_path, monkeypatch, form
):
    meant, elsewhere = tmp_path / "user" / "My Music", tmp_path / "elsewhere"
    elsewhere.mkdir()
    monkeypatch.chdir(elsewhere)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(meant.parent))
    typed = {"uri": meant.as_uri(), "quoted": f'"{meant}"'}.get(form, form)
    song = client.song.start("techno, 4 bars")
    client.song.export(song.session_id, output_dir=typed, audio=False)
    assert list(meant.glob("*/song.mid"))
    assert not list(elsewhere.iterdir())


@pytest.mark.parametrize("form", ["~/hit.wav", "$HOME/hit.wav", "%USERPROFILE%/hit.wav", "uri"])
def test_a_sound_is_named_as_any_path_is(client, tmp_path, monkeypatch, form):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    soundfile.write(tmp_path / "hit.wav", np.sin(np.arange(9600) / 90) / 2, 48_000)
    sounds = {"kick": {"uri": (tmp_path / "hit.wav").as_uri()}.get(form, form)}
    plan = client.song.plan("techno, 1 bar", roles=["kick"], sounds=sounds)
    assert plan.synthesis_spec.voices[0].recipe == "hit"
    with pytest.raises(errors.InvalidInputError, match=r"\$MUSIC is not expanded"):
        client.song.plan("techno, 1 bar", sounds={"kick": "$MUSIC/hit.wav"})


def test_a_variable_that_is_not_the_home_is_refused(client):
    with pytest.raises(errors.InvalidInputError, match=r"\$MUSIC is not expanded"):
        client.song.export("last", output_dir="$MUSIC/new")


def test_a_file_of_arguments_may_be_under_the_home(cli, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "r.json").write_text('{"query": "add a marker"}')
    assert "grid_create_marker" in cli("call", "find_operations", "@~/r.json").stdout


def test_an_expected_value_may_be_rounded_but_not_wrong(client):
    client.tracks.create("Bass", **guard(client))

    def move(value, expected):
        mix = client.mixer.inspect(track_index=0)
        client.mixer.set(
            parameter_id=mix.gain.parameter_id,
            track_index=0,
            value=value,
            expected_value=mix.gain.value if expected is None else expected,
            expected_mix_revision=mix.mix_revision,
            expected_project_token=mix.project_token,
            confirm=True,
        )

    move(0.53046, None)
    for wrong in (0.5, 0.54, 0.531):
        with pytest.raises(errors.StaleStateError):
            move(0.7, wrong)
    move(0.7, 0.53)
    assert client.mixer.inspect(track_index=0).gain.value == pytest.approx(0.7)


@pytest.mark.parametrize("query", ["order a pizza", "separate stems from an mp3"])
def test_a_search_for_what_we_cannot_do_says_so(face, query):
    assert "does this" in face.call("find_operations", query=query)["next_step"]
    assert not face.call("find_operations", query="add a marker").get("next_step")


def test_a_refusal_fits_every_tools_output_schema():
    refusal = error_json(errors.StaleStateError("The project has changed"))
    schemas = [each["outputSchema"] for each in tool_descriptors().values()]
    assert any("error" in each.get("properties", ()) for each in schemas)
    for schema in schemas:
        jsonschema.validate(refusal, schema)


def test_a_reply_with_a_songs_picture_is_under_500_kb(agent, tmp_path):
    song = agent.call("grid_track_start", brief="techno, 64 bars")["session_id"]
    reply = agent.raw("grid_track_export", session_id=song, output_dir=str(tmp_path))
    assert len(reply.model_dump_json()) < 500_000
    assert Image.open(io.BytesIO(base64.b64decode(reply.content[1].data))).width >= 1000


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_the_server_ends_when_it_is_told_to():
    command = [sys.executable, "-m", "tonewire", "mcp"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdin.write(json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping"}).encode())
        server.stdin.write(b"\n")
        server.stdin.flush()
        assert json.loads(server.stdout.readline())["id"] == 1
        server.terminate()
        assert server.wait(timeout=60) == -signal.SIGTERM


def test_the_package_states_its_version():
    assert tonewire.__version__ == version("tonewire")
