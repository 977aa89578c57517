"""What the Java kernel must do beyond the shared vectors, because its writes take several ticks."""

import json
import socket
import stat
import time
from contextlib import closing

import pytest

from tests.bitwig.stand_in import device_ids
from tonewire.errors import HostRefusedError, HostUnavailableError, StaleStateError
from tonewire.hosts.http_link import HttpLink
from tonewire.hosts.kernel import now_ms
from tonewire_protocol.models.host_clips import CreateLauncherClip, EditNotes, HostNote
from tonewire_protocol.models.host_devices import InsertDevice
from tonewire_protocol.models.host_project import (
    CreateTrack,
    Play,
    Seek,
    SetMeter,
    SetTempo,
    Stop,
    UpdateTrack,
)

NOTE = HostNote(start_beats=0, duration_beats=1, pitch=60, velocity=100)


@pytest.fixture
def exchange(wire, home):
    session = wire.host.handshake().session
    with closing(HttpLink(home, "bitwig")) as link:

        def exchange(request_id, *writes, **fields):
            message = {
                "session": session,
                "request_id": request_id,
                "sent_at_ms": now_ms(),
                "budget_ms": 30_000,
            }
            parts = {"expect": [], "writes": [each.model_dump() for each in writes], "observe": []}
            return link.exchange(message | parts | fields)

        yield exchange


def test_of_two_writes_on_one_reading_the_second_is_stale_though_the_first_does_not_show_yet(
    bitwig, wire, hung
):
    seen = wire.look("project")
    with hung() as send:
        first, second = (
            send(wire.write, CreateTrack(type="Audio", name=name), expect=[seen]) for name in "AB"
        )
    assert first.result()
    assert isinstance(second.exception(), StaleStateError)
    assert [track["name"] for track in bitwig.state()["tracks"]] == ["A", "Master"]


def test_a_write_whose_deadline_passes_while_bitwig_hangs_is_dropped(bitwig, exchange, hung):
    with hung() as send:
        deadline_ms = now_ms() + 200
        reply = send(exchange, "late", SetTempo(tempo_bpm=150), sent_at_ms=deadline_ms - 30_000)
        while now_ms() <= deadline_ms:
            time.sleep(0.01)
    assert reply.result()["status"] == "expired"
    assert bitwig.state()["tempo"] == 110


def test_a_batch_stops_once_its_client_has_given_up(bitwig, exchange, hung):
    writes = CreateTrack(type="Audio", name="In time"), SetTempo(tempo_bpm=150)
    with hung() as send:
        sent_ms = now_ms()
        reply = send(exchange, "late", *writes, sent_at_ms=sent_ms, budget_ms=1000)
        bitwig.do("tick", 1)
        time.sleep((sent_ms + 3050 - now_ms()) / 1000)
    assert (reply.result()["status"], len(reply.result()["results"])) == ("failed", 1)
    assert bitwig.state()["tempo"] == 110


def test_a_clip_that_the_user_puts_in_place_of_a_new_one_is_left_alone(bitwig, wire, keys, hung):
    new = {"track_id": keys, "name": "Ours", "length_beats": 2, "notes": [NOTE]}
    with hung() as send:
        reply = send(wire.write, *(CreateLauncherClip(scene_index=at, **new) for at in (0, 1)))
        bitwig.do("tick", 8)
        bitwig.do("delete_clip", 0, 1)
        bitwig.do("add_clip", 0, 1, 4)
        bitwig.do("add_note", 0, 1, 3, 1, 72, 100, 0, 0)
    assert isinstance(reply.exception(), HostRefusedError)
    ours, theirs = bitwig.track("Keys")["slots"][:2]
    assert (ours["name"], theirs["name"], len(theirs["notes"])) == ("Ours", "", 1)


def test_guards_are_checked_again_after_a_cursor_has_been_aimed(bitwig, wire, keys, hung):
    bitwig.do("add_clip", 0, 0, 4)
    edit = EditNotes(track_id=keys, clip_id="0", remove=[], update=[], insert=[NOTE])
    seen = wire.look("project")
    with hung() as send:
        reply = send(wire.write, edit, expect=[seen])
        bitwig.do("tick", 3)
        bitwig.do("set_tempo", 99)
    assert isinstance(reply.exception(), StaleStateError)
    assert bitwig.track("Keys")["slots"][0]["notes"] == []


