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

    def identify(self, name: str) -> str:
        if name != "last":
            return name
        for session_id in reversed(self._store.keys(_SONG)):
            return session_id
        raise NotFoundError(
            "There are no songs yet", fields=["session_id"], next_step="Call grid_track_start."
        )

    def first(self, plan: SongPlan) -> SongReview:
        """A new song, which is not stored until it is kept."""
        while self._store.keys(_SONG, session_id := secrets.token_hex(4)):
            pass
        return _unstored(session_id, 1, plan, None)

    def keep(self, review: SongReview) -> SongReview:
        """Store a revision, unless another has been kept since the one that it follows."""
        plan, session_id = review.plan, review.session_id
        summary = " ".join(review.diff.lines) if review.diff else f"Composed with seed {plan.seed}."
        entry, step = _entries(review, summary)
        with self._store.transaction():
            song = self._store.find(_SONG, session_id, _Song) or _Song(entry=entry, history=[])
            if len(song.history) != review.number - 1:
                raise _stale(song.entry.number)
            song.entry = entry
            song.history.append(step)
            self._save(song, plan)
        return review

    def at(self, session_id: str, revision: str | None) -> SongReview:
        """Any revision, however old; by default the current."""
        song = self._song(session_id)
        revision = revision or song.entry.revision
        plan = self.plan(session_id, revision)
        number = next(step.number for step in song.history if step.revision == revision)
        song.entry = song.entry.model_copy(update={"revision": revision, "number": number})
        return self._review(song, plan)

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
            raise _stale(song.entry.number)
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


def following(current: SongReview, plan: SongPlan, diff: SongDiff) -> SongReview:
    """The next revision, which is not stored until it is kept."""
    return _unstored(current.session_id, current.number + 1, plan, diff)


def _unstored(session_id: str, number: int, plan: SongPlan, diff: SongDiff | None) -> SongReview:
    return SongReview(
        session_id=session_id,
        revision=secrets.token_hex(32),
        number=number,
        diff=diff,
        plan=plan,
        exports=[],
        import_attempted=False,
        listening=[],
        mutates_project=False,
    )


def _stale(number: int) -> StaleStateError:
    return StaleStateError(
        f"That is not the current revision; the song is at number {number}",
        fields=["revision"],
        next_step="Read it with grid_track_review, and use the revision that it gives.",
    )


def _entries(review: SongReview, summary: str) -> tuple[SongEntry, SongRevisionEntry]:
    session_id, revision, number, plan = (
        review.session_id,
        review.revision,
        review.number,
        review.plan,
    )
    now = datetime.now(UTC).isoformat(timespec="seconds")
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
