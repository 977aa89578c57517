"""Tonewire's command line in a process that cannot write as it likes."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support import require_tool

_MAIN = "from tonewire.cli import main; main()"
_SEVERAL = """import json, sys
from tests.support import run_cli
runs = [run_cli(*words) for words in json.loads(sys.argv[1])]
print(json.dumps([(run.exit_code, run.stdout + run.stderr) for run in runs]))"""


def run_all(commands, *, prefix=(), setup=""):
    """Each command's exit code and output. One process runs them all, to save its start-up."""
    command = [
        *prefix,
        sys.executable,
        "-c",
        f"{setup}\n{_SEVERAL}",
        json.dumps(commands, default=str),
    ]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def start(*words, setup=""):
    command = [sys.executable, "-c", f"{setup}\n{_MAIN}", *words]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def files_capped_at(byte_count):
    """Setup under which a write fails as on a full disk. It needs no privileges."""
    pytest.importorskip("resource", reason="this limit is set with a POSIX call")
    return f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({byte_count},) * 2)"


@contextmanager
def read_only(home):
    """Yields a command prefix under which even root must obey the files' modes."""
    if os.name == "nt":
        pytest.skip("Windows has no read-only folders")
    modes = {path: path.stat().st_mode for path in (home, *home.rglob("*"))}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        is_root = os.geteuid() == 0
        yield (require_tool("setpriv"), "--bounding-set=-dac_override") if is_root else ()
    finally:
        for path, mode in modes.items():
            path.chmod(mode)
