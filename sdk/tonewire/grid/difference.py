"""What turning one patch into another adds, alters and loses, in words."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from tonewire.grid.analysis.outline import module_outlines, route_text
from tonewire.grid.analysis.wiring import cable_text
from tonewire.grid.catalogue import module_types
from tonewire.grid.merging import Element
from tonewire.grid.values import display
from tonewire_protocol.models.patch import Modulator, Patch, PatchModule, VoiceSettings

Item = TypeVar("Item")


class Difference(NamedTuple):
    changes: list[str]
    losses: list[str]


def difference(before: Patch, after: Patch) -> Difference:
    kept = kept_modules(before, after)
    old, new = _parts(before, after, kept), _parts(after, before, kept)
    changes = [f"add {part}" for part in new]
    for earlier, module in kept.values():
        changes += _module_changes(earlier, module)
    modulators = [
        (was, now)
        for was in before.modulators
        for now in after.modulators
        if (was.id, was.package_id) == (now.id, now.package_id)
    ]
    changes += (change for pair in modulators for change in _modulator_changes(*pair))
    settings: Sequence[tuple[str, Mapping[str, object], Mapping[str, object]]] = (
        ("the name", {"": before.name}, {"": after.name}),
        ("device.", before.values, after.values),
        *((f"{now.id}.", was.values, now.values) for was, now in modulators),
        ("", dict(before.voice or VoiceSettings()), dict(after.voice or VoiceSettings())),
    )
    for prefix, was, now in settings:
        changes += (
            f"set {prefix}{key} from {was.get(key, 'default')!r} to {now.get(key, 'default')!r}"
            for key in {**was, **now}
            if was.get(key) != now.get(key)
        )
    return Difference(changes, [f"remove {part}" for part in old])


def kept_modules(before: Patch, after: Patch) -> dict[str, tuple[PatchModule, PatchModule]]:
    """The modules that keep their id and kind, and so their automation, before and after."""
    earlier = {module.id: module for module in before.modules}
    return {
        module.id: (earlier[module.id], module)
        for module in after.modules
        if module.id in earlier and earlier[module.id].package_id == module.package_id
    }


def _parts(
    patch: Patch, other: Patch, kept: dict[str, tuple[PatchModule, PatchModule]]
) -> list[str]:
    """What `patch` has and `other` has not."""
    modulators = {(each.id, each.package_id) for each in other.modulators}
    only = patch.model_copy(
        update={
            "modules": [module for module in patch.modules if module.id not in kept],
            "modulators": [m for m in patch.modulators if (m.id, m.package_id) not in modulators],
        }
    )
    return [
        *(f"{id} ({outline})" for id, outline in module_outlines(only).items()),
        *(f"cable {cable_text(each)}" for each in missing(patch.cables, other.cables)),
        *(f"route {route_text(patch, each)}" for each in missing(patch.routes, other.routes)),
        *(
            f"remote control {k.name}"
            for k in missing(patch.remote_controls, other.remote_controls)
        ),
        *named_only(patch, other),
    ]


def named_only(patch: Patch, other: Patch) -> list[str]:
    """What `patch` names without holding it, such as a sample, and `other` does not."""
    return [
        *(f"the {a.kind} in {a.module_id}" for a in missing(patch.assets, other.assets)),
        *(f"the device {each.name}" for each in missing(patch.devices, other.devices)),
        *(f"unread part {each.what}" for each in missing(patch.unavailable, other.unavailable)),
    ]


def missing(parts: list[Item], among: list[Item]) -> list[Item]:
    # Most edits leave most lists alone, and equal lists compare far faster than they hash.
    if parts == among:
        return []
    present = set(among)
    return [part for part in parts if part not in present]


def _module_changes(before: PatchModule, after: PatchModule) -> Iterator[str]:
    if before is after:
        return
    kind = module_types().get(after.package_id)
    for id in {**before.values, **after.values}:
        if before.values.get(id) != after.values.get(id):
            was, now = (
                display(kind, id, module.values)
                if kind and id in kind.parameters
                else module.values.get(id, "default")
                for module in (before, after)
            )
            yield f"set {after.id}.{id} from {was} to {now}"
    yield from _content_changes(before, after)
    if (before.x, before.y, before.label) != (after.x, after.y, after.label):
        yield f"move or relabel {after.id}"


def _content_changes(before: Element, after: Element) -> Iterator[str]:
    if (before.arrays, before.texts) != (after.arrays, after.texts):
        yield f"change the steps or text of {after.id}"
    if before.curve != after.curve:
        yield f"redraw the curve of {after.id}"
    if before.enabled != after.enabled:
        yield f"switch {after.id} {'on' if after.enabled else 'off'}"


def _modulator_changes(before: Modulator, after: Modulator) -> Iterator[str]:
    yield from _content_changes(before, after)
    if before.per_voice != after.per_voice:
        yield f"make {after.id} {'per voice' if after.per_voice else 'one for all voices'}"
    if before.label != after.label:
        yield f"relabel {after.id}"
