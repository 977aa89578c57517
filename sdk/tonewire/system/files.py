"""Reading with a limit, and publishing files whole or not at all without overwriting."""

import itertools
import os
import re
import secrets
import shutil
import stat
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tonewire_protocol.errors import (
    InvalidValueError,
    LimitExceededError,
    UnreadableFileError,
    UnwritableFileError,
)

DEFAULT_HOME = Path("~/.tonewire")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", re.IGNORECASE)
# Virus scanners, the search index and OneDrive hold a new file for a moment, which on Windows
# stops it and its folder from being renamed.
_BUSY_WAITS_SECONDS = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 1, 2) if os.name == "nt" else ()


class NewFolder(NamedTuple):
    staging: Path
    """Write here."""
    final: Path
    """Where those files will be once the block ends."""


def home_folder() -> Path:
    """Where Tonewire keeps its own state."""
    return Path(os.environ.get("TONEWIRE_HOME") or DEFAULT_HOME).expanduser().absolute()


def safe_name(text: str, max_characters: int = 48) -> str:
    """Text as a file name that is valid on every system, keeping letters of any script."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", text))
    name = "-".join(words)[:max_characters].strip("-") or "untitled"
    return f"{name}_" if _WINDOWS_DEVICE.fullmatch(name) else name


def require_suffix(path: Path, suffix: str, argument: str) -> None:
    if path.suffix.lower() != suffix:
        raise InvalidValueError(f"{path.name} must end in {suffix}", fields=[argument])


@contextmanager
def reading(path: Path) -> Iterator[os.stat_result]:
    """Check that `path` is an ordinary file, and name it if the block fails to read it."""
    try:
        status = path.stat()
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "not an ordinary file"
            raise UnreadableFileError(f"Cannot read {path}: it is {kind}")
        yield status
    except OSError as fault:
        raise UnreadableFileError(f"Cannot read {path}: {fault.strerror or fault}") from fault


def read_limited(path: Path, max_bytes: int) -> bytes:
    with reading(path) as status:
        if status.st_size > max_bytes:
            raise LimitExceededError(
                f"{path} has {status.st_size:,} bytes; the limit is {max_bytes:,}"
            )
        return path.read_bytes()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Name `path` if the block fails to write."""
    try:
        yield
    except OSError as fault:
        cause = "a file of that name exists" if isinstance(fault, FileExistsError) else None
        raise UnwritableFileError(
            f"Cannot write {path}: {cause or fault.strerror or fault}"
        ) from fault


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Yield a scratch path with the same suffix; it becomes `path` if the block succeeds."""
    staging = path.parent / f".partial-{secrets.token_hex(6)}{path.suffix}"
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(path):
            raise FileExistsError
        staging.touch(exist_ok=False)
        try:
            yield staging
            # Only Windows refuses to rename onto a file. Elsewhere, claiming the name first
            # works on drives without hard links, such as exFAT.
            if os.name != "nt":
                path.touch(exist_ok=False)
            _when_free(staging.rename, path)
        finally:
            _discard(staging)


def replace_file(path: Path, content: bytes) -> None:
    """Put new content in a file of our own, so that a reader sees the old or the new, whole."""
    # No suffix, since a DAW may be watching the folder for files of its kind.
    staging = path.with_name(f".partial-{secrets.token_hex(6)}")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            staging.write_bytes(content)
            _when_free(staging.replace, path)
        finally:
            _discard(staging)


@contextmanager
def new_folder(parent: Path, name: str) -> Iterator[NewFolder]:
    """Make `name`, or else `name-2` and so on, under `parent`. It appears only on success."""
    with writing(parent):
        parent.mkdir(parents=True, exist_ok=True)
        folder = _claim_folder(parent, name)
        try:
            yield folder
            _when_free(folder.staging.rename, folder.final)
        except BaseException:
            shutil.rmtree(folder.staging, ignore_errors=True)
            raise


def _claim_folder(parent: Path, name: str) -> NewFolder:
    """The staging folder is the claim: it is named after the final one, and then becomes it."""
    for number in itertools.count(1):
        final = parent / (name if number == 1 else f"{name}-{number}")
        staging = parent / f".partial-{final.name}"
        if os.path.lexists(final):
            continue
        with suppress(FileExistsError):
            staging.mkdir(mode=0o700)
            if not os.path.lexists(final):
                break
            staging.rmdir()
    return NewFolder(staging, final)


def _when_free(rename: Callable[[Path], Path], target: Path) -> Path:
    for seconds in _BUSY_WAITS_SECONDS:
        with suppress(PermissionError):
            return rename(target)
        time.sleep(seconds)
    return rename(target)


def _discard(staging: Path) -> None:
    """A failure to tidy up must not hide the reason for it."""
    with suppress(OSError):
        staging.unlink()
