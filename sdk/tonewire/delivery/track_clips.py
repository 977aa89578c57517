"""Bringing one track's arranger clips up to date, around what the user has done to them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tonewire.delivery.clips import SongClip, holds_exactly, merged_edits, song_clips
from tonewire.delivery.planning import PlacedRole
from tonewire.delivery.route import Route
from tonewire.delivery.steps import Stage
from tonewire.guard import near
from tonewire.music.note_diff import as_note
from tonewire.project.clip_notes import edits_between
from tonewire.system.wording import counted
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_clips import (
    CreateArrangerClip,
    DeleteClip,
    EditNotes,
    HostClip,
    HostNote,
    NotesFacet,
    PlaceClip,
    UpdateClip,
)

_SLACK_BEATS = 1e-4


class _Span(NamedTuple):
    start_beats: float
    length_beats: float

    @classmethod
    def of(cls, clip: HostClip | SongClip) -> _Span:
        return cls(clip.start_beats or 0.0, clip.length_beats or 0.0)

    @property
    def end_beats(self) -> float:
        return self.start_beats + self.length_beats

    def is_near(self, other: _Span) -> bool:
        return all(map(near, self, other))

    def overlaps(self, other: _Span) -> bool:
        end_beats = min(self.end_beats, other.end_beats)
        return end_beats - max(self.start_beats, other.start_beats) > _SLACK_BEATS


class TrackClips:
    def __init__(self, route: Route, part: PlacedRole) -> None:
        self._route, self._part, self._track_id = route, part, part.track_id
        self._wanted = song_clips(route.song, part.track.id)
        delivered = route.history.delivered
        self._earlier = song_clips(delivered, part.track.id) if delivered and part.earlier else {}
        self._present = {clip.clip_id: clip for clip in route.arranger_clips_of(part)}
        self._deleted: list[HostClip] = []
        self._moved: dict[str, _Span] = {}
        self._created: list[SongClip] = []
        self._edited: list[tuple[str, EditNotes]] = []
        self._renamed: list[UpdateClip] = []

    def plan(self) -> None:
        matches = self._matches()
        for key in {**self._earlier, **matches, **self._wanted}:
            wanted, earlier = self._wanted.get(key), self._earlier.get(key)
            if key in matches:
                self._revise(*matches[key], wanted)
            elif wanted and wanted == earlier:
                self._route.keep(self._part.name, f"the deleted clip {wanted.name}")
            elif wanted and (not earlier or self._collide(f"the deleted clip {earlier.name}")):
                self._created.append(wanted)
        self._add_steps()

    def _matches(self) -> dict[str, tuple[HostClip, SongClip]]:
        """For each section, the clip in the project and the song's clip that it grew from."""
        attempted = [
            song_clips(each, self._part.track.id) for each in self._route.history.attempted
        ]
        rounds = [
            *((clips, self._is_exactly) for clips in (self._earlier, self._wanted, *attempted)),
            (self._earlier, self._is_edited),
            (self._earlier, _is_moved),
        ]
        free = {id: clip for id, clip in self._present.items() if clip.content == "notes"}
        matches = {}
        for clips, is_match in rounds:
            for key, clip in clips.items():
                if key not in matches:
                    fitting = [each for each in free.values() if is_match(each, clip)]
                    if len(fitting) == 1:
                        matches[key] = (free.pop(fitting[0].clip_id), clip)
        return matches

    def _content(self, clip: HostClip) -> NotesFacet:
        return self._route.edit.read(NotesFacet, track_id=self._track_id, clip_id=clip.clip_id)

    def _notes(self, clip: HostClip) -> list[HostNote]:
        return self._content(clip).notes

    def _is_exactly(self, held: HostClip, clip: SongClip) -> bool:
        return (
            looks_like(held, clip)
            and not (held.muted or held.loop_enabled or held.offset_beats)
            and holds_exactly(self._notes(held), clip.notes)
        )

    def _is_edited(self, held: HostClip, clip: SongClip) -> bool:
        return near(held.start_beats, clip.start_beats) and (
            held.name == clip.name
            or not set(clip.notes).isdisjoint(map(as_note, self._notes(held)))
        )

    def _collide(self, what: str, *, can_overwrite: bool = True) -> bool:
        return self._route.collide(self._part.name, what, can_overwrite=can_overwrite)

    def _revise(self, held: HostClip, earlier: SongClip, wanted: SongClip | None) -> None:
        route, label = self._route, f"the clip {held.name}"
        is_untouched = self._is_exactly(held, earlier)
        if wanted is None:
            if is_untouched or self._collide(label):
                self._deleted.append(held)
            return
        place = _Span.of(wanted)
        if not (place.is_near(_Span.of(earlier)) or place.is_near(_Span.of(held))):
            is_in_place = _Span.of(held).is_near(_Span.of(earlier))
            can_move = route.edit.has("place_clip")
            if not (is_in_place if can_move else is_untouched) and not self._collide(label):
                return
            if not can_move:
                self._deleted.append(held)
                self._created.append(wanted)
                return
            self._moved[held.clip_id] = place
        edits = merged_edits(self._notes(held), earlier.notes, wanted.notes)
        if edits is None and self._collide(f"notes in {label}"):
            edits = edits_between(self._notes(held), wanted.host_notes())
        elif edits is not None and not is_untouched:
            route.keep(self._part.name, f"edits of {label}")
        if edits and any(edits):
            write = EditNotes(track_id=self._track_id, clip_id=held.clip_id, **edits._asdict())
            self._edited.append((wanted.name, write))
        if held.name == earlier.name != wanted.name:
            rename = UpdateClip(track_id=self._track_id, clip_id=held.clip_id, name=wanted.name)
            self._renamed.append(rename)

    def _add_steps(self) -> None:
        """Make room first, since no clip is ever put over another."""

        def add(what: str, writes: Iterable[HostWrite]) -> None:
            self._route.add(Stage.CLIPS, self._part.name, what, *writes)

        for clip in self._deleted:
            for hidden in self._content(clip).limitations:
                self._route.leave_behind(f"A deleted clip may hold what cannot be seen. {hidden}")
        names = ", ".join(clip.name for clip in self._deleted)
        deletions = (DeleteClip(track_id=self._track_id, clip_id=c.clip_id) for c in self._deleted)
        add(f"delete {counted(len(self._deleted), 'clip')} ({names})", deletions)
        taken = {id: _Span.of(c) for id, c in self._present.items() if c not in self._deleted}
        moves = list(self._moves(taken))
        add(f"move or resize {counted(len(moves), 'clip')}", moves)
        add(_in_words(self._edited), (write for _, write in self._edited))
        add(f"rename {counted(len(self._renamed), 'clip')}", self._renamed)
        fitting = [
            clip for clip in self._created if self._has_room(clip.name, _Span.of(clip), taken)
        ]
        notes = sum(len(clip.notes) for clip in fitting)
        add(
            f"{counted(len(fitting), 'clip')} with {counted(notes, 'note')}",
            map(self._new, fitting),
        )

    def _moves(self, taken: dict[str, _Span]) -> Iterator[PlaceClip]:
        """In an order in which each finds its new place empty."""
        waiting = dict(self._moved)
        while clip_id := next((id for id in waiting if not _blocker(waiting[id], taken, id)), None):
            place = taken[clip_id] = waiting.pop(clip_id)
            yield PlaceClip(track_id=self._track_id, clip_id=clip_id, **place._asdict())
        for clip_id, place in waiting.items():
            self._has_room(self._present[clip_id].name, place, taken, clip_id)

    def _has_room(self, name: str, place: _Span, taken: dict[str, _Span], own_id: str = "") -> bool:
        if blocker := _blocker(place, taken, own_id):
            what = f"the clip {self._present[blocker].name!r}, which lies where {name} should go"
            self._collide(what, can_overwrite=False)
        return not blocker

    def _new(self, clip: SongClip) -> CreateArrangerClip:
        return CreateArrangerClip(
            track_id=self._track_id,
            name=clip.name,
            start_beats=clip.start_beats,
            length_beats=clip.length_beats,
            notes=clip.host_notes(),
        )


def _in_words(edited: Sequence[tuple[str, EditNotes]]) -> str:
    counts = {
        verb: sum(len(getattr(write, field)) for _, write in edited)
        for verb, field in (("remove", "remove"), ("change", "update"), ("add", "insert"))
    }
    what = ", ".join(f"{verb} {counted(count, 'note')}" for verb, count in counts.items() if count)
    return f"{what} in {edited[0][0] if len(edited) == 1 else counted(len(edited), 'clip')}"


def _blocker(place: _Span, taken: dict[str, _Span], own_id: str) -> str | None:
    return next((id for id, other in taken.items() if id != own_id and place.overlaps(other)), None)


def looks_like(held: HostClip, clip: SongClip) -> bool:
    return _is_moved(held, clip) and starts_as(held, clip)


def starts_as(held: HostClip, clip: SongClip) -> bool:
    return held.name == clip.name and near(held.start_beats, clip.start_beats)


def _is_moved(held: HostClip, clip: SongClip) -> bool:
    return (
        held.name == clip.name
        and near(held.length_beats, clip.length_beats)
        and held.note_count in (None, len(clip.notes))
    )
