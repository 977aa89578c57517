"""Runs the installed Remote Script in the stand-in for Live, in a Python with no packages."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from tonewire import Client

LATEST = "12.4.0"
_MAIN = (
    "import sys; sys.path[0:0] = sys.argv[1:2]; import standin.process as p; p.main(*sys.argv[2:])"
)


class StandIn:
    """`do` and `see` take Python that runs between ticks, with `song`, `live` and `world` set."""

    def __init__(self, home, version=LATEST, library=None, *, has_variables=True):
        """Sharing a `library` spares each start from compiling the script."""
        if os.name == "nt":
            pytest.skip("the stand-in waits on its standard input with select")
        library = library or home / "User Library"
        with Client(home=home) as client:
            client.setup.install("live", folder=library)
        self._process = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _MAIN, Path(__file__).parent, library, version],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"TONEWIRE_HOME": str(home) * has_variables},
        )

    def do(self, source):
        """Act as the user, and return once Live shows the result."""
        self._run("exec", f"{textwrap.dedent(source)}\nif not live.is_paused: live.settle()")
        return self

    def see(self, expression):
        return self._run("eval", expression)

    def close(self):
        self._process.communicate()
        assert self._process.returncode == 0, "the stand-in crashed"

    def _run(self, mode, source):
        print(json.dumps([mode, source]), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline() or '{"error": "the stand-in crashed"}')
        assert "error" not in answer, answer["error"]
        return answer["value"]
