"""Bitwig's log, the one place where it says why it refused a preset or lost its engine."""

from __future__ import annotations

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

LOG_VARIABLE = "TONEWIRE_BITWIG_LOG"
_NAME = "BitwigStudio.log"
SAYS = "Bitwig's log says:"
_TAIL_BYTES = 2**18
_MOST_LINES, _MOST_CHARACTERS = 3, 300
_START = re.compile(r"Starting application version|isEngineReadyChanged\(false->true\)")
CRASH = re.compile("Communications with engine lost")
"""Quitting also stops the engine, so of a Bitwig that does not answer only this is news."""
ENGINE = re.compile(rf"isEngineReadyChanged\(true->false\)|{CRASH.pattern}")
PRESET = re.compile(
    "Error loading file|Required property .* not found|CouldNotReadRelationshipItemException"
    "|Null character found|java.io.EOFException|should be rejected from the network"
)


def log_path() -> Path:
    if given := os.environ.get(LOG_VARIABLE):
        return Path(given).expanduser()
    local = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local") / "Bitwig Studio"
    folders = {"win32": [local, local / "log"], "darwin": [Path.home() / "Library/Logs/Bitwig"]}
    paths = [
        each / _NAME for each in folders.get(sys.platform, [Path.home() / ".BitwigStudio/log"])
    ]
    return next((path for path in paths if path.is_file()), paths[0])


def log_size() -> int:
    with suppress(OSError):
        return log_path().stat().st_size
    return 0


def quoted(start: int, *wanted: re.Pattern[str]) -> str:
    """What was logged after `start`, and since Bitwig or its engine last started."""
    try:
        with log_path().open("rb") as log:
            log.seek(max(start, log_size() - _TAIL_BYTES))
            text = log.read(_TAIL_BYTES).decode(errors="replace")
    except OSError:
        return ""
    lines = [
        line.strip()[:_MOST_CHARACTERS]
        for line in _START.split(text)[-1].splitlines()
        if any(pattern.search(line) for pattern in wanted)
    ]
    return f"{SAYS} {' / '.join(lines[-_MOST_LINES:])}" if lines else ""
