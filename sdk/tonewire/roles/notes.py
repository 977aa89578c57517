"""A role's notes in bound clips, and the fewest edits that carry a revision into them."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from operator import attrgetter

from tonewire.compose.scoring import role_notes
from tonewire.guard import Edit, query
from tonewire.hosts.host import TIME_QUANTUM_BEATS
from tonewire.music import PPQ
from tonewire.music.note_diff import (
    LIKENESSES,
    SLACK_TICKS,
    Pairing,
    ambiguous,
    as_host_note,
    as_note,
    as_update,
    has_expression,
    pair,
)
from tonewire.music.notes import Note, listed
from tonewire.project.clip_views import expression_point_count, whole_inventory
from tonewire.roles.bindings import NotesBinding, Role
from tonewire_protocol.base import Model
from tonewire_protocol.errors import (
    ConflictError,
    InvalidValueError,
    NotFoundError,
    PreconditionError,
    StaleStateError,
    UnsupportedError,
)
from tonewire_protocol.models.host_clips import (
    ArrangerClipsFacet,
    EditNotes,
    HostClip,
    HostNote,
    NotesFacet,
)
from tonewire_protocol.models.roles import (
    NoteEditCounts,
    NoteOperation,
    NoteValues,
    RoleAddress,
    RoleBindNotesRequest,
    RoleNotesBinding,
    RoleNotesPreview,
    RoleNotesReceipt,
)

_DELIVER_INSTEAD = "grid_delivery_preview moves, adds and resizes clips as the song needs."


class NotesPlan(Model):
    role: RoleAddress
    binding: NotesBinding
    writes: list[EditNotes]
    counts: NoteEditCounts

    @property
    def revision(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()


def bind(role: Role, request: RoleBindNotesRequest) -> RoleNotesBinding:
    edit, lane = role.edit, role.edit.read(ArrangerClipsFacet)
    role.require_track(lane.track_id, replacing=NotesBinding)
    contents = _read(edit, lane.track_id, _chosen(whole_inventory(lane), request))
    for content in contents:
        _require_linear(content)
    channels = {note.channel for content in contents for note in content.notes}
    if len(channels) > 1:
        raise ConflictError("The notes are on several channels, and a role has one")
    if difference := difference_from_score(role, contents):
        raise ConflictError(
            f"These are not the {role.id}'s notes: {difference}",
            next_step="Bind before revising. grid_track_restore brings an earlier revision back.",
        )
    digests = _digests(edit, contents)
    channel = min(channels, default=0)
    role.bind(NotesBinding(role_id=role.id, track_id=lane.track_id, channel=channel, clips=digests))
    return RoleNotesBinding(
        **edit.result(),
        status="bound",
        role_id=role.id,
        revision=role.revision,
        track_index=request.track_index,
        native_clip_ids=[*map(int, digests)],
        note_count=sum(len(content.notes) for content in contents),
        content_revisions=[*digests.values()],
        mutates_project=False,
    )


def bound_notes(role: Role) -> tuple[NotesBinding, list[NotesFacet]]:
    """The role's clips, which must be as they were bound."""
    again = "Inspect the notes, and call grid_track_bind_notes with a revision that matches them."
    if (binding := role.binding(NotesBinding)) is None:
        raise PreconditionError(f"The {role.id}'s notes are not bound here", next_step=again)
    role.require_track(binding.track_id)
    try:
        contents = _read(role.edit, binding.track_id, [*binding.clips])
    except NotFoundError:
        raise StaleStateError("A bound clip is gone", next_step=again) from None
    for content in contents:
        if role.edit.digest(content) != binding.clips[content.clip.clip_id]:
            message = f"The clip {content.clip.name!r} has changed since it was bound"
            raise StaleStateError(message, next_step=again)
    return binding, contents


def difference_from_score(role: Role, contents: Sequence[NotesFacet]) -> str | None:
    held = [
        note._replace(start_tick=round(note.start_tick + _origin_tick(content.clip), 1))
        for content in contents
        for note in map(as_note, content.notes)
    ]
    wanted = set[Note[float]](listed(role_notes(role.plan, role.id)))
    odd = wanted.symmetric_difference(held)
    if not odd and len(held) == len(wanted):
        return None
    first = f", and they first differ at beat {min(odd).start_tick / PPQ:g}" if odd else ""
    return f"the song has {len(wanted):,}, the project {len(held):,}{first}"


