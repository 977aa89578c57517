"""A capture as it is proposed, and carrying one out once it has been agreed."""

from __future__ import annotations

from tonewire.guard import Edit
from tonewire.recording import attempts, sources
from tonewire.system.files import new_folder, safe_name
from tonewire_protocol.errors import (
    ConflictError,
    InvalidInputError,
    LimitExceededError,
    NotFoundError,
    OutOfRangeError,
    PreconditionError,
    TonewireError,
)
from tonewire_protocol.models.capture import (
    CaptureAttempt,
    CapturePlan,
    CapturePreviewRequest,
    CaptureProposal,
    CaptureSource,
    CaptureStartRequest,
    OutputPort,
)

PROPOSAL_SECONDS = 300
MAX_SPAN_SECONDS = 1800
_PORTS = ("left_port_serial", "right_port_serial")
# Room for the commands to settle, and for a tempo that slows down on the way.
_SPARE_SECONDS, _SPARE_SHARE = 15, 0.5


def propose(edit: Edit, request: CapturePreviewRequest) -> CaptureProposal:
    if edit.project.loop_enabled:
        raise PreconditionError(
            "The arranger's loop is on",
            next_step="Ask the user, then switch it off with grid_song_transport.",
        )
    span_seconds = (request.end_beats - request.start_beats) * 60 / edit.project.tempo_bpm
    if span_seconds <= 0:
        raise OutOfRangeError("The passage must end after it starts", fields=["end_beats"])
    if span_seconds > MAX_SPAN_SECONDS:
        raise LimitExceededError(
            f"A capture lasts at most {MAX_SPAN_SECONDS // 60} minutes", fields=["end_beats"]
        )
    source = _source(edit, request)
    sources.require_source(edit, source)
    uses_folder = source == "master_recorder"
    plan = CapturePlan(
        source=source,
        ports=_ports(request) if source == "pipewire" else [],
        recordings_dir=(request.recordings_dir or sources.recordings_folder(edit))
        if uses_folder
        else None,
        start_beats=request.start_beats,
        end_beats=request.end_beats,
        span_seconds=span_seconds,
        tail_seconds=request.tail_seconds,
        tail_mode="stopped_transport",
        limit_seconds=span_seconds * (1 + _SPARE_SHARE) + request.tail_seconds + _SPARE_SECONDS,
        output_dir=request.output_dir or edit.context.home / "captures",
        left_behind=sources.arrangement(edit).left_behind if source == "render" else None,
    )
    return CaptureProposal(
        **edit.result(),
        capture_id=edit.offer(
            plan, applied_by="grid_audio_capture", lifetime_seconds=PROPOSAL_SECONDS
        ),
        revision=edit.plan_digest(plan),
        plan=plan,
        expires_in_seconds=PROPOSAL_SECONDS,
    )


def carry_out(edit: Edit, request: CaptureStartRequest) -> CaptureAttempt:
    from tonewire.recording.sequence import Capture

    context, plan = edit.context, edit.plan(CapturePlan)
    edit.check("revision", edit.plan_digest(plan))
    sources.require_source(edit, plan.source)
    if plan.ports:
        sources.require_ports(plan.ports)
    # The folder is published empty, so that a partial recording stays where it can be found.
    with new_folder(plan.output_dir, f"capture-{safe_name(edit.project.name)}") as folder:
        edit.write()
    attempt = CaptureAttempt(
        host=edit.handshake.host,
        capture_id=request.capture_id,
        status="capturing",
        phase="starting",
        progress=0,
        plan=plan,
        directory=folder.final,
    )
    capture = Capture(edit, attempt)
    capture.start()
    context.resource(f"capture {request.capture_id}", lambda: capture)
    if not (request.wait or context.dispatcher.ends_with_call):
        return attempt
    try:
        while not capture.wait(0.1):
            context.progress(capture.attempt.progress, 1, capture.attempt.phase.capitalize())
    except TonewireError as error:
        capture.close()
        error.evidence, error.next_step = capture.attempt, attempts.OBSERVE_FIRST
        raise
    finally:
        capture.close()
    return capture.attempt


def _source(edit: Edit, request: CapturePreviewRequest) -> CaptureSource:
    has_ports = any(getattr(request, name) is not None for name in _PORTS)
    source = request.source
    if source is None and (has_ports or edit.handshake.host == "offline"):
        source = "pipewire" if has_ports else "render"
    if source is None:
        raise InvalidInputError(
            "Name a source, or give two ports",
            fields=["source"],
            next_step="See them with grid_audio_outputs.",
        )
    if (has_ports and source != "pipewire") or (
        request.recordings_dir and source != "master_recorder"
    ):
        raise ConflictError(
            f"Those arguments are for another source than {source}", fields=["source"]
        )
    return source


def _ports(request: CapturePreviewRequest) -> list[OutputPort]:
    serials = [getattr(request, name) for name in _PORTS]
    if None in serials or serials[0] == serials[1]:
        raise InvalidInputError("Give two different ports, left and right", fields=_PORTS)
    present = {port.port_serial: port for port in sources.bitwig_ports()}
    for name, serial in zip(_PORTS, serials, strict=True):
        if serial not in present:
            raise NotFoundError(
                f"Bitwig has no output port with the serial {serial}",
                fields=[name],
                next_step="Use a port_serial from grid_audio_outputs.",
            )
    return [present[serial] for serial in serials]
