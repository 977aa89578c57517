"""Which Grid and which clips are a role's, for as long as the host's session lasts."""

from __future__ import annotations

from typing import TypeVar

from tonewire.guard import Edit
from tonewire.songs.reviews import Reviews
from tonewire_protocol.base import Model
from tonewire_protocol.errors import ConflictError, NotFoundError
from tonewire_protocol.models.host_project import TracksFacet
from tonewire_protocol.models.roles import RoleAddress, VoiceBinding
from tonewire_protocol.models.song_plan import SongVoice

LIFETIME_SECONDS = 24 * 60 * 60


class NotesBinding(Model):
    role_id: str
    track_id: str
    channel: int
    clips: dict[str, str]
    """Each clip's digest by its id, earliest first. A digest covers every note and its id."""


Binding = TypeVar("Binding", VoiceBinding, NotesBinding)

_KINDS: dict[type[VoiceBinding | NotesBinding], str] = {
    VoiceBinding: "voice binding",
    NotesBinding: "note binding",
}


class Role:
    """One role of a song's current revision, in the open project."""

    def __init__(self, edit: Edit, address: RoleAddress) -> None:
        self.edit, self.id, self._store = edit, address.role_id, edit.context.store
        review = Reviews(self._store).current(address.session_id, address.revision)
        self.plan, self.revision = review.plan, review.revision
        if self.id not in (role_ids := [role.id for role in self.plan.roles]):
            raise NotFoundError(
                f"The song has no role {self.id!r}",
                fields=["role_id"],
                next_step=f"Choose from: {', '.join(role_ids)}.",
            )
        self._prefix = f"{edit.scope}/{address.session_id}/"

    @property
    def voice(self) -> SongVoice:
        return next(each for each in self.plan.synthesis_spec.voices if each.role_id == self.id)

    def binding(self, kind: type[Binding]) -> Binding | None:
        return next((each for each in self._all(kind) if each.role_id == self.id), None)

    def bind(self, binding: VoiceBinding | NotesBinding) -> None:
        key = self._prefix + self.id
        self._store.put(_KINDS[type(binding)], key, binding, lifetime_seconds=LIFETIME_SECONDS)

    def unbind_notes(self) -> None:
        self._store.delete(_KINDS[NotesBinding], self._prefix + self.id)

    def require_track(self, track_id: str, *, replacing: type[Model] | None = None) -> None:
        """A role's Grid and notes are on one track, and no other role's are on it."""
        existing = {track.track_id for track in self.edit.read(TracksFacet).tracks}
        roles = {role.id for role in self.plan.roles}
        bindings: list[VoiceBinding | NotesBinding] = [
            *self._all(VoiceBinding),
            *self._all(NotesBinding),
        ]
        for each in bindings:
            part = "Grid is" if isinstance(each, VoiceBinding) else "notes are"
            if each.role_id != self.id:
                if each.track_id == track_id and each.role_id in roles:
                    raise ConflictError(f"The {each.role_id}'s {part} bound on this track")
            elif each.track_id in existing - {track_id} and type(each) is not replacing:
                raise ConflictError(
                    f"The {self.id}'s {part} bound on another track",
                    next_step="Keep a role's Grid and its notes on one track.",
                )

    def _all(self, kind: type[Binding]) -> tuple[Binding, ...]:
        return self._store.list(_KINDS[kind], kind, self._prefix)
