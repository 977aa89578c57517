"""When we last edited Bitwig's project. A file that was written after that is its save."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from tonewire_protocol.base import Model

if TYPE_CHECKING:
    from tonewire.system.store import Store

_KIND, _KEY = "unsaved since", "bitwig"
_CLOCK_SLACK_NS = 20_000_000
"""File times come from a coarser clock."""


class _Mark(Model):
    session: str
    time_ns: int


def note_edit(store: Store, session: str) -> None:
    store.put(_KIND, _KEY, _Mark(session=session, time_ns=time.time_ns()))


def is_after_an_edit(store: Store, session: str, written_ns: int) -> bool:
    mark = store.find(_KIND, _KEY, _Mark)
    return bool(mark and mark.session == session and written_ns + _CLOCK_SLACK_NS >= mark.time_ns)
