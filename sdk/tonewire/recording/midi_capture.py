"""What Capture MIDI could touch, and what it did. Live says neither, so every slot is compared."""

from __future__ import annotations

from operator import attrgetter
from typing import NamedTuple, TypeAlias

from tonewire.guard import Edit, query
from tonewire.hosts.exchange import StoppedPartWayError
from tonewire.recording.confirming import later_looks, planned_fields
from tonewire_protocol.errors import OutcomeUnknownError, PreconditionError, TonewireError
from tonewire_protocol.models.host_live import (
    CaptureMidi,
    MidiCaptureFacet,
    SessionPlaybackFacet,
)
from tonewire_protocol.models.host_project import ActivityFacet, ProjectFacet, TracksFacet
from tonewire_protocol.models.midi_capture import (
    CaptureCandidate,
    MidiCaptureContext,
    MidiCaptureObservation,
    MidiCapturePlan,
    MidiCaptureResult,
    SessionClipState,
    SlotChange,
)

Slots: TypeAlias = dict[tuple[str, str], SessionClipState]
"""By track id and scene id, which hold when Live inserts a scene."""

_timing = attrgetter(
    "length_beats", "offset_beats", "loop_enabled", "loop_start_beats", "loop_length_beats"
)
_WARNING = (
    "Capture takes what Live holds at that moment, on every listening track: {}. It may add clips "
    "and scenes, start playback, and set the tempo of an empty Set."
)
_OVERDUB = (
    " It may also overdub the playing clips, repeat their notes and move their loops, so that "
    "earlier edits fall outside them."
)
_INSPECT = (
    "Do not capture again or undo. Read get_midi_capture_context and the clips' notes to see "
    "what is there."
)


class _Before(NamedTuple):
    slots: Slots
    allowed_clip_ids: set[str]
    context: MidiCaptureContext


def capture_context(edit: Edit) -> MidiCaptureContext:
    facet, session, project = (
        edit.read(MidiCaptureFacet),
        edit.read(SessionPlaybackFacet),
        edit.project,
    )
    tracks = {track.track_id: track for track in edit.read(TracksFacet).tracks}
    listening = {
        each.track_id: each
        for each in facet.inputs
        if each.armed or each.implicitly_armed or each.monitoring == "in"
    }
    playing_ids = {each.playing_clip_id for each in session.tracks if each.track_id in listening}
    clips = list(_slots(edit).values())
    frozen = ", ".join(tracks[each.track_id].name for each in listening.values() if each.frozen)
    blockers = {
        "Live has nothing to capture.": not facet.available,
        "Live is recording, or set to record.": edit.activity.recording,
        "A clip is waiting to start or stop.": edit.activity.launch_pending,
        f"These listening tracks are frozen: {frozen}.": bool(frozen),
    }
    return MidiCaptureContext(
        available=facet.available,
        blockers=[blocker for blocker, applies in blockers.items() if applies],
        candidates=[
            CaptureCandidate(track_index=tracks[key].index, name=tracks[key].name, input=each)
            for key, each in listening.items()
        ],
        playing_clips=[each for each in clips if each.clip.clip_id in playing_ids],
        clip_count=len(clips),
        clips=clips,
        scene_count=len(facet.scene_ids),
        tempo=project.tempo_bpm,
        meter=[project.meter_numerator, project.meter_denominator],
        playing=edit.activity.playing,
        recording_modes=session.modes,
        settings=facet.settings,
    )


def make_plan(edit: Edit, *, allows_changes: bool) -> MidiCapturePlan:
    context = capture_context(edit)
    if context.blockers:
        raise PreconditionError(
            " ".join(context.blockers).rstrip("."),
            next_step="Tell the user, and read get_midi_capture_context once they have seen to it.",
        )
    if context.playing_clips and not allows_changes:
        names = ", ".join(repr(each.clip.name or "unnamed") for each in context.playing_clips)
        raise PreconditionError(
            f"Capture could overdub what is playing: {names}",
            fields=["allowExistingClipChanges"],
            next_step="Ask the user. If they accept that, plan with allowExistingClipChanges.",
        )
    names = ", ".join(each.name for each in context.candidates) or "none listens now"
    return MidiCapturePlan(
        warning=_WARNING.format(names) + _OVERDUB * bool(context.playing_clips),
        allow_existing_clip_changes=allows_changes,
        context=context,
    )


