"""What a passage can be recorded from. A source that fails is never replaced by another."""

from __future__ import annotations

import shutil
import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from tonewire.audio.pipewire import Graph, PortRecorder
from tonewire.guard import Edit, query
from tonewire.system.files import new_file
from tonewire_protocol.errors import (
    NotFoundError,
    PreconditionError,
    TonewireError,
    UnsupportedError,
)
from tonewire_protocol.models.capture import CapturePlan, CaptureSource, OutputPort
from tonewire_protocol.models.host_project import MasterRecorderProbe, SetMasterRecording

if TYPE_CHECKING:
    from tonewire.project.scoring import ProjectScore

_FILE_SECONDS = 5
_FILE_POLL_SECONDS = 0.1


class Recorder(Protocol):
    def start(self) -> None:
        """Return once it records."""

    def check(self) -> None:
        """Raise unless it still records what was proposed."""

    def stop(self) -> None:
        """Leave whatever has been recorded at its path. Called once, even after a failure."""


def require_source(edit: Edit, source: CaptureSource) -> None:
    host = edit.handshake.host
    needed = "offline" if source == "render" else "bitwig"
    if host != needed:
        raise UnsupportedError(
            f"{source} records the {needed} host, not {host}",
            fields=["source"],
            next_step="See the sources with grid_audio_outputs.",
        )
    if source == "master_recorder":
        edit.need("master_recorder", "set_master_recording")
        _require_idle(edit)


def bitwig_ports() -> list[OutputPort]:
    ports = list(Graph().bitwig_outputs().values())
    if not ports:
        raise PreconditionError(
            "Bitwig has no output ports in PipeWire",
            next_step="Switch its engine on, with PipeWire or JACK as its audio driver.",
        )
    return ports


def require_ports(ports: list[OutputPort]) -> None:
    Graph().ids_of(ports)


def recordings_folder(edit: Edit) -> Path:
    from tonewire.hosts.file_route.host import FileRoute

    assert isinstance(edit.host, FileRoute)
    try:
        return edit.host.locator.last_saved(edit.host.look()).parent / "master-recordings"
    except TonewireError as error:
        raise PreconditionError(
            f"Bitwig records into the project's folder, which was not found. {error.message}",
            fields=["recordings_dir"],
            next_step=f"{error.next_step} Or give recordings_dir.",
        ) from error


def arrangement(edit: Edit) -> ProjectScore:
    """What the source `render` plays."""
    from tonewire.project.scoring import ProjectScore
    from tonewire_protocol.models.project_files import ProjectSource

    return ProjectScore(edit, ProjectSource(source="arranger"))


def recorder_for(edit: Edit, plan: CapturePlan, path: Path) -> Recorder:
    if plan.source == "pipewire":
        return PortRecorder(plan.ports, path, plan.limit_seconds)
    return (
        _Render(edit, plan, path) if plan.source == "render" else _MasterRecorder(edit, plan, path)
    )


def _is_recording(edit: Edit) -> bool:
    (reading,) = edit.host.read([query(MasterRecorderProbe)])
    return isinstance(reading.state, MasterRecorderProbe) and reading.state.active


def _require_idle(edit: Edit) -> None:
    if edit.read(MasterRecorderProbe).active:
        raise PreconditionError(
            "Bitwig's master recorder is already running", next_step="Ask the user to stop it."
        )


class _MasterRecorder:
    """Bitwig does not say where it writes, so the file is the one that is new in its folder."""

    def __init__(self, edit: Edit, plan: CapturePlan, path: Path) -> None:
        assert plan.recordings_dir
        self._edit, self._plan, self._path, self._folder = edit, plan, path, plan.recordings_dir
        self._earlier: set[Path] | None = None

    def start(self) -> None:
        earlier = self._files()
        limit_ms = round(self._plan.limit_seconds * 1000)
        outcome = self._edit.write(SetMasterRecording(active=True, limit_ms=limit_ms))
        self._earlier = earlier
        if outcome != "verified":
            raise PreconditionError("Bitwig's master recorder did not start")

    def check(self) -> None:
        if not _is_recording(self._edit):
            raise PreconditionError("Bitwig's master recorder stopped")

    def stop(self) -> None:
        if self._earlier is None:
            return
        try:
            if self._edit.write(SetMasterRecording(active=False), guard=False) != "verified":
                raise PreconditionError("Bitwig's master recorder was not seen to stop")
        finally:
            recording = self._finished_file(self._earlier)
            with new_file(self._path) as staging:
                shutil.copyfile(recording, staging)

    def _files(self) -> set[Path]:
        return set(self._folder.glob("*.[wW][aA][vV]"))

    def _finished_file(self, earlier: set[Path]) -> Path:
        deadline = time.monotonic() + _FILE_SECONDS
        sizes: dict[Path, int] = {}
        while time.monotonic() < deadline:
            before, sizes = sizes, {path: path.stat().st_size for path in self._files() - earlier}
            if len(sizes) == 1 and sizes == before and all(sizes.values()):
                return next(iter(sizes))
            time.sleep(_FILE_POLL_SECONDS)
        raise NotFoundError(
            f"{self._folder} has {len(sizes)} new recordings, where one finished one was expected",
            next_step="Find the recording in Bitwig's master-recordings folder.",
        )


class _Render:
    """Rendered at the project's own level, so that a change of gain shows in the measurements."""

    def __init__(self, edit: Edit, plan: CapturePlan, path: Path) -> None:
        self._edit, self._plan, self._path = edit, plan, path

    def start(self) -> None:
        from tonewire.project.timeline import ticks
        from tonewire.render.song import render_score

        score = arrangement(self._edit).score
        end_tick = ticks(self._plan.end_beats)
        render_score(
            replace(score, duration_ticks=max(score.duration_ticks, end_tick)),
            self._path,
            start_tick=ticks(self._plan.start_beats),
            end_tick=end_tick,
            tail_seconds=self._plan.tail_seconds,
            gain_db=0,
        )

    def check(self) -> None:
        """A finished render cannot change."""

    def stop(self) -> None:
        """The file was whole before the transport moved."""
