"""Hidden folders for unfinished files. One that a killed process left is cleared by the next."""

import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PREFIX = ".partial-"
_LOCK_NAME = ".tonewire-lock"
_UNFINISHED_FILE = re.compile(r"\.partial-[0-9a-f]{12}(\.\w+)?")
_ABANDONED_AFTER_SECONDS = 60 * 60


@contextmanager
def scratch_folder(parent: Path, name: str) -> Iterator[Path]:
    """Only one process at a time has this name; any other gets `FileExistsError`."""
    folder = parent / f"{PREFIX}{name}"
    folder.mkdir()
    try:
        with (folder / _LOCK_NAME).open("xb", buffering=0) as lock:
            # An empty lock file means "not locked yet", or a drive that has no locks.
            if _lock(lock.fileno()):
                lock.write(b"Tonewire is writing here.\n")
            try:
                yield folder
            finally:
                # Once it is unlocked, nobody else must take the folder for abandoned.
                with suppress(OSError):
                    lock.truncate(0)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def clear_abandoned(parent: Path) -> None:
    """Remove what is provably ours, and is no longer being written."""
    with suppress(OSError):
        for path in parent.glob(f"{PREFIX}*"):
            with suppress(OSError):
                _clear_if_abandoned(path)


def _clear_if_abandoned(path: Path) -> None:
    lock_path = path / _LOCK_NAME
    if path.is_symlink():
        return
    if lock_path.is_file() and lock_path.stat().st_size:
        if sys.platform == "win32":
            # Windows refuses this while the owner has the file open.
            lock_path.unlink()
            shutil.rmtree(path)
            return
        with lock_path.open("r+b") as lock:
            if _lock(lock.fileno()) and os.path.samestat(os.fstat(lock.fileno()), lock_path.stat()):
                shutil.rmtree(path)
    elif all(map(_is_old_scrap, (path, *path.rglob("*")))):
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def _is_old_scrap(path: Path) -> bool:
    is_scrap = path.is_dir() or path.name == _LOCK_NAME or _UNFINISHED_FILE.fullmatch(path.name)
    return bool(is_scrap) and time.time() - path.lstat().st_mtime > _ABANDONED_AFTER_SECONDS


def _lock(descriptor: int) -> bool:
    """The system releases it however the process ends."""
    if sys.platform == "win32":
        return True
    import fcntl

    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return False
    return True
