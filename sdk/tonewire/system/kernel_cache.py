"""Compiled kernels on disk. Without a usable folder each process compiles, which is only slower."""

import functools
import hashlib
import os
from contextlib import suppress
from pathlib import Path

MAX_FILES = 2000
"""Room for about fifteen installations, in some 12 MB. Beyond it the oldest files go."""
_DIGEST_BYTES = 32
# The standard tag by which backup programs know a cache.
_BACKUP_EXEMPTION = b"Signature: 8a477f597d28d172789f06886806bc55"


def read(name: str) -> bytes | None:
    """Loading a damaged or half-written object would crash, so each starts with its digest."""
    with suppress(OSError):
        stored = (_folder() / name).read_bytes()
        digest, code = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
        if hashlib.sha256(code).digest() == digest:
            return code
    return None


def write(name: str, code: bytes) -> None:
    with suppress(OSError):
        folder = _made_folder()
        (folder / name).write_bytes(hashlib.sha256(code).digest() + code)
        _prune_once(folder)


def obstacle() -> str | None:
    """Why nothing can be kept, if so."""
    try:
        (_made_folder() / "CACHEDIR.TAG").write_bytes(_BACKUP_EXEMPTION)
    except OSError as fault:
        return f"they cannot be kept: {fault}; set XDG_CACHE_HOME to a writable folder"
    return None


def _folder() -> Path:
    try:
        parent = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    except RuntimeError:
        raise OSError("there is no home folder") from None
    return parent / "tonewire" / "kernels"


def _made_folder() -> Path:
    folder = _folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


@functools.cache
def _prune_once(folder: Path) -> None:
    """Every upgrade of Tonewire or numba leaves a set of kernels that nothing loads again."""
    with os.scandir(folder) as entries:
        newest_first = sorted(entries, key=lambda entry: entry.stat().st_mtime, reverse=True)
    for entry in newest_first[MAX_FILES:]:
        Path(entry).unlink(missing_ok=True)