def preview(role: Role, address: RoleAddress) -> RoleNotesPreview:
    edit = role.edit
    binding, contents = bound_notes(role)
    edit.read(ArrangerClipsFacet, track_id=binding.track_id)
    writes, operations = [], list[NoteOperation]()
    unchanged, expressive_count = list[str](), 0
    for content, wanted in zip(contents, _by_clip(role, contents), strict=True):
        held = {as_note(note): note for note in content.notes}
        changes = pair([*held], wanted, LIKENESSES)
        _require_unambiguous(content.clip, [held[note] for note in ambiguous(changes)])
        expressive_count += sum(has_expression(held[note]) for note in changes.removed)
        unchanged += (str(held[note].note_id) for note in wanted if note in held)
        operations += _operations(changes, held, int(content.clip.clip_id), binding.channel)
        if any(changes):
            write = EditNotes(
                track_id=binding.track_id,
                clip_id=content.clip.clip_id,
                remove=[str(held[note].note_id) for note in changes.removed],
                update=[as_update(held[old], new) for old, new in changes.changed],
                insert=[as_host_note(note, binding.channel) for note in changes.added],
            )
            writes.append(write)
    counts = NoteEditCounts(
        insert_count=sum(len(write.insert) for write in writes),
        update_count=sum(len(write.update) for write in writes),
        delete_count=sum(len(write.remove) for write in writes),
        unchanged_count=len(unchanged),
    )
    plan = NotesPlan(
        role=RoleAddress(session_id=address.session_id, revision=role.revision, role_id=role.id),
        binding=binding,
        writes=writes,
        counts=counts,
    )
    return RoleNotesPreview(
        **edit.result(),
        **dict(counts),
        preview_id=edit.offer(plan, applied_by="grid_track_apply_notes"),
        revision=plan.revision,
        song_revision=role.revision,
        role_id=role.id,
        expressive_delete_count=expressive_count,
        time_quantum=TIME_QUANTUM_BEATS,
        operations=operations,
        unchanged_note_ids=unchanged,
        mutates_project=False,
    )


def apply(edit: Edit, plan: NotesPlan) -> RoleNotesReceipt:
    role = Role(edit, plan.role)
    binding, before = bound_notes(role)
    if binding != plan.binding:
        raise StaleStateError("The role has been bound anew since the preview")
    track_id, removed = binding.track_id, {w.clip_id: set(w.remove) for w in plan.writes}
    geometry = _geometry(edit, track_id)

    def identities_are_kept() -> bool:
        now = _read(edit, track_id, [*binding.clips])
        return _geometry(edit, track_id) == geometry and all(
            _keeps(old.notes, new.notes, removed.get(old.clip.clip_id, set()))
            for old, new in zip(before, now, strict=True)
        )

    is_applied = edit.write(*plan.writes, verify=identities_are_kept) == "verified"
    if is_applied:
        contents = _read(edit, track_id, [*binding.clips])
        digests = _digests(edit, contents)
        role.bind(binding.model_copy(update={"clips": digests}))
    else:
        role.unbind_notes()
    return RoleNotesReceipt(
        **edit.receipt(),
        **dict(plan.counts),
        status="applied" if is_applied else "requires_observation",
    )


def _chosen(clips: Sequence[HostClip], request: RoleBindNotesRequest) -> list[str]:
    if request.native_clip_id is not None and request.native_clip_ids:
        raise ConflictError(
            "Give native_clip_id or native_clip_ids, not both",
            fields=["native_clip_id", "native_clip_ids"],
        )
    available = [clip.clip_id for clip in clips if clip.content == "notes"]
    one = [] if request.native_clip_id is None else [request.native_clip_id]
    chosen = [*map(str, request.native_clip_ids or one)] or available
    if unknown := [clip_id for clip_id in chosen if clip_id not in available]:
        raise NotFoundError(f"The track has no note clip {unknown[0]} in the arranger")
    if not chosen:
        raise PreconditionError(
            "The track has no note clips in the arranger",
            next_step="Choose the role's track. For a song in the launcher, grid_delivery_preview "
            "brings each revision.",
        )
    if chosen != [clip_id for clip_id in available if clip_id in chosen]:
        raise InvalidValueError("Give each clip once, earliest first", fields=["native_clip_ids"])
    return chosen


def _read(edit: Edit, track_id: str, clip_ids: Sequence[str]) -> list[NotesFacet]:
    edit.fetch(query(NotesFacet, track_id=track_id, clip_id=clip_id) for clip_id in clip_ids)
    return [edit.read(NotesFacet, track_id=track_id, clip_id=clip_id) for clip_id in clip_ids]


