"""The kinds of fault that users of other DAW and MCP tools have met, and our tests for each."""

import ast
import json
import os
import re
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import mido
import pytest
import soundfile
from mcp import StdioServerParameters

from tests import support
from tests.hosts.rigs import LiveRig
from tests.tour.route import AREAS, sdk_face, visit
from tests.tour.visitor import SMALL, after
from tonewire import Client, errors
from tonewire.dispatch.descriptors import tool_descriptors
from tonewire.hosts.exchange import ReplyLostError
from tonewire.hosts.http_link import HttpLink

HERE = "test_field_faults.py::"
COVERED_BY = {
    "An octave's number means different notes in different places": [
        "music/test_theory.py::test_c3_is_60",
        "operations/project/test_clips.py::test_notation_is_written_with_c3_as_60_and_reads_back",
        HERE + "test_a_note_has_one_name_going_in_and_coming_out",
        HERE + "test_every_tool_that_takes_note_names_says_which_c_is_60",
    ],
    "A dense clip does not fit in one message": [
        "hosts/test_offline.py::test_all_16384_notes_come_back_wherever_they_lie_and_one_more_is_refused",
        "live/test_operations.py::test_16384_notes_are_read_whole_and_one_more_is_refused",
        "hosts/test_loopback.py::test_a_message_larger_than_the_sockets_buffers_goes_both_ways",
    ],
    "Notes outside the loop are missed, and then lost": [
        "live/test_operations.py::test_notes_anywhere_in_a_clip_survive_an_edit_with_their_ids_and_settings",
        "bitwig/test_notes.py::test_moved_notes_keep_what_the_api_hides_and_trim_no_neighbour",
    ],
    "A timeout hides whether an edit was made": [
        "live/test_script.py::test_a_write_whose_reply_is_lost_is_made_once",
        "hosts/test_faults.py::test_no_write_is_repeated_stale_late_or_misreported",
        HERE + "test_an_edit_that_is_never_answered_is_unknown_and_a_retry_adds_nothing",
    ],
    "One stuck command blocks stopping": [
        "hosts/test_loopback.py::test_reads_and_stop_work_while_a_write_hangs",
        "bitwig/test_kernel.py::test_reads_and_stop_pass_a_slow_write_and_a_recall_withdraws_a_queued_one",
        "mcp/test_calls.py::test_a_long_export_holds_up_no_stop_and_leaves_nothing_when_cancelled",
    ],
    "The extension goes where the DAW does not look": [
        "bitwig/test_setup.py::test_install_uses_the_systems_folder",
        "live/test_setup.py::test_a_moved_library_is_found_in_the_newest_lives_settings",
        "live/test_setup.py::test_doctor_tells_missing_closed_not_enabled_outdated_and_ready_apart",
    ],
    "The server starts only in its author's shell": [
        "test_installed.py::test_the_printed_settings_start_a_server_that_writes_only_json_rpc",
    ],
    "A dependency's new release breaks a fresh install": [
        "test_installed.py::test_without_the_lock_a_song_is_made_through_mcp",
    ],
    "Reaching the DAW from elsewhere opens it to everyone": [
        "conformance/test_vectors.py::test_http",
        "hosts/test_loopback.py::test_the_discovery_file_is_private_and_goes_with_its_own_server",
        "operations/project/test_project.py::test_a_restart_ends_a_daws_tokens_but_not_the_offline_hosts",
        HERE + "test_a_windows_path_on_another_system_is_refused",
    ],
    "A second client cannot start beside the first": [
        "hosts/test_processes.py::test_of_several_processes_with_one_token_only_one_writes",
        HERE + "test_two_servers_and_a_script_share_one_daw",
    ],
    "The user's music leaves the computer": [
        HERE + "test_no_offline_operation_touches_the_network",
    ],
    "A name is garbled on its way": [
        "hosts/test_loopback.py::test_a_message_may_arrive_a_byte_at_a_time",
        "live/test_script.py::test_a_message_that_is_split_inside_each_character_arrives_whole",
        "bitwig/test_kernel.py::test_any_name_passes_the_json_codec_both_ways",
        HERE + "test_a_title_in_any_script_reaches_the_midi_file",
    ],
    "A strict client refuses a schema, or a note has no length": [
        "mcp/test_tool_list.py::test_schemas_suit_strict_clients",
        HERE + "test_a_note_without_length_is_refused_wherever_notes_go_in",
    ],
    "Time goes wrong when the beat is not a quarter note": [
        HERE + "test_eight_bars_have_one_length_everywhere",
    ],
    "A song takes hundreds of calls": [
        "live/test_delivery.py::test_a_six_minute_song_arrives_whole_in_at_most_30_exchanges",
        HERE + "test_four_calls_and_16_kb_go_from_a_brief_to_a_delivered_song",
    ],
    "Nothing can be written to fit the user's own part": [
        "mcp/test_offline_workflows.py::test_a_bass_is_written_under_a_loop_that_stays_as_it_was",
        "compose/test_loops.py::test_a_midi_loop_is_kept_locked_and_written_around",
    ],
    "Only eight parameters of a device can be reached": [
        "operations/project/test_devices.py::test_a_page_of_parameters_says_that_it_is_one",
        HERE + "test_the_last_of_300_parameters_is_found_and_set_in_its_unit",
    ],
    "A client rejects a tool's name": [
        "mcp/test_tool_list.py::test_names_are_portable_with_room_for_a_prefix",
    ],
    "A number sent as text fails": [
        "mcp/test_calls.py::test_a_number_may_be_sent_as_text",
        HERE + "test_a_number_as_text_is_read_where_words_are_also_allowed",
        "mcp/test_calls.py::test_a_doubtful_write_is_an_error_with_a_next_step_and_changes_nothing",
    ],
    "There are more tools than a client accepts": [
        "mcp/test_tool_list.py::test_the_default_toolset_is_small",
        "mcp/test_tool_list.py::test_named_toolsets_together_list_every_operation",
        "tour/test_tour.py::test_every_operation_of_an_area_succeeds",
    ],
    "Logging corrupts the protocol's stream": [
        "test_installed.py::test_the_printed_settings_start_a_server_that_writes_only_json_rpc",
        HERE + "test_nothing_but_messages_reaches_stdout_with_debug_logging_on",
    ],
}
SERVER = [sys.executable, "-m", "tonewire", "mcp"]


