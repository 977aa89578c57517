"""Keeping what was just played."""

from __future__ import annotations

from tonewire.guard import Edit, guarded
from tonewire.recording import confirming, midi_capture
from tonewire_protocol.models.midi_capture import (
    ClipSong,
    MidiCaptureInspectRequest,
    MidiCaptureKeepRequest,
    MidiCaptureResult,
    MidiCaptureStartSongRequest,
    MidiCaptureState,
)


@guarded
def inspect(edit: Edit, request: MidiCaptureInspectRequest) -> MidiCaptureState:
    context = midi_capture.capture_context(edit)
    return MidiCaptureState(**confirming.planned_fields(edit), **vars(context))


@guarded
def keep(edit: Edit, request: MidiCaptureKeepRequest) -> MidiCaptureResult:
    is_dry_run = confirming.is_dry_run(request)
    plan = midi_capture.make_plan(edit, allows_changes=request.allow_existing_clip_changes)
    if not is_dry_run:
        confirming.confirm(edit, request, plan)
        return midi_capture.capture(edit, plan)
    return MidiCaptureResult(
        **confirming.planned_fields(edit),
        dry_run=True,
        confirmation=confirming.offer(edit, plan),
        plan=plan,
    )


@guarded
def start_song(edit: Edit, request: MidiCaptureStartSongRequest) -> ClipSong:
    from tonewire.project.clip_song import song_around_clip

    return ClipSong(**vars(song_around_clip(edit, request)), host=edit.handshake.host)
