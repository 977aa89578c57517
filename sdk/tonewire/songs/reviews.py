"""Stored songs: every revision's plan, and what has been done with each."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from pydantic import BaseModel

from tonewire.system.store import Store
from tonewire_protocol.errors import NotFoundError, StaleStateError
from tonewire_protocol.models.song import (
    SongDiff,
    SongEntry,
    SongExportRecord,
    SongListening,
    SongReview,
    SongRevisionEntry,
)
from tonewire_protocol.models.song_plan import SongPlan

IMPORT = "song import"
"""The kind of record, keyed SESSION/REVISION, whose existence uses up a revision's one import."""
_SONG, _PLAN = "song", "song revision"
_SUMMARY_CHARACTERS = 160
_EXPORTS_SHOWN = 3


class _Song(BaseModel, defer_build=True):
    entry: SongEntry
    history: list[SongRevisionEntry]
    exports: list[SongExportRecord] = []
    listening: list[SongListening] = []


class Reviews:
    """A revision is authority: whatever names one is refused once a later one exists."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def start(self, plan: SongPlan) -> SongReview:
        with self._store.transaction():
            while self._store.keys(_SONG, session_id := secrets.token_hex(4)):
                pass
            entry, step = _entries(session_id, 1, plan, f"Composed with seed {plan.seed}.")
            return self._save(_Song(entry=entry, history=[step]), plan)

    def accept(self, session_id: str, revision: str, plan: SongPlan, diff: SongDiff) -> SongReview:
        """Make `plan` the next revision, unless another has been accepted since `revision`."""
        with self._store.transaction():
            song = self._song(session_id, revision)
            song.entry, step = _entries(
                session_id, len(song.history) + 1, plan, " ".join(diff.lines)
            )
            song.history.append(step)
            return self._save(song, plan).model_copy(update={"diff": diff})

    def current(self, session_id: str, revision: str | None = None) -> SongReview:
        song = self._song(session_id, revision)
        return self._review(song, self.plan(session_id, song.entry.revision))

    def plan(self, session_id: str, revision: str) -> SongPlan:
        """Any revision, however old."""
        return self._store.get(_PLAN, f"{session_id}/{revision}", SongPlan)

    def history(self, session_id: str) -> list[SongRevisionEntry]:
        return self._song(session_id).history

    def songs(self) -> list[SongEntry]:
        """The most recently changed first."""
        return [song.entry for song in reversed(self._store.list(_SONG, _Song))]

    def exports(self, session_id: str, revision: str) -> list[SongExportRecord]:
        """Every export of the current revision; a review shows only the latest few."""
        return [
            each for each in self._song(session_id, revision).exports if each.revision == revision
        ]

    def last_exported_revision(self, session_id: str) -> str | None:
        return next((each.revision for each in reversed(self._song(session_id).exports)), None)

    def add_export(self, session_id: str, export: SongExportRecord) -> None:
        with self._editing(session_id) as song:
            song.exports.append(export)

    def add_listening(self, session_id: str, record: SongListening) -> None:
        with self._editing(session_id, record.revision) as song:
            song.listening.append(record)

    def judgments(self, session_id: str) -> list[SongListening]:
        """Of every revision, oldest first."""
        return self._song(session_id).listening

    def require_fresh_capture(self, session_id: str, revision: str) -> None:
        with self._editing(session_id, revision) as song:
            song.listening = [
                each.model_copy(update={"requires_fresh_capture": True})
                if each.revision == revision
                else each
                for each in song.listening
            ]

    @contextmanager
    def _editing(self, session_id: str, revision: str | None = None) -> Iterator[_Song]:
        with self._store.transaction():
            song = self._song(session_id, revision)
            yield song
            self._store.put(_SONG, session_id, song)

    def _song(self, session_id: str, revision: str | None = None) -> _Song:
        if not (song := self._store.find(_SONG, session_id, _Song)):
            raise NotFoundError(
                f"There is no song {session_id!r}",
                fields=["session_id"],
                next_step="List the stored songs with grid_track_list.",
            )
        if revision not in (None, song.entry.revision):
            raise StaleStateError(
                f"That is not the current revision; the song is at number {song.entry.number}",
                fields=["revision"],
                next_step="Read it with grid_track_review, and use the revision that it gives.",
            )
        return song

    def _save(self, song: _Song, plan: SongPlan) -> SongReview:
        session_id = song.entry.session_id
        self._store.put(_PLAN, f"{session_id}/{song.entry.revision}", plan)
        # The store lists by age, so adding the record anew keeps the latest song last.
        self._store.delete(_SONG, session_id)
        self._store.put(_SONG, session_id, song)
        return self._review(song, plan)

    def _review(self, song: _Song, plan: SongPlan) -> SongReview:
        session_id, revision = song.entry.session_id, song.entry.revision
        return SongReview(
            session_id=session_id,
            revision=revision,
            number=song.entry.number,
            plan=plan,
            exports=[each for each in song.exports if each.revision == revision][-_EXPORTS_SHOWN:],
            import_attempted=bool(self._store.keys(IMPORT, f"{session_id}/{revision}")),
            listening=[each for each in song.listening if each.revision == revision],
            mutates_project=False,
        )


def _entries(
    session_id: str, number: int, plan: SongPlan, summary: str
) -> tuple[SongEntry, SongRevisionEntry]:
    revision, now = secrets.token_hex(32), datetime.now(UTC).isoformat(timespec="seconds")
    if len(summary) > _SUMMARY_CHARACTERS:
        summary = summary[: _SUMMARY_CHARACTERS - 1] + "…"
    entry = SongEntry(
        session_id=session_id,
        revision=revision,
        number=number,
        title=plan.title,
        duration_seconds=round(plan.duration_seconds, 3),
        changed_at=now,
    )
    return entry, SongRevisionEntry(
        number=number, revision=revision, created_at=now, summary=summary
    )