def test_each_of_the_21_kinds_points_at_tests_that_exist():
    def exists(reference):
        path, name = reference.split("::")
        source = (Path(__file__).parent / path).read_text("utf-8")
        return name in {getattr(node, "name", None) for node in ast.parse(source).body}

    assert len(COVERED_BY) == 21 and all(COVERED_BY.values())
    assert [test for tests in COVERED_BY.values() for test in tests if not exists(test)] == []


def test_a_note_has_one_name_going_in_and_coming_out(client):
    names, slot = ["C-2", "C3", "G8"], {"track_index": 0, "scene_index": 0}
    notation = ":1/4 ".join(names)
    client.clips.create(**slot, notation=notation, **support.guard(client))
    clip = client.clips.read(**slot)
    assert [note.pitch for note in clip.notes] == [0, 60, 127]
    assert re.findall(r"[A-G]-?\d", clip.notation) == names

    song = client.song.start("techno, 1 bar", parts=[{"role": "lead", "notes": notation}])
    midi = client.song.export(song.session_id, audio=False).paths.midi
    (lead,) = (track for track in mido.MidiFile(midi).tracks if track.name == "Lead")
    assert [each.note for each in lead if each.type == "note_on" and each.velocity] == [0, 60, 127]
    assert "C-2 (0) to G8 (127)" in [part.range for part in client.midi.summarize(midi).parts]
    by_name, by_number = (
        client.sound.render(recipe="lead_soft", note=note, hold_seconds=0.1, tail_seconds=0.1)
        for note in ("C3", 60)
    )
    assert by_name.measurement.sha256 == by_number.measurement.sha256
    assert "C3" in by_number.played


def test_every_tool_that_takes_note_names_says_which_c_is_60():
    tools = {name: json.dumps(tool) for name, tool in tool_descriptors().items()}
    naming = {
        name
        for name, tool in tool_descriptors().items()
        if re.search(r"notation|\b[A-G][#b]?\d\b", json.dumps(tool["inputSchema"]))
    }
    assert {"grid_track_start", "grid_create_clip", "grid_patch_render"} <= naming
    assert [name for name in naming if not re.search(r"C3 is (note )?60", tools[name])] == []


def test_an_edit_that_is_never_answered_is_unknown_and_a_retry_adds_nothing(home, monkeypatch):
    exchange = HttpLink.exchange

    def lose_every_word_of_the_write(link, message):
        reply = exchange(link, message)
        if message["writes"] or message.get("recall"):
            raise ReplyLostError("the connection dropped")
        return reply

    with closing(LiveRig(home)) as daw, Client("live") as client:
        guard = support.guard(client)
        monkeypatch.setattr(HttpLink, "exchange", lose_every_word_of_the_write)
        with pytest.raises(errors.OutcomeUnknownError) as lost:
            client.tracks.create("Once", **guard)
        assert lost.value.written == "unknown"
        monkeypatch.setattr(HttpLink, "exchange", exchange)
        with pytest.raises(errors.StaleStateError):
            client.tracks.create("Once", **guard)
        assert daw.stand_in.see("[track.name for track in song.tracks]") == ["Keys", "Once"]


