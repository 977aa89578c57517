"""Bring together two patches that grew from the same one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from tonewire.grid.catalogue import DEVICE_ID
from tonewire_protocol.models.patch import Modulator, Patch, PatchModule

_ID_FIELDS = {
    "modules": ("id",),
    "modulators": ("id",),
    "cables": ("source_module_id", "target_module_id"),
    "routes": ("source_id", "target_id", "scaled_by_id"),
    "remote_controls": ("target_id",),
    "assets": ("module_id",),
    "unavailable": ("module_id",),
}
_IDENTITIES = {
    "modules": ("id",),
    "modulators": ("id",),
    "cables": ("target_module_id", "target_port"),
    "routes": ("source_id", "source_output", "target_id", "target_parameter"),
    "remote_controls": ("page", "slot"),
}

Element = PatchModule | Modulator


def parts_of(patch: Patch) -> list[Element]:
    return [*patch.modules, *patch.modulators]


def renamed(patch: Patch, ids: Mapping[str, str]) -> Patch:
    """The patch with new ids for those modules and modulators that `ids` lists."""
    row = patch.model_dump()
    for name, fields in _ID_FIELDS.items():
        for item in row[name]:
            item.update({key: ids[item[key]] for key in fields if item.get(key) in ids})
    return Patch.model_validate(row)


def counterparts(earlier: Patch, later: Patch) -> dict[str, str]:
    """For the parts of `later` that `earlier` has too, their ids there. Ids are no guide."""
    tests: list[Callable[[Element], Hashable]] = [
        lambda part: (part.package_id, _place(part), part.label, repr(part.values)),
        lambda part: (part.package_id, _place(part) or part.label),
        lambda part: (part.package_id, part.label, repr(part.values)),
        lambda part: part.package_id,
    ]
    found: dict[str, str] = {}
    for test in tests:
        taken = set(found.values())
        waiting: dict[Hashable, list[str]] = {}
        for part in parts_of(earlier):
            if part.id not in taken:
                waiting.setdefault(test(part), []).append(part.id)
        for part in parts_of(later):
            if part.id not in found and (ids := waiting.get(test(part))):
                found[part.id] = ids.pop(0)
    return found


def merge(base: Patch, ours: Patch, theirs: Patch) -> tuple[Patch, list[str]]:
    """Both sides' changes to `base`, and those of ours that had to give way to theirs."""
    if theirs == base or ours == base:
        return (ours if theirs == base else theirs), []
    overruled: list[str] = []
    old, new = _keyed(base), _keyed(theirs)
    row = _merged(old, _keyed(ours), new, (), overruled)
    # What they newly connected keeps its ends, even if we removed one.
    for name in ("cables", "routes", "remote_controls"):
        for item in (item for key, item in new[name].items() if item != old[name].get(key)):
            for id in (item.get(field) for field in _ID_FIELDS[name]):
                for parts in ("modules", "modulators"):
                    if id in new[parts] and id not in row[parts]:
                        row[parts] = {**row[parts], id: new[parts][id]}
                        overruled.append(f"the removal of {id}")
    row |= {name: list(row[name].values()) for name in _IDENTITIES}
    row |= theirs.model_dump(include={"assets", "devices", "unavailable"})
    ids = {None, DEVICE_ID, *(part["id"] for part in row["modules"] + row["modulators"])}
    for name, fields in _ID_FIELDS.items():
        kept = [item for item in row[name] if all(item.get(key) in ids for key in fields[:2])]
        if name in _IDENTITIES and len(kept) < len(row[name]):
            overruled.append(f"{name.replace('_', ' ')} at a module that one side removed")
        row[name] = kept
    return Patch.model_validate(row), overruled


def _place(part: Element) -> tuple[int, int] | None:
    return (part.x, part.y) if isinstance(part, PatchModule) else None


def _keyed(patch: Patch) -> dict[str, Any]:
    row = patch.model_dump(exclude={"assets", "devices", "unavailable"})
    for name, fields in _IDENTITIES.items():
        seen: Counter[str] = Counter()
        keyed = {}
        for item in row[name]:
            key = ".".join(str(item[field]) for field in fields)
            keyed[key + "'" * seen[key]] = item
            seen[key] += 1
        row[name] = keyed
    return row


def _merged(base: Any, ours: Any, theirs: Any, path: Sequence[str], overruled: list[str]) -> Any:
    if ours in (base, theirs):
        return theirs
    if theirs == base:
        return ours
    # Half of one cable and half of another would be a cable that nobody made.
    is_whole = len(path) == 2 and path[0] in ("cables", "remote_controls")
    if is_whole or not all(isinstance(side, dict) for side in (base, ours, theirs)):
        overruled.append(" ".join(path))
        return theirs
    items = (
        (key, _merged(base.get(key), ours.get(key), theirs.get(key), (*path, key), overruled))
        for key in {**theirs, **ours}
    )
    return {key: value for key, value in items if value is not None}