def test_reads_and_stop_pass_a_slow_write_and_a_recall_withdraws_a_queued_one(
    bitwig, wire, keys, exchange, hung
):
    bitwig.do("play")
    with hung() as send:
        slow = send(
            wire.write,
            InsertDevice(track_id=keys, position="end", package_id=device_ids()["Polysynth"]),
        )
        queued = send(exchange, "queued", SetTempo(tempo_bpm=150))
        passing = [
            send(wire.read, "tracks"),
            send(wire.write, Stop()),
            send(exchange, "queued", recall=True),
        ]
        bitwig.do("tick", 6)
        *_, recalled = (each.result(timeout=20) for each in passing)
        assert not slow.done()
        assert not bitwig.state()["playing"]
    assert recalled["status"] == queued.result()["status"] == "never_arrived"
    assert bitwig.state()["tempo"] == 110


def test_a_duplicate_of_a_running_write_waits_for_its_outcome(bitwig, exchange, hung):
    with hung() as send:
        replies = [
            send(exchange, "twice", CreateTrack(type="Audio", name="Once")) for _ in range(2)
        ]
    assert [each.result().get("repeated") for each in replies] == [None, True]
    assert len(bitwig.state()["tracks"]) == 2


def test_two_stops_at_once_keep_the_play_start(bitwig, wire, hung):
    wire.write(Seek(position_beats=16), Play())
    with hung() as send:
        send(wire.write, Stop())
        send(wire.write, Stop())
    bitwig.do("settle")
    assert (bitwig.state()["playing"], bitwig.state()["play_start"]) == (False, 16)


def test_writes_end_when_another_project_comes_to_the_front(bitwig, wire, hung):
    with hung() as send:
        reply = send(wire.write, SetMeter(numerator=3, denominator=4), SetTempo(tempo_bpm=150))
        bitwig.do("tick", 1)
        bitwig.new("Other")
    assert "Another project" in str(reply.exception())
    assert not bitwig.state()["modified"]


def test_exit_frees_the_port_the_threads_and_the_private_discovery_file(bitwig, wire, home):
    path = home / "hosts" / "bitwig.json"
    port = json.loads(path.read_bytes())["port"]
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    wire.read("project")
    assert "tonewire" in bitwig.do("threads")

    bitwig.stop()
    deadline = time.monotonic() + 20
    while "tonewire" in bitwig.do("threads"):
        assert time.monotonic() < deadline
    assert list(path.parent.iterdir()) == []
    with socket.socket() as again:
        again.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        again.bind(("127.0.0.1", port))
    with pytest.raises(HostUnavailableError):
        wire.read("project")


@pytest.mark.parametrize("name", ['q"b\\s/', "tab\tline\n\x01", "Bäss ♯ 低音 🎛️", "$0"])
def test_any_name_passes_the_json_codec_both_ways(bitwig, wire, keys, name):
    wire.write(UpdateTrack(track_id=keys, name=name))
    assert (
        bitwig.state()["tracks"][0]["name"] == wire.read("track", track_id=keys).track.name == name
    )


def test_a_malformed_write_is_refused_by_its_field(bitwig, exchange):
    for write, field in [
        ({"kind": "set_tempo", "tempo_bpm": "120"}, "writes.0.tempo_bpm"),
        ({"kind": "set_tempo", "tempo_bpm": 5}, "writes.0.tempo_bpm"),
        ({"kind": "set_tempo", "tempo_bpm": 120, "swing": 1}, "writes.0.swing"),
        ({"kind": "set_meter", "numerator": 3.0, "denominator": 4}, "writes.0.numerator"),
        ({"kind": "create_track", "type": "Group", "name": ""}, "writes.0.type"),
        ({"kind": "create_track", "type": "Audio"}, "writes.0.name"),
    ]:
        with pytest.raises(HostRefusedError, match=field):
            exchange("bad", writes=[write])
    assert not bitwig.state()["modified"]


def test_a_bitwig_that_lacks_a_call_loses_only_the_primitives_that_need_it(bitwig, wire):
    bitwig.stop()
    bitwig.do("quirks", "lacks_arranger")
    bitwig.start()
    assert wire.look("markers").problem.code == "unsupported"
    assert "markers: java.lang.NoSuchMethodError" in wire.host.handshake().limitations[-1]
    assert wire.read("project").tempo_bpm == 110
    assert len(bitwig.do("violations")) == 1, "it says so once in Bitwig's console"