@pytest.mark.skipif(os.name == "nt", reason="These are paths of this system.")
@pytest.mark.parametrize(
    ("path", "says"),
    [(r"C:\Users\Zoë\Music", "/mnt/c"), ("d:/Music", "/mnt/d"), (r"\\wsl$\Ubuntu", "not Windows")],
)
def test_a_windows_path_on_another_system_is_refused(client, tmp_path, monkeypatch, path, says):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(errors.InvalidInputError, match=says):
        client.design.draw(recipe="bass_sub", output_dir=path)
    with pytest.raises(errors.InvalidInputError, match=says):
        client.audio.analyze(path)
    assert list(tmp_path.iterdir()) == []


def test_two_servers_and_a_script_share_one_daw(home):
    words = [*SERVER[1:], "--host", "live"]
    server = StdioServerParameters(command=SERVER[0], args=words, env=dict(os.environ))
    with (
        closing(LiveRig(home)),
        support.connect_to(server) as first,
        support.connect_to(server) as second,
        Client("live") as client,
    ):
        winner, *losers = faces = (first, second, support.SdkFace(client))
        seen = [after(face.call("grid_song_state")) for face in faces]
        winner.call("grid_song_transport", operation="tempo", tempo_bpm=99, **seen[0])
        for face, stale in zip(losers, seen[1:], strict=True):
            with pytest.raises(errors.StaleStateError):
                face.call("grid_song_transport", operation="tempo", tempo_bpm=150, **stale)
        assert [face.call("grid_song_state")["tempo_bpm"] for face in faces] == [99] * 3


