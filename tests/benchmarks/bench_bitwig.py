"""Bitwig's ticks, counted in the stand-in, and how soon a closed Bitwig is reported."""

import json
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.harness import Figure
from tests.bitwig.fixtures import trust
from tests.bitwig.stand_in import StandIn
from tests.support import guard
from tonewire import Client
from tonewire.hosts.kernel import PROTOCOL
from tonewire.hosts.loopback import discovery_path

FIRST_CALL = """
import sys, time, tonewire
client = tonewire.Client("bitwig", home=sys.argv[1])
start = time.perf_counter()
try:
    client.project.state()
except tonewire.errors.HostUnavailableError:
    middle = time.perf_counter()
try:
    client.project.state()
except tonewire.errors.HostUnavailableError:
    print(1000 * (middle - start), 1000 * (time.perf_counter() - middle))
"""


def closed(name, home):
    command = [sys.executable, "-c", FIRST_CALL, str(home)]
    runs = [subprocess.check_output(command).split() for _ in range(5)]
    first, later = (min(map(float, column)) for column in zip(*runs, strict=True))
    yield Figure(f"{name}, a process's first call", first, "ms", at_most=100)
    yield Figure(f"{name}, a later call", later, "ms", at_most=100)


def ticks(bitwig, client):
    def counted(call, *arguments, **options):
        return bitwig.ticks_for(lambda: call(*arguments, **options))

    yield Figure("A read in Bitwig", counted(client.project.state), "ticks", at_most=1)
    tempo = counted(client.transport.command, "tempo", tempo_bpm=140, **guard(client))
    yield Figure("A verified write in Bitwig", tempo, "ticks", at_most=4)

    bitwig.do("add_track", "Instrument", "Keys")
    for scene, bars in enumerate((2, 128)):
        clip = {"track_index": 0, "scene_index": scene, "notation": f"(C3:1/16)*{16 * bars}"}
        made = counted(client.clips.create, **clip, **guard(client))
        yield Figure(f"A verified clip of {16 * bars:,} notes in Bitwig", made, "ticks")

    for route, at_most in (("launcher", None), ("arranger", 200)):
        if route == "arranger":
            trust(bitwig)
        bitwig.new()
        preview = client.delivery.preview(client.song.start("uk garage, 6 minutes").session_id)
        whole = counted(client.delivery.apply, preview.preview_id, confirm=True)
        name, note = f"A six-minute song into Bitwig's {route}", f"{whole * 0.024:.0f} s at 24 ms"
        yield Figure(name, whole, "ticks", at_most=at_most, note=note)


def run():
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        yield from closed("A closed Bitwig", home)
        # A port that is ours and takes no connection, as after a crash.
        with socket.socket() as dead:
            dead.bind(("127.0.0.1", 0))
            found = {"protocol": PROTOCOL, "port": dead.getsockname()[1], "secret": "0" * 32}
            discovery_path(home, "bitwig").parent.mkdir()
            discovery_path(home, "bitwig").write_text(json.dumps(found))
            yield from closed("A crashed Bitwig", home)

        bitwig = StandIn(home / "running").start()
        with Client("bitwig", home=bitwig.home) as client:
            yield from ticks(bitwig, client)
        bitwig.close()
