"""Searching and paging the lists that a host gives."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypedDict, TypeVar

from tonewire_protocol.models.project import Paging

Item = TypeVar("Item")


class PageFields(TypedDict):
    total: int
    next_offset: int | None


def matching(items: Iterable[Item], words: str, text_of: Callable[[Item], str]) -> list[Item]:
    """The items whose text has every word, whatever its case."""
    wanted = words.casefold().split()
    return [item for item in items if all(word in text_of(item).casefold() for word in wanted)]


def page(items: Sequence[Item], paging: Paging) -> tuple[list[Item], PageFields]:
    end = paging.offset + paging.limit
    next_offset = end if end < len(items) else None
    return list(items[paging.offset : end]), PageFields(total=len(items), next_offset=next_offset)
