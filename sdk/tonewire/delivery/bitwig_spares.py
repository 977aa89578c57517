"""The Grids that gave way to newer ones and were kept, until a save proves them untouched."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from tonewire.delivery.planning import Placed
from tonewire.delivery.steps import Stage
from tonewire.grid.racks import Rack
from tonewire.music.score import Strip
from tonewire.system.wording import counted
from tonewire_protocol.errors import TonewireError
from tonewire_protocol.models.host_bitwig import RemoveShelvedDevice
from tonewire_protocol.models.host_devices import DevicesFacet

if TYPE_CHECKING:
    from tonewire.delivery.bitwig import BitwigRoute


class Spares:
    """A track's memo has a word for each: its slot's number, and the revisions that it may hold."""

    def __init__(self, route: BitwigRoute, part: Placed[Strip]) -> None:
        self._route, self._part = route, part
        self._key, self._save_key = f"{part.key}/spares", f"{part.key}/spares/save"

    @property
    def words(self) -> list[str]:
        return [] if self._part.is_new else self._route.memo.get(self._key, "").split()

    def add(self, slot_number: int) -> None:
        revisions = (each.revision for each in self._part.versions(Stage.DEVICES).known)
        self._route.memo[self._key] = " ".join(
            [*self.words, f"{slot_number}:{','.join(revisions)}"]
        )

    def note_new_order(self) -> None:
        """The last save will no longer say what stands where."""
        if save := self._route.evidence.last_save:
            self._route.memo[self._save_key] = save.file.sha256

    def plan(self) -> None:
        if not self._route.tidies or self.untouched is None:
            return
        route, part = self._route, self._part
        # A word goes only once a save has no Grid for it, since this delivery may be cut off.
        route.memo[self._key] = " ".join(self.untouched.values())
        writes: list[RemoveShelvedDevice] = []
        for index in self.untouched:
            if (now := index - len(writes)) < len(route.devices_of(part)):
                writes.append(RemoveShelvedDevice(track_id=part.track_id, index=now))
        what = f"remove {counted(len(writes), 'old Grid')}, untouched in the save"
        route.add(Stage.TRACKS, part.name, what, *writes)
        if writes:
            self.note_new_order()

    @cached_property
    def untouched(self) -> dict[int, str] | None:
        """The word of each, by its place in the chain. None if no save can tell."""
        route, track_id, words = self._route, self._part.track_id, self.words
        if not words or (track := route.track_of(self._part)) is None:
            return None
        level = route.edit.read(DevicesFacet, track_id=track_id)
        outdated = route.history.memos(Stage.DEVICES)[0].get(self._save_key)
        if (shelved := route.evidence.shelved_grids(track, level, outdated)) is None:
            return None
        in_use = {slot.device.index for slot in route.slots(self._part) if slot.device}
        ids = {each.index: each.instance_id for each in level.devices}
        racks, found = {word: [*self._racks(word)] for word in words}, {}
        for index in sorted(shelved.keys() - in_use):
            for word in words:
                count = route.count_own_lanes(track_id, ids.get(index, f"#{index}"), racks[word])
                patches = [rack.patch for rack in racks[word]]
                if count is not None and route.evidence.is_ours(shelved[index], patches, count):
                    found[index] = word
                    words.remove(word)
                    break
        return found

    def _racks(self, word: str) -> Iterator[Rack]:
        number, _, revisions = word.partition(":")
        for revision in filter(None, revisions.split(",")):
            # A revision that has been cleaned away proves nothing.
            with suppress(TonewireError):
                version = self._route.song.at(revision)
                if rack := self._route.rack(self._part.key, int(number), version):
                    yield rack
