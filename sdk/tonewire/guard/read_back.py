"""Seeing that writes took effect. A DAW reports no failure, so only a reading proves it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tonewire.guard.effects.bitwig import bitwig_effect
from tonewire.guard.effects.chains import chain_effect
from tonewire.guard.effects.clips import clip_effect
from tonewire.guard.effects.devices import device_effect
from tonewire.guard.effects.edits import edit_effect
from tonewire.guard.effects.effect import Look, WriteEffect
from tonewire.guard.effects.live import live_effect
from tonewire.guard.effects.project import project_effect
from tonewire.guard.view import View
from tonewire.hosts.host import has_reference
from tonewire.hosts.kernel import REFERRING_FIELDS
from tonewire_protocol.errors import NotFoundError
from tonewire_protocol.models.host import Handshake, HostWrite
from tonewire_protocol.models.host_clips import CreateLauncherClip, DeleteClip


class ReadBack:
    """The effects that one exchange's writes should have."""

    def __init__(self, writes: Sequence[HostWrite], before: View, handshake: Handshake) -> None:
        self._writes, self._before, self._reads = writes, before, handshake.reads
        effects = [self._effect(write, f"${position}") for position, write in enumerate(writes)]
        visible = [effect for effect in effects if effect]
        self.is_visible = len(visible) == len(writes)
        before.fetch(e.query for e in visible if e.needs_baseline and not has_reference(e.query))
        self.queries = [
            effect.query
            for effect in visible
            if not before.seen(effect.query)
            and (handshake.resolves_references or not has_reference(effect.query))
        ]

    def unseen(self, after: View, created_ids: list[str | None]) -> str | None:
        """Name the first write that does not show. Ids that the host did not give are filled in."""
        claimed_ids: set[str] = set()
        for position, write in enumerate(self._writes):
            if self._shows(position, after, created_ids, claimed_ids) is False:
                return write.kind.replace("_", " ")
        return None

    def seen(self, after: View, created_ids: list[str | None]) -> Iterator[bool]:
        """For each write in turn, whether a reading proves it."""
        claimed_ids: set[str] = set()
        for position in range(len(self._writes)):
            try:
                yield bool(self._shows(position, after, created_ids, claimed_ids))
            except NotFoundError:
                yield False

    def _shows(
        self, position: int, after: View, created_ids: list[str | None], claimed_ids: set[str]
    ) -> bool | None:
        """None if no reading could show it."""
        created_id = created_ids[position]
        effect = self._effect(_resolved(self._writes[position], created_ids), created_id)
        if not effect:
            return None
        verdict = effect.holds(Look(self._before, after, created_id, claimed_ids))
        verdict = verdict or self._is_refilled(position)
        if verdict and isinstance(verdict, str):
            created_ids[position] = verdict
            claimed_ids.add(verdict)
        return bool(verdict)

    def _is_refilled(self, position: int) -> bool:
        """Bitwig names a clip by its slot, so the next clip there is what shows that it went."""
        write, *later = self._writes[position : position + 2]
        return isinstance(write, DeleteClip) and any(
            isinstance(each, CreateLauncherClip)
            and (each.track_id, str(each.scene_index)) == (write.track_id, write.clip_id)
            for each in later
        )

    def _effect(self, write: HostWrite, created_id: str | None) -> WriteEffect | None:
        effect = (
            project_effect(write)
            or device_effect(write)
            or clip_effect(write, created_id)
            or chain_effect(write)
            or live_effect(write, created_id)
            or edit_effect(write, created_id)
            or bitwig_effect(write)
        )
        return effect if effect and effect.query.kind in self._reads else None


def _resolved(write: HostWrite, created_ids: Sequence[str | None]) -> HostWrite:
    ids = {
        field: created_ids[int(value[1:])]
        for field, value in vars(write).items()
        if field in REFERRING_FIELDS and value and value.startswith("$")
    }
    return write.model_copy(update=ids) if ids else write
