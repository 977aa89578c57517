"""An exported song's notes onto new tracks, once for each revision."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from tonewire.delivery.clips import SongClip, song_clips
from tonewire.delivery.sending import Run
from tonewire.delivery.steps import PLACEHOLDER, Stage, Step, Work
from tonewire.delivery.versions import Version
from tonewire.formats.midi.writer import encode_midi
from tonewire.guard import Edit, near
from tonewire.hosts.host import MAX_NAME_LENGTH, MAX_NOTES
from tonewire.music.note_diff import as_host_note
from tonewire.music.notes import listed
from tonewire.music.score import Track
from tonewire.songs.reviews import IMPORT, Reviews
from tonewire.system.files import new_folder, read_limited
from tonewire.system.once import move_on
from tonewire_protocol.base import Model
from tonewire_protocol.errors import (
    ConsumedError,
    LimitExceededError,
    NotFoundError,
    PreconditionError,
    StaleStateError,
    TonewireError,
)
from tonewire_protocol.models.arranger import (
    ImportReceipt,
    ImportStatus,
    SongImportStatusRequest,
    SongImportSubmitRequest,
)
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_clips import CreateArrangerClip
from tonewire_protocol.models.host_project import (
    CreateMarker,
    CreateTrack,
    HostTrack,
    MarkersFacet,
    TracksFacet,
)

_TARGET_TYPES = ("Group", "Instrument", "Audio", "Hybrid")
_MAX_MIDI_BYTES = 2**26
_LOOK_FIRST = "Call grid_track_import_status and look at the tracks. Do not import it again."


class _Attempt(Model):
    scope: str
    receipt: ImportReceipt


def submit(edit: Edit, request: SongImportSubmitRequest) -> ImportReceipt:
    store, session_id = edit.context.store, request.session_id
    reviews = Reviews(store)
    review = reviews.current(session_id, request.revision)
    revision = review.revision
    if review.import_attempted:
        raise _already_sent()
    source_path = _exported_midi(reviews, request)
    song = Version(edit.context, session_id, revision, review.plan)
    score = song.score
    tracks = [track for track in score.tracks if len(track.notes)]
    target = _target(edit, len(tracks))
    work = Work(
        role_ids=[track.id for track in tracks],
        steps=[*_steps(edit, song, tracks, target)],
        notes_per_exchange=edit.handshake.notes_per_exchange,
    )
    submitted = encode_midi(score, timing=False)
    with new_folder(edit.context.home / "imports", session_id) as folder:
        (folder.staging / "submitted.mid").write_bytes(submitted)
    receipt = ImportReceipt(
        **edit.result(),
        ok=False,
        session_id=session_id,
        revision=revision,
        status="queued",
        verified=False,
        requires_observation=True,
        artifact_sha256=request.artifact_sha256,
        submitted_sha256=hashlib.sha256(submitted).hexdigest(),
        source_path=source_path,
        submitted_path=folder.final / "submitted.mid",
        source_note_track_count=len(review.plan.roles),
        submitted_note_track_count=len(tracks),
        retention="The host was sent this file's notes. It stays until you delete it.",
        target=target,
        before=edit.read(TracksFacet).tracks,
        track_indexes={},
    )
    scope, key = edit.scope, f"{session_id}/{revision}"

    def record(**changes: object) -> ImportReceipt:
        updated = receipt.model_copy(update=changes)
        store.put(IMPORT, key, _Attempt(scope=scope, receipt=updated))
        return updated

    with store.transaction():
        reviews.current(session_id, revision)
        if not move_on(store, IMPORT, key, None, _Attempt(scope=scope, receipt=receipt)):
            raise _already_sent()
    try:
        done = Run(edit, work, {}).run()
    except TonewireError as error:
        if error.written == "no":
            error.evidence = record(status="native_rejected", error=error.message)
        else:
            error.next_step = _LOOK_FIRST
            error.evidence = record(
                status="submission_error_observe_before_retry",
                outcome="requires_observation",
                error=error.message,
            )
        raise
    return record(
        ok=True,
        status="submitted",
        outcome="requires_observation",
        detail="The notes were read back. The instruments, the tempo and the sound were not."
        + "".join(
            f" {t.name} is audio, which only a delivery brings." for t in score.tracks if t.audio
        ),
        project_token=done.project_token,
        track_indexes=done.track_indexes,
    )


def status(edit: Edit, request: SongImportStatusRequest) -> ImportStatus:
    store, session_id = edit.context.store, request.session_id
    revision = Reviews(store).digest(session_id, request.revision) if request.revision else ""
    attempts = store.list(IMPORT, _Attempt, f"{session_id}/{revision}")
    if not attempts:
        raise NotFoundError(
            "No import of that song or revision was attempted", fields=["session_id"]
        )
    receipt, is_same = attempts[-1].receipt, attempts[-1].scope == edit.scope
    before = {track.track_id: track for track in receipt.before}
    now = {track.track_id: track for track in edit.read(TracksFacet).tracks}
    return ImportStatus(
        **edit.result(),
        ok=receipt.ok,
        status=receipt.status,
        verified=receipt.verified,
        requires_observation=receipt.requires_observation,
        receipt=receipt,
        same_project=is_same,
        track_count_delta=len(now) - len(before) if is_same else None,
        added_tracks=[now[id] for id in now if id not in before] if is_same else None,
        removed_tracks=[before[id] for id in before if id not in now] if is_same else None,
    )


def _already_sent() -> ConsumedError:
    return ConsumedError("This revision has already been sent to a DAW", next_step=_LOOK_FIRST)


def _exported_midi(reviews: Reviews, request: SongImportSubmitRequest) -> Path:
    again = "Call grid_track_export for the current revision, and use its artifact_sha256."
    exports = reviews.exports(request.session_id, request.revision)
    paths = [each.midi_path for each in exports if each.artifact_sha256 == request.artifact_sha256]
    if not paths:
        raise StaleStateError(
            "No export of this revision has that digest",
            fields=["artifact_sha256"],
            next_step=again,
        )
    content = read_limited(paths[-1], _MAX_MIDI_BYTES)
    if hashlib.sha256(content).hexdigest() != request.artifact_sha256:
        raise StaleStateError(f"{paths[-1]} has changed since it was exported", next_step=again)
    return paths[-1]


def _target(edit: Edit, role_count: int) -> HostTrack:
    inventory, project = edit.read(TracksFacet), edit.project
    if not inventory.complete:
        raise PreconditionError("The project has tracks that the host cannot address")
    room = edit.handshake.track_capacity - project.track_count
    if room < role_count + 1:
        raise LimitExceededError(
            f"The song needs room for {role_count} tracks and a group, and there is room for {room}"
        )
    for track in inventory.tracks:
        if track.track_id == project.selected_track_id and track.type in _TARGET_TYPES:
            return track
    raise PreconditionError(
        "The song goes after the selected track, which must not be an effect or the master",
        next_step="Select one with grid_select_track, or use grid_delivery_preview.",
    )


def _steps(edit: Edit, song: Version, tracks: Sequence[Track], target: HostTrack) -> Iterator[Step]:
    def step(stage: Stage, subject: str, *writes: HostWrite, makes: str | None = None) -> Step:
        what = stage.name.lower()
        return Step(
            stage=stage, subject=subject, what=what, bundles=[[w] for w in writes], makes=makes
        )

    score = song.score
    ppq, previous_id = score.ticks_per_quarter, target.track_id
    for track in tracks:
        new = CreateTrack(
            type="Instrument", name=track.name, colour=track.colour, after_track_id=previous_id
        )
        yield step(Stage.TRACKS, track.name, new, makes=track.id)
        previous_id = PLACEHOLDER + track.id
        # Live's clips have no channels.
        channel = 0 if edit.handshake.host == "live" else track.channel
        last_tick = int((track.notes["start_tick"] + track.notes["duration_ticks"]).max())
        length_beats = max(score.duration_ticks, last_tick) / ppq
        whole = SongClip(track.name, 0.0, length_beats, listed(track.notes))
        for clip in (
            [whole] if len(whole.notes) <= MAX_NOTES else song_clips(song, track.id).values()
        ):
            write = CreateArrangerClip(
                track_id=previous_id,
                name=clip.name,
                start_beats=clip.start_beats,
                length_beats=clip.length_beats,
                notes=[as_host_note(note, channel) for note in clip.notes],
            )
            yield step(Stage.CLIPS, track.name, write)
    if edit.has("markers", "create_marker"):
        taken = [marker.position_beats for marker in edit.read(MarkersFacet).markers]
        for section in score.sections:
            if not any(near(beats, section.start_tick / ppq) for beats in taken):
                marker = CreateMarker(
                    name=section.name[:MAX_NAME_LENGTH], position_beats=section.start_tick / ppq
                )
                yield step(Stage.MARKERS, section.name, marker)