@pytest.mark.parametrize("area", ["system", "songs", "patches", "project", "roles"])
def test_no_offline_operation_touches_the_network(area, tmp_path, monkeypatch):
    attempts = []

    def refuse(*arguments, **options):
        attempts.append(arguments)
        raise OSError("there is no network")

    monkeypatch.setattr(socket.socket, "__init__", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    visit(AREAS[area], SMALL, tmp_path, sdk_face)
    assert attempts == []


def test_a_title_in_any_script_reaches_the_midi_file(face):
    title, marker = 'Größe 低音 🎛️ "A"', "Höhe\nドロップ"
    sections = [{"kind": "peak", "bars": 1, "name": marker}]
    song = face.call("grid_track_start", style="techno", title=title, sections=sections)
    path = face.call("grid_track_export", session_id=song["session_id"], audio=False)["paths"][
        "midi"
    ]
    conductor = mido.MidiFile(path, charset="utf-8").tracks[0]
    assert conductor.name == title
    assert [each.text for each in conductor if each.type == "marker"] == [marker]


def test_a_note_without_length_is_refused_wherever_notes_go_in(client):
    note = {"start_beats": 0, "duration_beats": 0, "pitch": 60, "velocity": 100}
    guard = support.guard(client)
    for attempt in (
        lambda: client.clips.create(scene_index=0, track_index=0, notes=[note], **guard),
        lambda: client.clips.create(scene_index=0, track_index=0, notation="C3:0", **guard),
        lambda: client.song.plan("techno", parts=[{"tick_notes": [[0, 0, 60, 100]]}]),
        lambda: client.song.plan("techno", parts=[{"notes": "C3:0"}]),
        lambda: client.sound.render(recipe="bass_sub", notes="C3:0"),
    ):
        with pytest.raises(errors.InvalidInputError):
            attempt()
    assert client.clips.list(0).launcher == []


@pytest.mark.parametrize(("meter", "beats"), [("7/8", 28), ("6/8", 24), ("5/4", 40)])
def test_eight_bars_have_one_length_everywhere(client, meter, beats):
    song = client.song.start(f"techno in {meter}, 120 bpm, 8 bars")
    assert (song.plan.duration_ticks, song.plan.duration_seconds) == (beats * 480, beats / 2)
    paths = client.song.export(song.session_id).paths
    assert mido.MidiFile(paths.midi).length == pytest.approx(beats / 2)
    assert client.audio.analyze(paths.preview).sections[-1].end_seconds == beats / 2
    whole, half = (client.song.render("last", bars=n, loop=True).path for n in (8, 4))
    lengths = [soundfile.info(path).duration for path in (paths.preview, whole, half)]
    assert lengths == [beats / 2, beats / 2, beats / 4]

    client.delivery.apply(client.delivery.preview(song.session_id).preview_id, confirm=True)
    guard = support.guard(client)
    state = client.transport.command("seek", position="9|1", **guard)
    assert (state.position_beats, "{}/{}".format(*state.meter)) == (beats, meter)
    kick = next(track for track in client.project.overview().tracks if track.name == "Kick")
    assert kick.arranger.endswith("1|1 to 9|1")
    loop = {"enabled": True, "start_beats": 0, "duration_beats": state.position_beats}
    assert client.transport.command("loop", **loop, **guard).arranger_loop_duration_beats == beats


def test_four_calls_and_16_kb_go_from_a_brief_to_a_delivered_song():
    with support.connect_agent(toolsets=("default",)) as agent:
        listed, texts = {tool.name for tool in agent.request("list_tools").tools}, []

        def call(name, **arguments):
            result = agent.raw(name, **arguments)
            assert name in listed and not result.is_error
            texts.append(result.content[0].text)
            return result.structured_content

        song = {"session_id": call("grid_track_start", brief="house, 64 bars")["session_id"]}
        assert Path(call("grid_track_export", **song)["paths"]["preview"]).is_file()
        preview_id = call("grid_delivery_preview", **song)["preview_id"]
        assert call("grid_delivery_apply", preview_id=preview_id, confirm=True)["track_indexes"]
    assert len("".join(texts).encode()) < 16_000


def test_the_last_of_300_parameters_is_found_and_set_in_its_unit(home):
    with closing(LiveRig(home)) as daw, Client("live") as client:
        daw.stand_in.do("""
            from standin.devices import DeviceParameter
            device = song.tracks[0].devices[0]
            more = range(len(device._parameters), 300)
            device._parameters += tuple(DeviceParameter(device, f"Macro {n + 1}", 0) for n in more)
        """)
        page = client.devices.parameters()
        assert (page.total, page.next_offset) == (300, len(page.parameters))
        found = client.devices.parameters(query="macro 300")
        reviewed = {"expected_parameter_revision": found.parameter_revision, "expected_value": 0}
        client.devices.set_parameter("Macro 300", display_value="25 %", **reviewed, confirm=True)
        assert daw.stand_in.see("device.parameters[299].value") == pytest.approx(0.25, abs=0.005)


def test_nothing_but_messages_reaches_stdout_with_debug_logging_on(tmp_path):
    start = "import logging; logging.basicConfig(level=0); from tonewire.cli import main; main()"
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}}
    hello["clientInfo"] = {"name": "test", "version": "1"}
    with (
        (tmp_path / "log").open("wb") as log,
        subprocess.Popen(
            [sys.executable, "-c", start, "mcp"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
        ) as server,
    ):

        def ask(method, params):
            message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
            server.stdin.write(json.dumps(message).encode() + b"\n")
            server.stdin.flush()
            return json.loads(server.stdout.readline())["result"]

        def call(name, /, **arguments):
            given = json.loads(json.dumps(arguments, default=str))
            return ask("tools/call", {"name": name, "arguments": given})["structuredContent"]

        ask("initialize", hello)
        assert call("grid_audio_analyze", path=tmp_path / "log")["ok"] is False
        song = call("grid_track_start", brief="techno, 2 bars")
        assert call("grid_track_export", session_id=song["session_id"])["preview"]
        server.stdin.close()
        assert server.stdout.read() == b""
    assert b"DEBUG" in (tmp_path / "log").read_bytes()


def test_a_number_as_text_is_read_where_words_are_also_allowed(agent):
    values = {"RESONANCE": "0.5", "POLES": "12"}
    modules = {"f": {"type": "Low-pass LD", "values": values}, "lfo": {"type": "LFO"}}
    modules["svf"] = {"type": "SVF", "values": {"TYPE": "1"}}
    routes = [{"source": "lfo", "target": "f.CUTOFF", "amount": "7"}]
    as_text = agent.call("grid_patch_build", design={"modules": modules, "routes": routes})
    values |= {"RESONANCE": 0.5, "POLES": 2}
    modules["svf"]["values"]["TYPE"], routes[0]["amount"] = 1, 7
    as_numbers = agent.call("grid_patch_build", design={"modules": modules, "routes": routes})
    assert as_text["patch"] == as_numbers["patch"]
    values["CUTOFF"] = "100"
    with pytest.raises(errors.InvalidValueError, match=r"'100 Hz', or 100\.0"):
        agent.call("grid_patch_build", design={"modules": modules})

    voice = agent.call("grid_voice_state")
    tokens = ("project_token", "selection_token", "voice_revision")
    guard = {f"expected_{token}": voice[token] for token in tokens} | {"confirm": True}
    agent.call("grid_set_voice_parameter", parameter="voices", value="5", **guard)
    assert agent.call("grid_voice_state")["voice"]["voices"] == 5
