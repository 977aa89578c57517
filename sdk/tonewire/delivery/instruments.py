"""The Grid of a role or a pad."""

from __future__ import annotations

from tonewire.delivery import lanes
from tonewire.delivery.planning import Placed, Planning
from tonewire.delivery.steps import Stage
from tonewire.grid.difference import difference
from tonewire.grid.merging import merge
from tonewire.hosts.bitwig_devices import grid_kind
from tonewire.music.score import Pad, PatchParameter, Track
from tonewire.project.grids.graph import orphaned_lanes
from tonewire.system.wording import counted
from tonewire_protocol.models.host_devices import HostDevice
from tonewire_protocol.models.host_grid import GridFacet, InsertPatch, SetPatch
from tonewire_protocol.models.patch import Patch

_MOST_CHANGES_LISTED = 3


def find_instrument(planning: Planning, part: Placed[Track | Pad]) -> HostDevice | None:
    instruments = planning.instruments_of(part)
    known = (each for each in instruments if each.instance_id == planning.ids.get(part.grid_key))
    return next(known, None) or next(iter(instruments), None)


def plan_grid(planning: Planning, part: Placed[Track | Pad]) -> None:
    wanted, device = part.strip.patch, find_instrument(planning, part)
    past = part.past(Stage.DEVICES).map(lambda strip: strip.patch)
    planning.ids.pop(part.grid_key, None)
    if wanted is None:
        return
    if device and grid_kind(device.package_id) == wanted.kind:
        _revise(planning, part, device, wanted)
        return
    if device or past.was_there:
        what = f"the instrument, now {device.name}" if device else "the removed instrument"
        if past.settled == wanted:
            planning.keep(part.name, what)
            return
        if not planning.collide(part.name, what):
            return
    write = InsertPatch(
        track_id=part.track_id,
        position="replace" if device else "start",
        anchor_id=device.instance_id if device else None,
        patch=wanted,
    )
    planning.add(Stage.DEVICES, part.name, f"Grid {wanted.name}", write, makes=part.grid_key)


def _revise(
    planning: Planning, part: Placed[Track | Pad], device: HostDevice, wanted: Patch
) -> None:
    grid = planning.edit.read(GridFacet, track_id=part.track_id, instance_id=device.instance_id)
    present, past = grid.patch, part.past(Stage.DEVICES).map(lambda strip: strip.patch)
    planning.ids[part.grid_key] = device.instance_id
    if present == wanted:
        return
    if present in past.known:
        result = wanted
    elif past.settled and (merged := _merged(past.settled, wanted, present)):
        planning.keep(part.name, "edits of the Grid")
        result = merged
    elif planning.collide(part.name, "the Grid"):
        result = wanted
    else:
        return
    if result == present:
        return
    if (lost := _lanes_lost(planning, part, grid, result)) and not planning.collide(
        part.name, lost
    ):
        return
    write = SetPatch(track_id=part.track_id, instance_id=device.instance_id, patch=result)
    planning.add(Stage.DEVICES, part.name, _in_words(present, result), write)


def _merged(earlier: Patch, wanted: Patch, present: Patch) -> Patch | None:
    """The song's changes together with the user's, unless they cross."""
    if wanted.name != earlier.name:
        # Another recipe is another instrument, which the user's edits were not meant for.
        return None
    merged, overruled = merge(earlier, wanted, present)
    return None if overruled else merged


def _lanes_lost(
    planning: Planning, part: Placed[Track | Pad], grid: GridFacet, patch: Patch
) -> str | None:
    """Automation that the user drew or edited, of modules that would go."""
    lost = [
        f"{each.module_id}.{each.parameter_id}"
        for each in orphaned_lanes(grid, patch)
        if not lanes.is_as_delivered(
            planning, part, grid, PatchParameter(each.module_id, each.parameter_id)
        )
    ]
    return f"the automation of {', '.join(lost)}" if lost else None


def _in_words(before: Patch, after: Patch) -> str:
    changes, losses = difference(before, after)
    if before.name != after.name:
        return f"Grid {before.name} to {after.name}"
    if losses or len(changes) > _MOST_CHANGES_LISTED:
        return f"{counted(len(changes) + len(losses), 'change')} to the Grid"
    return ", ".join(changes) or "rearrange the Grid"
