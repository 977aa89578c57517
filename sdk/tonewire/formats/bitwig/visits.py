"""Keep the work of reading in step with a file's size.

An object can be mentioned any number of times, so a small file could describe an enormous project.
"""

from __future__ import annotations

from tonewire.formats.bitwig.decoder import MAX_OBJECTS, LimitError
from tonewire.formats.bitwig.ids import Class
from tonewire.formats.bitwig.nodes import MalformedError, Node

FILE_CLASSES = (Class.SHARED_FILE, Class.OWNED_FILE)


class Visits:
    """What one reading of a file has met."""

    def __init__(self) -> None:
        self.seen: set[Node] = set()
        self._searched = 0

    def once(self, node: Node) -> Node:
        """For an object that real files never share."""
        if node in self.seen:
            raise MalformedError(f"an object of class {node.class_id:x} is used in two places")
        self.seen.add(node)
        return node

    def spend(self, objects: int) -> None:
        """For objects that may be shared, and so be met again and again."""
        self._searched += objects
        if self._searched > MAX_OBJECTS:
            raise LimitError(f"it refers to its samples and curves more than {MAX_OBJECTS:,} times")

    def files_under(self, start: Node) -> list[Node]:
        """The samples and wavetables that an object uses. Real files do share these."""
        found: dict[Node, None] = {}
        pending = [start]
        while pending:
            if (node := pending.pop()) not in found:
                found[node] = None
                held = [] if node.class_id in FILE_CLASSES else list(node.held())
                pending += reversed(held)
                self.spend(len(held) + len(node.fields))
        return [node for node in found if node.class_id in FILE_CLASSES]