def capture(edit: Edit, plan: MidiCapturePlan) -> MidiCaptureResult:
    allowed = {each.clip.clip_id for each in plan.context.playing_clips}
    before, fields = _Before(_slots(edit), allowed, plan.context), planned_fields(edit)
    observed = MidiCaptureObservation(
        capture_requested=True,
        capture_verified=False,
        changed_slots=[],
        unexpected_existing_changes=[],
        scene_count_before=plan.context.scene_count,
        tempo_before=plan.context.tempo,
    )
    trouble, scope = None, edit.scope
    try:
        edit.write(CaptureMidi(), read_back=False)
    except StoppedPartWayError as error:
        trouble = error.message
    except OutcomeUnknownError as error:
        error.next_step = _INSPECT
        raise
    kinds = (ProjectFacet, ActivityFacet, TracksFacet, MidiCaptureFacet)

    try:
        for _ in later_looks(edit, [query(kind) for kind in kinds]):
            if edit.scope != scope:
                raise OutcomeUnknownError("Another Set was opened before the result could be read")
            observed, fields = _compare(edit, before), planned_fields(edit)
            # Live starts to play what it has captured, a moment after the clip appears.
            if observed.changed_slots and observed.playing:
                break
    except TonewireError as error:
        trouble = trouble or error.message
    if trouble := trouble or observed.verification_error:
        doubt = {
            "capture_verified": False,
            "verification_error": f"{trouble.rstrip('.')}. {_INSPECT}",
        }
        observed = observed.model_copy(update=doubt)
    return MidiCaptureResult(
        **fields,
        dry_run=False,
        outcome="verified" if observed.capture_verified else "requires_observation",
        observed=observed,
    )


def _slots(edit: Edit) -> Slots:
    indexes = {track.track_id: track.index for track in edit.read(TracksFacet).tracks}
    return {
        (slot.track_id, slot.scene_id): SessionClipState(
            track_index=indexes[slot.track_id], clip=slot.clip, notes_digest=slot.notes_digest
        )
        for slot in edit.read(MidiCaptureFacet).slots
    }


def _compare(edit: Edit, before: _Before) -> MidiCaptureObservation:
    after = _slots(edit)
    found = (_change(before.slots.get(key), after.get(key)) for key in {**after, **before.slots})
    changes = [change for change in found if change]
    unexpected = [
        change
        for change in changes
        if change.before
        and (change.before.clip_id not in before.allowed_clip_ids or not change.after)
    ]
    has_notes = any(each.notes_changed and each.after and each.after.note_count for each in changes)
    trouble = None if has_notes else "No MIDI clip with notes is new or has changed"
    if unexpected:
        trouble = "Clips changed that were not meant to"
    return MidiCaptureObservation(
        capture_requested=True,
        capture_verified=trouble is None,
        changed_slots=changes,
        existing_content_preserved=not any(change.before for change in changes),
        unexpected_existing_changes=unexpected,
        scene_count_before=before.context.scene_count,
        scene_count_after=len(edit.read(MidiCaptureFacet).scene_ids),
        tempo_before=before.context.tempo,
        tempo_after=edit.project.tempo_bpm,
        playing=edit.activity.playing,
        verification_error=trouble,
    )


def _change(old: SessionClipState | None, new: SessionClipState | None) -> SlotChange | None:
    either = new or old
    notes_changed = not (old and new) or old.notes_digest != new.notes_digest
    timing_changed = old is not None and new is not None and _timing(old.clip) != _timing(new.clip)
    if either is None or not (notes_changed or timing_changed):
        return None
    return SlotChange(
        track_index=either.track_index,
        scene_index=either.clip.scene_index or 0,
        change="changed" if old and new else "created" if new else "removed",
        notes_changed=notes_changed,
        timing_changed=timing_changed,
        before=old.clip if old else None,
        after=new.clip if new else None,
    )
