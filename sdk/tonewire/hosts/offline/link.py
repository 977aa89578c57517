"""Runs the kernel over the offline project, in this process."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from pydantic_core import to_json

from tonewire.hosts.host import problem_code
from tonewire.hosts.kernel import HostError, Json, Kernel, now_ms, random_id
from tonewire.hosts.offline import (
    actions,
    audio,
    automation,
    clips,
    copies,
    document,
    launcher,
    pads,
    performance,
    presets,
    routing,
    tracks,
)
from tonewire.hosts.offline.project import READERS, WRITERS, Project
from tonewire.hosts.offline.records import SESSION, Records
from tonewire.system.assets import Assets
from tonewire.system.database import BusyError, database_errors
from tonewire_protocol.errors import TonewireError, UnwritableFileError

Answer = TypeVar("Answer")

# Importing a module is what offers its primitives.
_OFFERING = (actions, audio, automation, clips, copies, pads, performance, presets, routing)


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
        self._lock, self._clock_ms = threading.Lock(), clock_ms
        self._path, self._assets = project_path(home), Assets(home)
        self._unstored: Records | None = None
        """Stands for the starter project while that cannot be stored."""
        self._open()

    def hello(self) -> Json:
        return self._kernel.hello()

    def exchange(self, message: Json) -> Json:
        writing = bool(message.get("writes") or message.get("recall"))
        with self._lock:
            if self._fault:
                # There may be room again, and another process may have written since.
                if self.project.records is not self._unstored:
                    self.project.records.close()
                self._open()
            if self._fault and writing:
                raise self._fault
            with database_errors(self._path), self.project.records.transaction(writing=writing):
                return self._kernel.exchange(message)

    def close(self) -> None:
        with self._lock:
            self.project.records.close()
            if self._unstored:
                self._unstored.close()

    def _open(self) -> None:
        """On a full disk or in a read-only home, the project can still be read."""
        try:
            with database_errors(self._path):
                self._hold(Records.open(self._path))
            self._fault: UnwritableFileError | None = None
        except BusyError:
            raise
        except UnwritableFileError as fault:
            self._fault = fault
            with database_errors(self._path):
                records = Records.open_read_only(self._path)
                if records is None:
                    records = self._unstored = self._unstored or Records.in_memory(self._path)
                self._hold(records)

    def _hold(self, records: Records) -> None:
        project = Project(records, self._assets)
        with ExitStack() as on_failure:
            on_failure.callback(records.close)
            with records.transaction(writing=False):
                session = records.get(SESSION)
            if session is None:
                with records.transaction(writing=True):
                    if records.get(SESSION) is None:
                        document.start_project(project, "Untitled", "starter")
                        records.put(SESSION, random_id())
                    session = records.get(SESSION)
            on_failure.pop_all()
        self.project = project
        self._kernel = Kernel(
            OfflineBackend(project),
            session=session,
            ledger=records,
            clock_ms=self._clock_ms,
            serialize=to_json,
        )
