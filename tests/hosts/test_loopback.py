"""The wire between a client and a DAW, and which host a call goes to."""

import json
import os
import socket
import stat
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest

from tests.hosts.rigs import LoopbackRig, awaited
from tests.support import CliFace
from tonewire import Client, errors
from tonewire.hosts import kernel
from tonewire.hosts.exchange import ExchangeHost
from tonewire.hosts.http_link import HttpLink
from tonewire.hosts.loopback import MAX_CONNECTIONS, LoopbackServer, discovery_path
from tonewire_protocol.models.host_project import SetTempo


class Echo:
    def hello(self):
        return {"session": "s"}

    def exchange(self, message):
        return message


@pytest.fixture
def server(home):
    with closing(LoopbackServer(Echo(), discovery_path(home, "live"))) as server:
        yield server


@pytest.fixture
def served(home):
    with closing(LoopbackRig(home)) as rig:
        yield rig


def request_bytes(home, message):
    found = json.loads(discovery_path(home, "live").read_bytes())
    body = json.dumps(message, ensure_ascii=False).encode()
    head = (
        f"POST /exchange HTTP/1.1\r\nHost: 127.0.0.1:{found['port']}\r\n"
        f"Authorization: Bearer {found['secret']}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    return head.encode() + body


def connect(server):
    peer = socket.create_connection(("127.0.0.1", server.port))
    peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    peer.setblocking(False)
    return peer


def reply_to(peer, server):
    received = b""
    for _ in range(100_000):
        server.poll()
        with suppress(BlockingIOError):
            received += peer.recv(2**20)
        if received.endswith(b"}"):
            return json.loads(received.partition(b"\r\n\r\n")[2])
    raise AssertionError("no reply")


def test_a_message_may_arrive_a_byte_at_a_time(server, home):
    message = {"name": 'Bäss "低音" 🎛️\n'}
    with connect(server) as peer:
        for _ in range(2):
            for byte in request_bytes(home, message):
                server.poll()
                peer.send(bytes([byte]))
            assert reply_to(peer, server) == message


def test_a_message_larger_than_the_sockets_buffers_goes_both_ways(server, home):
    message = {"text": "x" * 8_000_000}
    unsent = memoryview(request_bytes(home, message))
    with connect(server) as peer:
        while unsent:
            with suppress(BlockingIOError):
                unsent = unsent[peer.send(unsent) :]
            server.poll()
        assert reply_to(peer, server) == message


def test_idle_strangers_do_not_push_out_a_client(server, home):
    with connect(server) as client:
        client.send(request_bytes(home, {"n": 1}))
        reply_to(client, server)
        strangers = []
        for _ in range(MAX_CONNECTIONS + 5):
            strangers.append(connect(server))
            server.poll()
        client.send(request_bytes(home, {"n": 2}))
        assert reply_to(client, server) == {"n": 2}
        for stranger in strangers:
            stranger.close()


def test_the_discovery_file_is_private_and_goes_with_its_own_server(home):
    path = discovery_path(home, "live")
    first, second = LoopbackServer(Echo(), path), LoopbackServer(Echo(), path)
    assert os.name == "nt" or stat.S_IMODE(path.stat().st_mode) == 0o600
    assert awaited(second)[0][0].getsockname()[0] == "127.0.0.1"
    first.close()
    assert json.loads(path.read_bytes())["port"] == second.port
    second.close()
    assert list(path.parent.iterdir()) == []


def test_the_kernel_runs_from_a_copy_with_only_the_standard_library(tmp_path):
    (tmp_path / "script").mkdir()
    for name in ("kernel.py", "loopback.py"):
        (tmp_path / "script" / name).write_bytes(Path(kernel.__file__).with_name(name).read_bytes())
    code = "import sys, script.loopback; print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-S", "-c", code], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert not {"tonewire", "threading", "ssl", "asyncio", "subprocess"} & set(run.stdout.split())


def test_the_default_is_offline_and_opens_no_socket(client, monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    state = client.project.state()
    done = client.transport.command(
        "tempo", tempo_bpm=90, expected_project_token=state.project_token, confirm=True
    )
    assert (state.host, done.host) == ("offline", "offline")


def test_a_closed_default_daw_is_an_error_and_never_a_fall_back(face, home):
    face.call("set_default_host", host="bitwig")
    with pytest.raises(errors.HostUnavailableError, match="not running in Bitwig") as caught:
        face.call("grid_song_state")
    assert caught.value.written == "no"
    assert not (home / "offline").exists()
    assert CliFace("offline").call("grid_song_state")["host"] == "offline"


def test_a_closed_daw_is_reported_before_the_models_load(home):
    script = (
        "import sys, tonewire\n"
        "try: tonewire.Client('bitwig', home=sys.argv[1]).project.state()\n"
        "except tonewire.errors.HostUnavailableError:\n"
        "    print('tonewire_protocol.models.host' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, home]).strip() == b"False"


def test_a_daw_that_died_without_tidying_up_is_reported_closed(home):
    path = discovery_path(home, "live")
    with socket.socket() as deaf, Client("live") as client:
        deaf.bind(("127.0.0.1", 0))
        path.parent.mkdir()
        for content, cause in [
            (
                json.dumps({"protocol": 1, "port": deaf.getsockname()[1], "secret": "ab"}),
                "nothing listens",
            ),
            (
                json.dumps({"protocol": 0, "port": deaf.getsockname()[1], "secret": "ab"}),
                "install live",
            ),
            (json.dumps({"protocol": 2, "port": deaf.getsockname()[1], "secret": "ab"}), "Upgrade"),
            ('{"protocol": 1, "po', "damaged"),
        ]:
            path.write_text(content)
            with pytest.raises(errors.HostUnavailableError, match=cause):
                client.project.state()


def test_proxy_settings_never_see_the_secret(served, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as proxy, Client("live") as client:
        for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        assert client.project.state().host == "live"
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()


def test_a_write_that_waited_in_the_socket_past_its_deadline_is_dropped(served, monkeypatch):
    monkeypatch.setattr("tonewire.hosts.http_link.GRACE_SECONDS", 0.02)
    link, frozen = HttpLink(served.home, "live"), served._endpoint._lock
    exchange = link.exchange

    def thaw_for_the_recall(message):
        if message.get("recall") and frozen.locked():
            frozen.release()
        return exchange(message)

    with closing(ExchangeHost(link, budget_ms=10)) as host, Client("live") as client:
        host.handshake()
        link.exchange = thaw_for_the_recall
        frozen.acquire()
        with pytest.raises(errors.HostUnavailableError) as caught:
            host.write([], [SetTempo(tempo_bpm=77)], [])
        assert (caught.value.written, client.project.state().tempo_bpm) == ("no", 120)


def test_reads_and_stop_work_while_a_write_hangs(served, monkeypatch):
    hanging, released, exchange = threading.Event(), threading.Event(), HttpLink.exchange

    def hang_after_play(link, message):
        reply = exchange(link, message)
        if message["writes"] == [{"kind": "play"}]:
            hanging.set()
            released.wait(30)
        return reply

    monkeypatch.setattr(HttpLink, "exchange", hang_after_play)
    with Client("live") as client, ThreadPoolExecutor() as pool:
        token = client.project.state().project_token
        play = pool.submit(
            client.transport.command, "play", expected_project_token=token, confirm=True
        )
        assert hanging.wait(30)
        assert client.project.state().playing
        assert not client.transport.stop().playing
        assert not play.done()
        released.set()
