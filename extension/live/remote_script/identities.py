"""Ids for Live's objects, which have none that last."""

from __future__ import annotations

import itertools
import os
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from collections.abc import Iterable

    from Live.LomObject import LomObject

    Found = TypeVar("Found", bound=LomObject)

_FIRST_SWEEP = 4096


def exists(item: object) -> bool:
    """A deleted object is not None, but compares equal to it."""
    return item != None  # noqa: E711


class Identities:
    """Numbers each object when it is first seen. No number is given twice."""

    def __init__(self) -> None:
        # Starting anywhere keeps an id from an earlier session from naming something in this one.
        self._numbers = itertools.count(int.from_bytes(os.urandom(3), "big") + 1)
        self._known: dict[int, tuple[LomObject, str]] = {}
        self._by_id: dict[str, LomObject] = {}
        self._sweep_at = _FIRST_SWEEP

    def of(self, item: LomObject) -> str:
        known = self._known.get(item._live_ptr)
        # Live may build a new object at the address of a deleted one.
        if known is not None and exists(known[0]):
            return known[1]
        return self.assign(item, self.reserve())

    def find(self, wanted_id: object, among: Iterable[Found]) -> Found | None:
        return next((item for item in among if self.of(item) == wanted_id), None)

    def named(self, wanted_id: str) -> LomObject | None:
        """Of any kind, and anywhere in the Set."""
        item = self._by_id.get(wanted_id)
        return item if item is not None and exists(item) and self.of(item) == wanted_id else None

    def reserve(self) -> str:
        """An id for something that Live has yet to make."""
        return str(next(self._numbers))

    def assign(self, item: LomObject, reserved_id: str) -> str:
        if len(self._known) >= self._sweep_at:
            self._known = {key: known for key, known in self._known.items() if exists(known[0])}
            self._by_id = {known_id: each for each, known_id in self._known.values()}
            self._sweep_at = _FIRST_SWEEP + 2 * len(self._known)
        self._known[item._live_ptr] = (item, reserved_id)
        self._by_id[reserved_id] = item
        return reserved_id
