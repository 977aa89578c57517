"""Bitwig's log, the one place where it says why it refused a preset or lost its engine."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tonewire.hosts.exchange import ExchangeHost
from tonewire.hosts.host import Accepted, Reading
from tonewire.hosts.http_link import HttpLink
from tonewire_protocol.errors import HostUnavailableError, TonewireError
from tonewire_protocol.models.host import Handshake, HostEvidence, HostQuery, HostWrite
from tonewire_protocol.models.host_project import ActivityFacet

LOG_VARIABLE = "TONEWIRE_BITWIG_LOG"
_NAME = "BitwigStudio.log"
_SAYS = "Bitwig's log says:"
_TAIL_BYTES = 2**18
_MOST_LINES, _MOST_CHARACTERS = 3, 300
_START = re.compile(r"Starting application version|isEngineReadyChanged\(false->true\)")
_CRASH = re.compile("Communications with engine lost")
_ENGINE = re.compile(rf"isEngineReadyChanged\(true->false\)|{_CRASH.pattern}")
_PRESET = re.compile(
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


def _size() -> int:
    with suppress(OSError):
        return log_path().stat().st_size
    return 0


def _quoted(start: int, *wanted: re.Pattern[str]) -> str:
    """What was logged after `start`, and since Bitwig or its engine last started."""
    try:
        with log_path().open("rb") as log:
            log.seek(max(start, _size() - _TAIL_BYTES))
            text = log.read(_TAIL_BYTES).decode(errors="replace")
    except OSError:
        return ""
    lines = [
        line.strip()[:_MOST_CHARACTERS]
        for line in _START.split(text)[-1].splitlines()
        if any(pattern.search(line) for pattern in wanted)
    ]
    return f"{_SAYS} {' / '.join(lines[-_MOST_LINES:])}" if lines else ""


def _add(error: TonewireError, quote: str) -> None:
    if quote and _SAYS not in error.message:
        error.message = f"{error.message.rstrip('.')}. {quote}"
        error.args = (error.message,)


class LoggedExtension(ExchangeHost):
    """The extension, with Bitwig's own words beside what goes wrong."""

    def __init__(self, home: Path) -> None:
        super().__init__(HttpLink(home, "bitwig"))

    def handshake(self) -> Handshake:
        try:
            return super().handshake()
        except HostUnavailableError as error:
            # Quitting also stops the engine, so only a crash is news here.
            _add(error, _quoted(0, _CRASH))
            raise

    def read(self, queries: Sequence[HostQuery]) -> Sequence[Reading]:
        try:
            return [*map(_explained, super().read(queries))]
        except HostUnavailableError as error:
            # A controller is cut off while the engine is down.
            _add(error, _quoted(0, _ENGINE))
            raise

    def write(
        self, expect: Sequence[Reading], writes: Sequence[HostWrite], observe: Sequence[HostQuery]
    ) -> Accepted:
        start = _size()
        try:
            accepted = super().write(expect, writes, observe)
        except TonewireError as error:
            _add(error, _quoted(start, _PRESET, _ENGINE))
            raise
        loads = any(write.kind == "load_preset" for write in writes)
        return accepted._replace(
            readings=[*map(_explained, accepted.readings)],
            caveat=(loads and _quoted(start, _PRESET, _ENGINE)) or None,
        )


def _explained(reading: Reading) -> Reading:
    is_off = isinstance(reading.state, ActivityFacet) and not reading.state.engine_active
    if is_off and (quote := _quoted(0, _ENGINE)):
        return reading._replace(evidence=HostEvidence(source="live", caveat=quote))
    return reading
