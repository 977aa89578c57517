"""What every route plans with: the versions to compare, and the list of findings."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from tonewire.delivery.ledger import Version
from tonewire.delivery.steps import PLACEHOLDER, Stage, Step
from tonewire.guard import Edit, near
from tonewire.hosts.host import NOTE_TRACK_TYPES
from tonewire.music.score import Track
from tonewire_protocol.models.delivery import CollisionPolicy
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_clips import ArrangerClipsFacet, HostClip
from tonewire_protocol.models.host_devices import DevicesFacet, HostDevice
from tonewire_protocol.models.host_project import HostTrack, MixerControl, MixFacet, TracksFacet

Value = TypeVar("Value")

PROJECT = "Project"


@dataclass(frozen=True)
class History:
    """What has been put into this project before."""

    delivered: Version | None = None
    attempted: Sequence[Version] = ()
    """Deliveries since then that stopped part way."""
    ids: Mapping[str, str] = field(default_factory=dict)
    memo: Mapping[str, str] = field(default_factory=dict)

    @property
    def versions(self) -> list[Version]:
        return [*filter(None, [self.delivered]), *self.attempted]

    def values(self, value_of: Callable[[Version], Value]) -> list[Value]:
        """For `decide`: none until a delivery has been completed."""
        return [*map(value_of, self.versions)] if self.delivered else []


@dataclass(frozen=True)
class PlacedRole:
    """One role, and the track that it goes onto."""

    track: Track
    track_id: str
    """A placeholder if the track is still to be made."""
    earlier: Track | None
    """The role as it was last delivered."""
    attempted: Sequence[Track] = ()

    @property
    def name(self) -> str:
        return self.track.name

    @property
    def is_new(self) -> bool:
        return self.track_id.startswith(PLACEHOLDER)

    def values(self, value_of: Callable[[Track], Value]) -> list[Value]:
        """For `decide`: none until the role has been delivered."""
        return [*map(value_of, [self.earlier, *self.attempted])] if self.earlier else []


def note_tracks(edit: Edit) -> list[HostTrack]:
    return [track for track in edit.read(TracksFacet).tracks if track.type in NOTE_TRACK_TYPES]


def grid_key(part: PlacedRole) -> str:
    """Where `Planning.ids` has the role's Grid, if the track has or will get one."""
    return f"{part.track.id}/grid"


class Planning:
    def __init__(
        self, edit: Edit, song: Version, history: History, on_collision: CollisionPolicy = "refuse"
    ) -> None:
        self.edit, self.song, self.history, self.on_collision = edit, song, history, on_collision
        self.score = song.score
        self.ids = dict(history.ids)
        """By key. What is still to be made has a placeholder."""
        self.memo = dict(history.memo)
        self.steps: list[Step] = []
        self.kept: list[str] = []
        self.collisions: list[str] = []
        self.left_behind: list[str] = []

    @property
    def tracks(self) -> list[HostTrack]:
        return self.edit.read(TracksFacet).tracks

    @property
    def effect_track_ids(self) -> list[str]:
        return [track.track_id for track in self.tracks if track.type == "Effect"]

    def controls_of(self, part: PlacedRole) -> dict[str, MixerControl]:
        """By parameter id. A track that is still to be made has none."""
        controls = [] if part.is_new else self.edit.read(MixFacet, track_id=part.track_id).controls
        return {control.parameter_id: control for control in controls}

    def instruments_of(self, part: PlacedRole) -> list[HostDevice]:
        chain = [] if part.is_new else self.edit.read(DevicesFacet, track_id=part.track_id).devices
        return [device for device in chain if device.type == "instrument"]

    def arranger_clips_of(self, part: PlacedRole) -> list[HostClip]:
        if part.is_new:
            return []
        return self.edit.read(ArrangerClipsFacet, track_id=part.track_id).clips

    def add(
        self,
        stage: Stage,
        subject: str,
        what: str,
        *writes: HostWrite,
        makes: str | None = None,
        alone: bool = False,
    ) -> None:
        if makes:
            self.ids[makes] = PLACEHOLDER + makes
        if writes:
            step = Step.model_construct(
                stage=stage, subject=subject, what=what, writes=[*writes], makes=makes, alone=alone
            )
            self.steps.append(step)

    def decide(
        self,
        subject: str,
        what: str,
        present: Value,
        wanted: Value,
        delivered: Sequence[Value],
        same: Callable[[Value, Value], bool] = near,
    ) -> bool:
        """Whether to write `wanted`. `delivered` starts with the last complete delivery's value."""
        if same(present, wanted):
            return False
        if not delivered or any(same(present, each) for each in delivered):
            return True
        if same(wanted, delivered[0]):
            self.keep(subject, what)
            return False
        return self.collide(subject, what)

    def keep(self, subject: str, what: str) -> None:
        self.kept.append(f"{subject}: {what}")

    def collide(self, subject: str, what: str, *, can_overwrite: bool = True) -> bool:
        """Both sides have changed something. True if the song's version is to be written."""
        if self.on_collision == "overwrite" and can_overwrite:
            loss = f"overwrite the user's edit of {what}"
            self.steps.append(Step(stage=Stage.SETTINGS, subject=subject, what=loss, writes=[]))
            return True
        findings = self.kept if self.on_collision == "keep" else self.collisions
        findings.append(f"{subject}: {what}")
        return False

    def leave_behind(self, text: str) -> None:
        if text not in self.left_behind:
            self.left_behind.append(text)
