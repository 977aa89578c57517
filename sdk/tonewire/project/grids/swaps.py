"""Putting a preset in a device's place is two steps of Bitwig's history, and one of ours.

Between the two, both devices play. The chain shows when an undo or a redo has got that far.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias

from tonewire.guard import Edit
from tonewire_protocol.base import Model
from tonewire_protocol.models.host_devices import DevicesFacet
from tonewire_protocol.models.host_project import DocumentFacet, Redo, Undo

Chain: TypeAlias = list[tuple[str, str | None, bool]]
"""Each device's name, preset and switch. Its id does not outlast an undo."""

_KIND, _KEY = "device swaps", "bitwig"
_MOST_REMEMBERED = 32


class _Swap(Model):
    scope: str
    track_id: str
    before: Chain
    halfway: Chain
    after: Chain


class _Swaps(Model):
    swaps: list[_Swap]


@contextmanager
def swapping(edit: Edit, track_id: str, old_id: str | None) -> Iterator[None]:
    """Remember the block's write, whose first step loads a preset after the device `old_id`."""
    if edit.handshake.host != "bitwig" or old_id is None:
        yield
        return
    before = _chain(edit, track_id)
    yield
    if edit.outcome != "verified":
        return
    after, new_id = _chain(edit, track_id), edit.created_ids[0]
    if old_id in before and new_id in after:
        halfway = [*before.values()]
        halfway.insert([*before].index(old_id) + 1, after[new_id])
        swap = _Swap(
            scope=edit.scope,
            track_id=track_id,
            before=[*before.values()],
            halfway=halfway,
            after=[*after.values()],
        )
        swaps = [*_remembered(edit), swap][-_MOST_REMEMBERED:]
        edit.context.store.put(_KIND, _KEY, _Swaps(swaps=swaps))


def travel_whole(edit: Edit, write: Undo | Redo) -> None:
    """Undo or redo one step, and the other half of a swap that this leaves half done."""
    is_undo = isinstance(write, Undo)

    def stands_at(swap: _Swap, chain: Chain) -> bool:
        return [*_chain(edit, swap.track_id).values()] == chain

    due = [s for s in _remembered(edit) if stands_at(s, s.after if is_undo else s.before)]
    edit.write(write, read_back=False)
    document = edit.read(DocumentFacet)
    has_more = document.can_undo if is_undo else document.can_redo
    if has_more and any(stands_at(swap, swap.halfway) for swap in due):
        edit.write(write, read_back=False)


def _remembered(edit: Edit) -> list[_Swap]:
    record = edit.context.store.find(_KIND, _KEY, _Swaps)
    return [each for each in record.swaps if each.scope == edit.scope] if record else []


def _chain(edit: Edit, track_id: str) -> dict[str, tuple[str, str | None, bool]]:
    level = edit.find(DevicesFacet, track_id=track_id)
    devices = level.devices if level else ()
    return {each.instance_id: (each.name, each.preset_name, each.enabled) for each in devices}
