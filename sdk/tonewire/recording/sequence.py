"""Record, seek, play, watch, stop, ring out, measure. Each command is sent once, and observed."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

from tonewire.audio.analysis import analyze_file
from tonewire.guard import Edit, query
from tonewire.recording import attempts
from tonewire.recording.sources import recorder_for
from tonewire.system.files import new_file
from tonewire_protocol.errors import CancelledError, PreconditionError, TonewireError
from tonewire_protocol.models.capture import CaptureAttempt
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_project import (
    ActivityFacet,
    Play,
    PositionProbe,
    ProjectFacet,
    Seek,
    Stop,
)

ROUTING_SECONDS = 0.25
POLL_SECONDS = 0.02
STALL_SECONDS = 2.0
JUMP_SECONDS = 0.5
"""How far the playhead may be from where time alone would have taken it."""
MISSING_SECONDS = 0.25
"""How much shorter than planned a recording may be; a recorder keeps its last buffer."""


class Capture:
    """One attempt, on its own thread. Closing it ends it early, and stops the transport."""

    def __init__(self, edit: Edit, attempt: CaptureAttempt) -> None:
        self.attempt = attempt
        self._edit, self._store, self._plan = edit, edit.context.store, attempt.plan
        self._project = self._latest = edit.project
        self._path = attempt.directory / "capture.wav"
        self._recorder = recorder_for(edit, self._plan, self._path)
        # A render is whole before the transport moves, so there is nothing to wait for.
        self._is_real_time = self._plan.source != "render"
        self._cancelled = threading.Event()
        self._checked_at = 0.0
        self._played_seconds = 0.0 if self._is_real_time else self._plan.span_seconds
        self._worker = threading.Thread(target=self._run, name="capture")
        self._reporter = threading.Thread(target=self._report, name="capture heartbeat")

    def start(self) -> None:
        attempts.keep(self._store, self.attempt)
        self._worker.start()
        self._reporter.start()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether it is over."""
        self._reporter.join(seconds)
        return not self._reporter.is_alive()

    def close(self) -> None:
        self._cancelled.set()
        self.wait()

    def _report(self) -> None:
        while self._worker.is_alive():
            self._worker.join(attempts.HEARTBEAT_SECONDS)
            with suppress(TonewireError):
                attempts.keep(self._store, self.attempt)
        attempts.keep(self._store, self.attempt)

    def _note(self, **observed: Any) -> None:
        self.attempt = self.attempt.model_copy(update=observed)

    def _run(self) -> None:
        is_whole = self._try(self._record)
        if self.attempt.play and not self.attempt.stop:
            self._try(self._stop_what_we_started)
        is_whole = self._try(self._recorder.stop) and is_whole
        self._note(audio_path=self._path if self._path.exists() else None)
        is_measured = is_whole and self._try(self._measure)
        ending = {"status": "measured", "phase": "done", "progress": 1.0}
        ended = self.attempt.model_copy(
            update=ending if is_measured else {"status": "requires_observation"}
        )
        with suppress(TonewireError), new_file(self._path.with_suffix(".json")) as staging:
            staging.write_text(ended.model_dump_json(indent=2), encoding="utf-8")
        self.attempt = ended

    def _try(self, step: Callable[[], None]) -> bool:
        try:
            step()
        except Exception as error:
            # Whatever fails, the transport and the recorder must be seen to.
            cause = error.message if isinstance(error, TonewireError) else repr(error)
            failure = f"{self.attempt.failure or ''} {cause.rstrip('.')}.".strip()
            self._note(failure=failure, next_step=attempts.OBSERVE_FIRST)
            return False
        return True

    def _record(self) -> None:
        self._recorder.start()
        self._pause(0)
        self._note(phase="seeking")
        self._command("seek", Seek(position_beats=self._plan.start_beats))
        self._note(phase="playing")
        self._command("play", Play())
        if not self._is_real_time:
            self._edit.write(Seek(position_beats=self._plan.end_beats), guard=False)
        reached_beats = self._follow_playhead()
        overshoot_beats = reached_beats - self._plan.end_beats
        self._note(
            phase="stopping",
            observed_span_end_beats=reached_beats,
            span_end_overshoot_beats=overshoot_beats,
        )
        self._command("stop", Stop())
        self._note(phase="tail", stopped_position_beats=self._look()[1])
        self._ring_out()

    def _command(self, name: Literal["seek", "play", "stop"], write: HostWrite) -> None:
        try:
            outcome = self._edit.write(write, guard=name != "stop")
        except TonewireError as error:
            if error.written != "no":
                self._note(**{name: "requires_observation"})
            raise
        self._note(**{name: outcome})
        if outcome != "verified":
            raise PreconditionError(f"The transport was not seen to {name}")

    def _look(self) -> tuple[ActivityFacet, float, float]:
        """The activity, playhead and tempo of the project that was proposed."""
        readings = self._edit.host.read(
            [query(each) for each in (ProjectFacet, ActivityFacet, PositionProbe)]
        )
        match [reading.state for reading in readings]:
            case [
                ProjectFacet() as project,
                ActivityFacet() as activity,
                PositionProbe() as probe,
            ] if project.document_id == self._project.document_id:
                self._latest = project
                return activity, probe.position_beats, project.tempo_bpm
        raise PreconditionError("Another project came to the front")

    def _watch(self, *, playing: bool) -> tuple[float, float]:
        activity, position_beats, tempo_bpm = self._look()
        changes = {
            "The project started to record": activity.recording,
            "The audio engine was switched off": not activity.engine_active,
            "The tracks changed, or were muted or soloed": self._latest.inventory
            != self._project.inventory,
            "The loop was switched on": self._latest.loop_enabled,
            f"Someone {'stopped' if playing else 'started'} the transport": activity.playing
            != playing,
        }
        for change, has_happened in changes.items():
            if has_happened:
                raise PreconditionError(change)
        return position_beats, tempo_bpm

    def _follow_playhead(self) -> float:
        plan = self._plan
        moved_at = time.monotonic()
        last_beats = plan.start_beats
        while True:
            position_beats, tempo_bpm = self._watch(playing=True)
            now, seconds_per_beat = time.monotonic(), 60 / tempo_bpm
            if not self._is_real_time:
                return position_beats
            advance_seconds = (position_beats - last_beats) * seconds_per_beat
            # The playhead was already moving while we waited to see that it plays.
            head_start_seconds = STALL_SECONDS if last_beats == plan.start_beats else 0
            allowed_seconds = now - moved_at + JUMP_SECONDS + head_start_seconds
            if not -0.01 <= advance_seconds <= allowed_seconds:
                raise PreconditionError(
                    f"The playhead jumped from beat {last_beats:.2f} to {position_beats:.2f}"
                )
            if position_beats > last_beats:
                self._played_seconds += advance_seconds
                last_beats, moved_at = position_beats, now
            elif now - moved_at > STALL_SECONDS:
                raise PreconditionError(f"The playhead stood still at beat {position_beats:.2f}")
            if position_beats >= plan.end_beats:
                return position_beats
            played_beats = max(0, position_beats - plan.start_beats)
            self._note(progress=0.9 * played_beats / (plan.end_beats - plan.start_beats))
            remaining_seconds = (plan.end_beats - position_beats) * seconds_per_beat
            # A check of the routing takes long enough to overshoot the end.
            if remaining_seconds > ROUTING_SECONDS / 2:
                self._check_routing()
            self._pause(min(POLL_SECONDS, remaining_seconds))

    def _ring_out(self) -> None:
        stopped_at, tail_seconds = time.monotonic(), self._plan.tail_seconds
        while (
            self._is_real_time
            and (left_seconds := stopped_at + tail_seconds - time.monotonic()) > 0
        ):
            self._watch(playing=False)
            self._check_routing()
            self._pause(min(POLL_SECONDS, left_seconds))
        next_check_seconds = max(0, self._checked_at + ROUTING_SECONDS - time.monotonic())
        self._pause(next_check_seconds if self._is_real_time else 0)
        self._check_routing()
        rung_seconds = time.monotonic() - stopped_at if self._is_real_time else tail_seconds
        self._note(stopped_tail_seconds=rung_seconds)

    def _check_routing(self) -> None:
        if time.monotonic() - self._checked_at >= ROUTING_SECONDS:
            self._checked_at = time.monotonic()
            self._recorder.check()
            self._note(routing_checks=self.attempt.routing_checks + 1)

    def _pause(self, seconds: float) -> None:
        if self._cancelled.wait(seconds):
            raise CancelledError("The capture was cancelled")

    def _stop_what_we_started(self) -> None:
        """Never another project's transport, and never a recording of the user's."""
        activity, _, _ = self._look()
        if activity.playing and not activity.recording:
            self._command("stop", Stop())

    def _measure(self) -> None:
        self._note(phase="measuring", progress=0.95)
        measurement = analyze_file(self._path).measurement
        self._note(measurement=measurement)
        wanted_seconds = self._played_seconds + self._plan.tail_seconds
        if measurement.truncated or measurement.duration_seconds < wanted_seconds - MISSING_SECONDS:
            raise PreconditionError(
                f"Only {measurement.duration_seconds:.2f} s of {wanted_seconds:.2f} s were recorded"
            )
        if not measurement.technical_pass:
            raise PreconditionError(
                "The recording is silent, clipped or not finite; see its measurement"
            )
