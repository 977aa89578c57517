"""Every operation through the SDK, `tonewire call` processes and a stdio MCP server.

An operation's time is that of its slowest call on the tour. The SDK is warm, each command is a new
process, and each area has a new server, which imports what an operation needs on its first call.
"""

import json
import os
import statistics
import subprocess
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from mcp import StdioServerParameters

from tests import support
from tests.benchmarks.harness import TONEWIRE, Figure
from tests.tour.route import AREAS, sdk_face, visit
from tests.tour.visitor import LARGE, SMALL
from tonewire_protocol.operations import OPERATIONS


@contextmanager
def process_face():
    def call(name, /, **arguments):
        given = json.dumps(arguments, default=str).encode()
        done = subprocess.run([TONEWIRE, "call", name, "-"], input=given, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    yield call


@contextmanager
def server_face(reply_bytes):
    def call(name, /, **arguments):
        result = agent.raw(name, **arguments)
        assert not result.is_error, result.structured_content
        reply_bytes[name] = max(reply_bytes.get(name, 0), len(result.content[0].text.encode()))
        return result.structured_content

    words = ["mcp", "--toolset", "all"]
    server = StdioServerParameters(command=TONEWIRE, args=words, env=dict(os.environ))
    with support.connect_to(server) as agent:
        agent.request("list_tools")
        yield call


def tour(size, open_face, clock=time.perf_counter, areas=AREAS):
    """Seconds, by operation."""
    seconds = {}

    @contextmanager
    def timed():
        with open_face() as untimed:

            def call(name, /, **arguments):
                start = clock()
                result = untimed(name, **arguments)
                seconds[name] = max(seconds.get(name, 0), clock() - start)
                return result

            yield call

    for name in areas:
        with tempfile.TemporaryDirectory() as scratch:
            visit(AREAS[name], size, Path(scratch), timed)
    return seconds


def run():
    tour(SMALL, sdk_face)
    reply_bytes = {}
    faces = {"SDK": sdk_face, "CLI": process_face, "MCP": partial(server_face, reply_bytes)}
    columns = {
        f"{face}, {size.name}": tour(size, open_face)
        for size in (SMALL, LARGE)
        for face, open_face in faces.items()
    }
    for title, seconds in columns.items():
        slowest = max(seconds, key=seconds.get)
        median = statistics.median(seconds.values())
        yield Figure(f"{title}: median of {len(seconds)} operations", median * 1e3, "ms")
        yield Figure(f"{title}: slowest", seconds[slowest] * 1e3, "ms", note=f"`{slowest}`")
    largest = max(reply_bytes, key=reply_bytes.get)
    note = f"`{largest}`"
    yield Figure("Largest default MCP result", reply_bytes[largest] / 1e3, "KB", note=note)

    print(f"\n| Operation, in ms | {' | '.join(columns)} | MCP result, bytes |")
    print("|---" * (len(columns) + 2) + "|")
    for name in OPERATIONS:
        cells = " | ".join(f"{seconds[name] * 1e3:,.1f}" for seconds in columns.values())
        print(f"| `{name}` | {cells} | {reply_bytes[name]:,} |")
