"""How long work reports on itself."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float, float, str], None]
"""Told how much is done, out of how much, and what is happening. It may raise to cancel."""


def ignore_progress(done: float, total: float, message: str) -> None:
    pass
