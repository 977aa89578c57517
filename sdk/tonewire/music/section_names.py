"""Sections and phrases as the overview names them, in words that can be typed as a place."""

from collections import Counter
from collections.abc import Sequence
from typing import Protocol


class _Section(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


class SectionNames:
    def __init__(self, sections: Sequence[_Section]) -> None:
        bearers, seen = Counter(each.name for each in sections), Counter[str]()
        ids = {each.id for each in sections}
        self._names = {}
        for each in sections:
            seen[each.name] += 1
            if each.id.rstrip("-0123456789") == each.name:
                continue
            name = f"{each.name}-{seen[each.name]}" if bearers[each.name] > 1 else each.name
            # Typed as it is, such a name would mean the other section.
            self._names[each.id] = f"{name} ({each.id})" if name in ids else name

    def __call__(self, place_id: str) -> str:
        """`development` may be `drop`, and its second phrase then `drop.2`."""
        section_id, dot, number = place_id.partition(".")
        return self._names.get(section_id, section_id) + dot + number
