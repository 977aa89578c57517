"""Placing modules on the Grid, left to right and without overlaps."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from tonewire.grid import topology
from tonewire.grid.catalogue import module_types
from tonewire_protocol.models.patch import PatchModule

# These grow by a row for each input in use.
_GROWING = frozenset({"Mixer", "Sum", "Product", "Pitch Buss"})


class Box(NamedTuple):
    """A rectangle of Grid cells."""

    x: int
    y: int
    width: int
    height: int

    def overlaps(self, other: Box) -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height


def footprint(module: PatchModule, inputs_in_use: int = 0) -> Box:
    """The cells that a module covers."""
    kind = module_types().get(module.package_id)
    width = module.width or (kind.width if kind else 1)
    height = module.height or (kind.height if kind else 1)
    if module.name in _GROWING and inputs_in_use:
        height = max(height, inputs_in_use + 1)
    return Box(module.x, module.y, width, height)


def arrange(boxes: Mapping[str, Box], edges: Sequence[topology.Edge]) -> dict[str, Box]:
    """Move the boxes so that signals run rightwards and each chain keeps to one row."""
    column_of = topology.columns(list(boxes), edges)
    sources = topology.neighbours(boxes, topology.reverse(edges))
    widths = [0] * (max(column_of.values(), default=0) + 1)
    for node, column in column_of.items():
        widths[column] = max(widths[column], boxes[node].width + 1)
    lefts = [0, *accumulate(widths)]
    free_rows = [0] * len(widths)
    placed: dict[str, Box] = {}
    for node, column in column_of.items():
        beside = (placed[source].y for source in sources[node] if source in placed)
        y = max(free_rows[column], next(beside, 0))
        placed[node] = boxes[node]._replace(x=lefts[column], y=y)
        free_rows[column] = y + boxes[node].height + 1
    return placed
