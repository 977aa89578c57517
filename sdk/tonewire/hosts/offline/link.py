"""Runs the kernel over the offline project, in this process."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from pydantic_core import to_json

from tonewire.hosts.host import problem_code
from tonewire.hosts.kernel import HostError, Json, Kernel, now_ms, random_id
from tonewire.hosts.offline import (
    actions,
    automation,
    copies,
    document,
    launcher,
    pads,
    performance,
    presets,
    tracks,
)
from tonewire.hosts.offline.project import READERS, WRITERS, Project
from tonewire.hosts.offline.records import VIEW, Records
from tonewire.system.assets import Assets
from tonewire.system.database import database_errors
from tonewire_protocol.errors import TonewireError

Answer = TypeVar("Answer")

# Importing a module is what offers its primitives.
_OFFERING = (actions, automation, copies, document, launcher, pads, performance, presets, tracks)
_SESSION = VIEW + "session"


def project_path(home: Path) -> Path:
    return home / "offline" / "project.sqlite"


class OfflineBackend:
    def __init__(self, project: Project) -> None:
        self._project = project

    def describe(self) -> Json:
        release = version("tonewire")
        return {
            "host": "offline",
            "host_version": release,
            "extension_version": release,
            "reads": sorted(READERS),
            "writes": sorted(WRITERS),
            "settle_ms": 0,
            "atomic": True,
            "groups_undo": True,
            "resolves_references": True,
            "track_capacity": tracks.TRACK_CAPACITY,
            "scene_capacity": launcher.SCENE_CAPACITY,
            "limitations": [
                "The transport keeps time but makes no sound; render the project to hear it.",
                "A DAW's devices, other than Grids, are placeholders without parameters.",
            ],
        }

    def document_id(self) -> str:
        return str(self._project.records.get("project")["document_id"])

    def read(self, query: Json) -> Json:
        return self._run(READERS[query["kind"]], query)

    def write(self, write: Json) -> str | None:
        return self._run(WRITERS[write["kind"]], write)

    def undo_step(self, writes: list[Json]) -> AbstractContextManager[object]:
        first = writes[0]["kind"].replace("_", " ")
        if len(writes) == 1:
            return self._project.records.step(first)
        if any(write["kind"] in document.SOLITARY_WRITES for write in writes):
            raise HostError("invalid", "Undo, redo, save and open cannot share an exchange.")
        return self._project.records.step(f"{first} and {len(writes) - 1} more")

    def _run(self, primitive: Callable[[Project, Json], Answer], message: Json) -> Answer:
        try:
            return primitive(self._project, message)
        except TonewireError as error:
            raise HostError(problem_code(error), error.message, error.next_step) from error


class OfflineLink:
    """A `Link` to the project under `home`. Threads and processes may share that project."""

    def __init__(self, home: Path, *, clock_ms: Callable[[], int] = now_ms) -> None:
        self._lock = threading.Lock()
        path = project_path(home)
        with database_errors(path):
            self._records = Records(path)
            self.project = Project(self._records, Assets(home))
            session = self._session()
        backend = OfflineBackend(self.project)
        self._kernel = Kernel(
            backend, session=session, ledger=self._records, clock_ms=clock_ms, serialize=to_json
        )

    def hello(self) -> Json:
        return self._kernel.hello()

    def exchange(self, message: Json) -> Json:
        writing = bool(message.get("writes") or message.get("recall"))
        records = self._records
        with self._lock, database_errors(records.path), records.transaction(writing=writing):
            return self._kernel.exchange(message)

    def close(self) -> None:
        with self._lock:
            self._records.close()

    def _session(self) -> str:
        """The session lasts as long as the file, so a token serves one command after another."""
        with self._records.transaction(writing=False):
            session: str | None = self._records.get(_SESSION)
        if session is None:
            with self._records.transaction(writing=True):
                if self._records.get(_SESSION) is None:
                    document.start_project(self.project, "Untitled", "starter")
                    self._records.put(_SESSION, random_id())
                session = self._records.get(_SESSION)
        return str(session)
