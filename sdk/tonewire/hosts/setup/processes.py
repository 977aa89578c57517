"""Whether a program is running."""

import csv
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path, PurePosixPath


def is_running(name_pattern: str) -> bool:
    return any(re.match(name_pattern, name, re.IGNORECASE) for name in _process_names())


def _process_names() -> list[str]:
    if sys.platform == "win32":
        return [row[0] for row in csv.reader(_lines("tasklist", "/fo", "csv", "/nh")) if row]
    if sys.platform == "darwin":
        return [PurePosixPath(line).name for line in _lines("/bin/ps", "-axo", "comm=")]
    names = []
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # It has ended since it was listed.
            names.append((entry / "comm").read_text(errors="replace"))
    return names


def _lines(*command: str) -> list[str]:
    # An MCP server's input is its protocol, which a child must not inherit.
    run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    return run.stdout.splitlines()
