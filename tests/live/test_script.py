"""How the script lives in Live: its timer, its sockets, its session and its undo steps."""

import http.client
import json
import random
import socket
import stat
from contextlib import closing

import pytest

from tests.live.stand_in import StandIn
from tonewire import errors
from tonewire.hosts.exchange import ExchangeHost
from tonewire.hosts.http_link import HttpLink
from tonewire.hosts.kernel import now_ms
from tonewire.hosts.loopback import discovery_path
from tonewire_protocol.models.host_clips import CreateLauncherClip
from tonewire_protocol.models.host_project import CreateTrack, SetTempo, Undo, UpdateTrack

NAME = 'Bäss "低音" 🎛️ بيس\n<&>'


@pytest.fixture
def host(live, home):
    with closing(ExchangeHost(HttpLink(home, "live"))) as host:
        yield host


@pytest.fixture
def wire(home, host):
    """A socket to the script, and a function that gives an exchange's bytes in plain UTF-8."""
    found = json.loads(discovery_path(home, "live").read_bytes())
    session = host.handshake().session

    def encoded(**fields):
        blank = {"session": session, "request_id": "raw", "sent_at_ms": now_ms(), "budget_ms": 9999}
        message = blank | {"expect": [], "writes": [], "observe": []} | fields
        body = json.dumps(message, ensure_ascii=False).encode()
        head = (
            f"POST /exchange HTTP/1.1\r\nHost: 127.0.0.1:{found['port']}\r\n"
            f"Authorization: Bearer {found['secret']}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        return head.encode() + body

    with socket.create_connection(("127.0.0.1", found["port"]), timeout=10) as peer:
        peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        yield peer, encoded


def reply_on(peer):
    with http.client.HTTPResponse(peer) as response:
        response.begin()
        return json.loads(response.read())


def test_a_read_is_answered_in_one_tick_even_on_a_new_connection(live, request):
    request.getfixturevalue("host").handshake()
    live.do("live.is_paused = True")
    peer, encoded = request.getfixturevalue("wire")
    peer.sendall(encoded(observe=[{"kind": kind} for kind in ("project", "tracks", "mix")]))
    live.do("live.tick()")
    assert [each["state"]["kind"] for each in reply_on(peer)["observations"]] == [
        "project",
        "tracks",
        "mix",
    ]


def test_reading_the_state_takes_one_exchange_and_changes_nothing(live, daw):
    daw.project.state()
    live.do("traffic['exchanges'] = 0")
    daw.project.state()
    assert live.see("traffic['exchanges']") == 1
    daw.project.overview()
    daw.devices.search("reverb")
    daw.midi_capture.inspect()
    assert live.see("[world.calls, world.done]") == [[], []]


def test_a_message_that_is_split_inside_each_character_arrives_whole(live, daw, wire):
    peer, encoded = wire
    track_id = daw.tracks.list().tracks[0].track_id
    message = encoded(
        writes=[{"kind": "update_track", "track_id": track_id, "name": NAME}],
        observe=[{"kind": "track", "track_index": 0}],
    )
    cuts = [at for at, byte in enumerate(message) if byte & 0xC0 == 0x80]
    live.do("live.is_paused = True")
    for start, end in zip([0, *cuts], [*cuts, len(message)], strict=True):
        assert live.see("song.tracks[0].name") == "Keys"
        peer.sendall(message[start:end])
        live.do("live.tick()")
    assert reply_on(peer)["observations"][0]["state"]["track"]["name"] == NAME
    assert live.see("song.tracks[0].name") == NAME


def test_a_long_message_is_parsed_in_pieces_as_json_itself_would(live):
    message = {"a": [], "writes": [{"notes": [{"x": [1, {}]}, {}, -2.5], "n": NAME}, None], "": {}}
    draw, texts = random.Random(1), [json.dumps(message, indent=each) for each in (None, 1)]
    for text in texts[:1] * 400:
        at = draw.randrange(len(text))
        texts.append(text[:at] + draw.choice(["", *'[]{},:" 1']) + text[at + draw.randrange(2) :])
    live.do("""
        import json
        from Tonewire import jobs, preparing
        preparing._LONG_BYTES = 0
        def outcome(parse, text):
            try: return parse(text)
            except ValueError: return 'refused'
        def in_pieces(text): return jobs.at_once(preparing.prepared(None, text))
    """)
    pairs = live.see(f"[[outcome(in_pieces, t), outcome(json.loads, t)] for t in {texts!r}]")
    assert [ours for ours, _ in pairs] == [theirs for _, theirs in pairs]
    assert pairs[0][0] == message and ["refused"] * 2 in pairs


def test_sockets_that_take_a_few_bytes_at_a_time_lose_nothing(live, daw, guard):
    live.do("world.quirks.add('trickles')")
    assert daw.tracks.create(NAME, **guard()).track.name == NAME


def test_a_write_whose_reply_is_lost_is_made_once(live, daw, guard):
    live.do("traffic['replies_to_lose'] = 1")
    assert daw.tracks.create("Once", **guard()).outcome == "verified"
    assert live.see("traffic['replies_to_lose']") == 0
    assert live.see("[track.name for track in song.tracks]") == ["Keys", "Once"]


def test_the_writes_of_one_exchange_are_one_undo_step(live, daw, host):
    clip = CreateLauncherClip(track_id="$1", scene_index=0, name="A", length_beats=4, notes=[])
    host.write([], [SetTempo(tempo_bpm=99), CreateTrack(type="Instrument", name="New"), clip], [])
    state = "[song.tempo, len(song.tracks), len(world.done)]"
    assert live.do("pass").see(state) == [99, 2, 1]
    daw.project.undo(confirm=True)
    assert live.do("pass").see(state) == [120, 1, 0]
    daw.project.redo(confirm=True)
    assert live.see("song.tracks[1].clip_slots[0].clip.name") == "A"
    with pytest.raises(errors.InvalidValueError, match="share"):
        host.write([], [SetTempo(tempo_bpm=98), Undo()], [])


def test_a_write_that_live_throws_at_closes_its_undo_step_and_spares_the_timer(live, daw, host):
    rename = UpdateTrack(track_id=daw.tracks.list().tracks[0].track_id, name="Half")
    live.do("world.failing.add('tempo')")
    with pytest.raises(errors.HostRefusedError, match="after 1 of 2") as caught:
        host.write([], [rename, SetTempo(tempo_bpm=99)], [])
    assert caught.value.written == "yes"
    assert daw.tracks.list().tracks[0].name == "Half"


@pytest.mark.parametrize("opening", ["live.stop(); live.new_set(); live.start()", "live.new_set()"])
def test_opening_another_set_ends_the_session(live, daw, guard, opening):
    stale, before = guard(), daw.project.state()
    live.do(opening)
    with pytest.raises(errors.StaleStateError):
        daw.tracks.update(name="Wrong Set", track_index=0, **stale)
    after = daw.project.state()
    assert after.session_id != before.session_id
    assert after.tracks[0].track_id != before.tracks[0].track_id


def test_only_the_user_can_read_the_secret_and_it_goes_with_the_script(live, daw, home):
    assert stat.S_IMODE(discovery_path(home, "live").stat().st_mode) == 0o600
    live.do("live.stop()")
    assert not discovery_path(home, "live").exists()
    with pytest.raises(errors.HostUnavailableError):
        daw.project.state()


def test_it_is_served_by_the_display_if_the_timer_dies(live, daw):
    live.do("world.timers.clear()")
    assert daw.project.state().tempo_bpm == 120


def test_a_tick_inside_one_of_its_own_calls_does_nothing(live, daw, guard):
    live.do("""
        make = type(song).create_midi_track
        def pumping(*arguments):
            live.surface._session.server.poll = None
            world.timers[0]._callback()
            del live.surface._session.server.poll
            return make(*arguments)
        type(song).create_midi_track = pumping
    """)
    assert daw.tracks.create("Dialog", **guard()).outcome == "verified"


@pytest.mark.parametrize(
    ("version", "trouble", "message"),
    [
        ("12.0.25", "pass", "needs Live 12.1"),
        ("12.1.0", "world.quirks.add('cannot_listen')", "firewall"),
    ],
)
def test_what_keeps_it_from_starting_shows_in_the_status_bar(home, version, trouble, message):
    with closing(StandIn(home, version)) as live:
        live.do(f"{trouble}; live.start()")
        assert message in live.see("live.messages")[-1]
        assert not discovery_path(home, "live").exists()
        live.do("live.stop()")


def test_a_start_that_fails_is_tried_again_and_leaves_no_secret_behind(live, daw, home):
    found = discovery_path(home, "live")
    live.do("live.stop(); import Tonewire.surface; Tonewire.surface.RETRY_SECONDS = 0")
    found.mkdir()
    live.do("live.is_paused = True; live.messages.clear(); live.start(); live.settle()")
    assert [*found.parent.iterdir()] == [found]
    assert ["could not start" in each for each in live.see("live.messages")] == [True]
    found.rmdir()
    live.do("live.log.clear(); live.is_paused = False")
    assert daw.project.state().tempo_bpm == 120


@pytest.mark.parametrize(
    ("version", "available"),
    [("12.1.0", [False] * 3), ("12.2.5", [True, False, False]), ("12.4.0", [True] * 3)],
)
def test_late_members_are_reported_and_never_needed(live, daw, guard, version, available):
    found = daw.host.capabilities()
    assert (found.host_version, [each.available for each in found.features]) == (version, available)

    live.do("for slot in song.tracks[0].clip_slots: slot.create_clip(4)")
    made = daw.clips.create(track_index=0, start_beats=8, notation="C3:1/4 D3", **guard())
    assert (made.outcome, made.clip.loop_enabled) == ("verified", False)
    assert live.see("[slot.has_clip for slot in song.tracks[0].clip_slots]") == [True] * 8
    token = daw.devices.selected().selection_token
    chain = daw.devices.insert(
        "midi_effects/Chord", position="end", expected_selection_token=token, confirm=True
    )
    assert [device.name for device in chain.devices] == ["Chord", "Drift"]


def test_grid_operations_are_unsupported_by_the_ordinary_check(daw):
    lacking = {each.operation for each in daw.host.capabilities().unsupported}
    assert {"get_grid_graph", "grid_voice_state", "grid_song_save"} <= lacking
    assert "capture_midi_session" not in lacking
    with pytest.raises(errors.UnsupportedError, match="no grid"):
        daw.voice.state()
