"""What the readers of Live Sets and DAWprojects share as they make a result's rows."""

import math
from collections.abc import Iterable
from typing import Any

from tonewire.formats.clip_passes import EDGE_BEATS, FAR_BEATS
from tonewire.system.wording import listing

MAX_ITEMS = 1_000_000
MAX_DEPTH = 64

Row = dict[str, Any]

_NAMED_PLACES = 8


class LimitError(Exception):
    def __init__(
        self, cause: str = f"it has more than {MAX_ITEMS:,} notes, points, clips and devices"
    ) -> None:
        super().__init__(cause)


class Ledger:
    """How much has been read, and what has had to be left out."""

    def __init__(self) -> None:
        self.place = ""
        """The track that is being read."""
        self._count = 0
        self._lacks: dict[tuple[str, str], dict[str, None]] = {}

    def count(self, items: int) -> None:
        self._count += items
        if self._count > MAX_ITEMS:
            raise LimitError

    def lack(self, what: str, reason: str) -> None:
        self._lacks.setdefault((what[:256], reason), {})[self.place[:256]] = None

    def unavailable(self) -> list[Row]:
        rows = []
        for (what, reason), places in self._lacks.items():
            names = [name for name in places if name]
            where = f" of {listing(names, _NAMED_PLACES)}" * bool(names)
            rows.append({"what": what + where, "reason": reason})
        return rows


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise LimitError(f"it nests tracks, racks or clips more than {MAX_DEPTH} deep")


def decibels(gain: float, silent_gain: float = 0) -> float | None:
    return round(20 * math.log10(gain), 6) if gain > silent_gain else None


def midi_lane(control: str, minimum: float, maximum: float) -> Row:
    """`control` is `bend`, `pressure` or such as `cc/64`."""
    return {
        "owner": "MIDI",
        "parameter": control.replace("cc/", "Controller ").capitalize(),
        "target": f"midi:{control}",
        "minimum": minimum,
        "maximum": maximum,
    }


def audio_rows(
    files: Iterable[str], warps: Iterable[tuple[float, float]], **more: object
) -> list[Row]:
    """A clip's `audio`, or none if it has no file or no two usable pairs of beats and seconds."""
    rows: list[Row] = []
    for beats, seconds in sorted(warps):
        is_later = not rows or beats > rows[-1]["time_beats"] + EDGE_BEATS
        if is_later and abs(beats) + abs(seconds) < FAR_BEATS:
            rows.append({"time_beats": beats, "file_seconds": seconds})
    names = [*dict.fromkeys(filter(None, files))]
    stated = {name: value for name, value in more.items() if value}
    return [{"files": names, "warps": rows, **stated}] if names and len(rows) > 1 else []
