"""Seeded choices that are the same on every machine and in every Python version."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")

_MASK = 2**64 - 1


class Stream:
    """SplitMix64, started from a path of labels, so that one decision never disturbs another."""

    def __init__(self, *labels: int | str) -> None:
        path = "/".join(map(str, labels)).encode()
        self._state = int.from_bytes(hashlib.blake2b(path, digest_size=8).digest(), "big")

    def below(self, limit: int) -> int:
        self._state = value = (self._state + 0x9E3779B97F4A7C15) & _MASK
        value = ((value ^ value >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        value = ((value ^ value >> 27) * 0x94D049BB133111EB) & _MASK
        return (value ^ value >> 31) % limit

    def between(self, low: int, high: int) -> int:
        """Both ends are possible."""
        return low + self.below(high - low + 1)

    def fraction(self) -> float:
        """From 0 up to, but never reaching, 1."""
        return self.below(1024) / 1024

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]

    def dice(self, count: int) -> bytes:
        """Many values from 0 to 255 for the price of one draw."""
        return hashlib.shake_128(self.below(2**64).to_bytes(8, "big")).digest(count)
