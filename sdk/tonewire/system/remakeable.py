"""Files in the home that can be made again, of which the oldest go when they pass a cap."""

import os
import re
import shutil
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

CAP_VARIABLE = "TONEWIRE_CAP_MB"
USUAL_CAP_MB = 1000

_DRAWN_NAME = re.compile(r"[^/]+-[0-9a-f]{6,8}\.(wav|flac|mp3|png)")
_OURS = {
    "renders": _DRAWN_NAME,
    "pictures": _DRAWN_NAME,
    "diagrams": re.compile(r"[^/]+/patch\.(svg|png)"),
    "takes": re.compile(r"[0-9a-f]{8}-[a-z]{5}/((take-\d+|now)\.\w+|listen\.html|round\.json)"),
    "pages": re.compile(r"[^/]+-[0-9a-f]{6}\.html"),
}
"""The paths that we give in each folder. Anything else there is the user's."""
# Live leaves one of these beside any audio that a Set has loaded.
_LIVE_ANALYSIS = ".asd"
# FAT keeps times to two seconds.
_CLOCK_SLACK_SECONDS = 2


class Entry(NamedTuple):
    """A file, or a folder with all that it holds."""

    path: Path
    byte_count: int
    changed_at: float
    names: tuple[str, ...]
    """Of its files, from its parent."""

    @classmethod
    def of(cls, path: Path) -> "Entry":
        """A link is not followed."""
        status = path.lstat()
        if not stat.S_ISDIR(status.st_mode):
            return cls(path, status.st_size, status.st_mtime, (path.name,))
        inside = list(entries(path))
        return cls(
            path,
            sum(each.byte_count for each in inside),
            max([status.st_mtime, *(each.changed_at for each in inside)]),
            tuple(f"{path.name}/{name}" for each in inside for name in each.names),
        )

    def remove(self) -> None:
        if self.path.is_dir() and not self.path.is_symlink():
            shutil.rmtree(self.path)
        else:
            self.path.unlink(missing_ok=True)


def entries(folder: Path) -> Iterator[Entry]:
    """Another process may be removing them meanwhile."""
    with suppress(OSError):
        for path in sorted(folder.iterdir()):
            with suppress(OSError):
                yield Entry.of(path)


def cap_bytes() -> int:
    stated = os.environ.get(CAP_VARIABLE, "").strip()
    return (int(stated) if stated.isdecimal() else USUAL_CAP_MB) * 10**6


def remakeable(home: Path) -> list[Entry]:
    """The oldest first."""
    found = []
    for area, ours in _OURS.items():
        # A link may lead to a folder of the user's.
        listed = [] if (home / area).is_symlink() else list(entries(home / area))
        names = {name for each in listed for name in each.names}
        found += [
            entry
            for entry in listed
            if not entry.path.name.startswith(".")
            and all(ours.fullmatch(e) and e + _LIVE_ANALYSIS not in names for e in entry.names)
        ]
    return sorted(found, key=lambda each: each.changed_at)


def keep_under_cap(home: Path, since: float) -> None:
    """What was written `since` then stays, as its path is about to be handed out."""
    if not any(_changed_at(home / area) >= since - _CLOCK_SLACK_SECONDS for area in _OURS):
        return
    found = remakeable(home)
    excess_bytes = sum(each.byte_count for each in found) - cap_bytes()
    for entry in found:
        if excess_bytes <= 0 or entry.changed_at >= since - _CLOCK_SLACK_SECONDS:
            return
        with suppress(OSError):
            entry.remove()
            excess_bytes -= entry.byte_count


def _changed_at(folder: Path) -> float:
    try:
        return folder.stat().st_mtime
    except OSError:
        return 0