def _digests(edit: Edit, contents: Sequence[NotesFacet]) -> dict[str, str]:
    return {content.clip.clip_id: edit.digest(content) for content in contents}


def _require_linear(content: NotesFacet) -> None:
    """Each note must sound once and whole, as it does in a score."""
    clip = content.clip
    expression_point_count(content)
    if not (content.complete or content.exact):
        raise UnsupportedError(
            f"This host does not show all of a clip's notes. {' '.join(content.limitations)}",
            next_step="Use grid_delivery_preview, which also changes only what differs.",
        )
    if clip.muted or clip.loop_enabled:
        raise PreconditionError(
            f"The clip {clip.name!r} {'is muted' if clip.muted else 'loops'}",
            next_step="Ask the user, then change that with grid_set_clip_loop or grid_set_clip.",
        )
    origin = _origin_tick(clip)
    if not all(
        _holds(clip, origin + start, duration)
        for start, duration, _, _ in map(as_note, content.notes)
    ):
        raise PreconditionError(f"The clip {clip.name!r} cuts off some of its notes")


def _origin_tick(clip: HostClip) -> float:
    """Where the clip's own time begins in the song."""
    return round(((clip.start_beats or 0) - (clip.offset_beats or 0)) * PPQ, 1)


def _holds(clip: HostClip, start_tick: float, duration_ticks: float) -> bool:
    first = (clip.start_beats or 0) * PPQ
    last = first + (clip.length_beats or 0) * PPQ
    return first - SLACK_TICKS <= start_tick and start_tick + duration_ticks <= last + SLACK_TICKS


def _by_clip(role: Role, contents: Sequence[NotesFacet]) -> list[list[Note[float]]]:
    """The role's notes, each in the time of the clip that it falls in."""
    clips = [(content.clip, _origin_tick(content.clip)) for content in contents]
    shares: list[list[Note[float]]] = [[] for _ in clips]
    number = 0
    for start, duration, pitch, velocity in listed(role_notes(role.plan, role.id)):
        while not _holds(clips[number][0], start, duration):
            number += 1
            if number == len(clips):
                raise UnsupportedError(
                    f"The note at beat {start / PPQ:g} fits in no bound clip",
                    next_step=_DELIVER_INSTEAD,
                )
        shares[number].append(Note(round(start - clips[number][1], 1), duration, pitch, velocity))
    return shares


def _require_unambiguous(clip: HostClip, doubtful: Sequence[HostNote]) -> None:
    """A plain note loses nothing by being deleted and added, so only the others count."""
    for note in filter(has_expression, doubtful):
        raise ConflictError(
            f"The note of pitch {note.pitch} at beat {note.start_beats:g} of {clip.name!r} has "
            "expressions, and several of the new notes could be the same one",
            next_step="Make the revision in smaller steps, and apply each.",
        )


def _operations(
    changes: Pairing[Note[float]], held: dict[Note[float], HostNote], clip_id: int, channel: int
) -> Iterator[NoteOperation]:
    def values(note: Note[float] | None) -> NoteValues | None:
        if note is None:
            return None
        start, duration = note.start_tick / PPQ, note.duration_ticks / PPQ
        return NoteValues(
            start=start,
            duration=duration,
            pitch=note.pitch,
            channel=channel,
            velocity=note.velocity,
        )

    pairs: list[tuple[Note[float] | None, Note[float] | None]] = [
        *((note, None) for note in changes.removed),
        *changes.changed,
        *((None, note) for note in changes.added),
    ]
    for old, new in pairs:
        yield NoteOperation(
            operation="update" if old and new else "delete" if old else "insert",
            native_clip_id=clip_id,
            note_id=held[old].note_id if old else None,
            before=values(old),
            after=values(new),
        )


def _geometry(edit: Edit, track_id: str) -> list[dict[str, object]]:
    summary = {"note_count", "notes_start_beats", "notes_end_beats"}
    clips = edit.read(ArrangerClipsFacet, track_id=track_id).clips
    return [clip.model_dump(exclude=summary) for clip in clips]


def _keeps(before: Sequence[HostNote], after: Sequence[HostNote], removed: set[str]) -> bool:
    """Whether each note that should stay has its id and all that no score says."""
    rest = attrgetter("note_id", "attributes", "expressions")
    now = {note.note_id: rest(note) for note in after}
    return all(note.note_id in removed or now.get(note.note_id) == rest(note) for note in before)
