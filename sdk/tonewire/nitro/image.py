"""Bitwig's archive of DSP modules, read within fixed limits."""

from __future__ import annotations

import hashlib
import io
import struct
import zipfile
import zlib
from pathlib import Path

from tonewire.nitro.envelope import failure
from tonewire.system.files import read_limited
from tonewire_protocol.errors import LimitExceededError, UnreadableFileError
from tonewire_protocol.models.nitro import NitroImageFingerprint

_MAX_IMAGE_BYTES = 64 * 2**20
_MAX_DIRECTORY_BYTES = 4 * 2**20
_MAX_MODULE_BYTES = 2 * 2**20
_END_RECORD = struct.Struct("<4s4H2LH")
_ZIP64_LOCATOR_BYTES = 20
_ZIP64_FIELD = 1
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, struct.error)


def is_module_name(name: str) -> bool:
    """A relative path to a module that could not be taken for anything else."""
    return (
        name.endswith(".nitrobin")
        and name.isprintable()
        and not {"\\", ":"} & set(name)
        and not {"", ".", ".."} & set(name.split("/"))
    )


class Image:
    """One reading of the file, so the fingerprint describes the bytes that modules come from."""

    def __init__(self, path: Path) -> None:
        try:
            data = read_limited(path, _MAX_IMAGE_BYTES)
        except LimitExceededError as fault:
            raise failure("resource_limit", fault.message) from None
        except UnreadableFileError as fault:
            raise failure("incompatible_image", fault.message) from None
        try:
            _check_end_record(path, data)
            self._archive = zipfile.ZipFile(io.BytesIO(data))
            self.modules = _modules(self._archive)
        except _ZIP_FAULTS as fault:
            raise failure("incompatible_image", f"{path} is not a Nitro image: {fault}") from None
        self.fingerprint = NitroImageFingerprint(
            path=path,
            sha256=hashlib.sha256(data).hexdigest(),
            size_bytes=len(data),
            module_count=len(self.modules),
        )

    def payload(self, name: str) -> bytes:
        """A module's bytes, inflated but still encrypted."""
        if (member := self.modules.get(name)) is None:
            raise failure("unknown_module", f"The image has no module named {name!r}")
        if max(member.file_size, member.compress_size) > _MAX_MODULE_BYTES:
            raise failure("resource_limit", f"{name} is larger than {_MAX_MODULE_BYTES:,} bytes")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise failure("incompatible_image", f"{name} is neither stored nor deflated")
        try:
            with self._archive.open(member) as stream:
                # A read without a size would inflate all that a false header hides.
                return stream.read(member.file_size + 1)
        except _ZIP_FAULTS:
            raise failure(
                "incompatible_image", f"{name} is damaged or locked in the image"
            ) from None


def _check_end_record(path: Path, data: bytes) -> None:
    """zipfile would read a directory of any size, and accepts ZIP64."""
    start = data.rfind(b"PK\5\6", -(_END_RECORD.size + 0xFFFF))
    if start < 0 or start + _END_RECORD.size > len(data):
        raise ValueError("it is cut off, or is not a ZIP file")
    _, disk, first_disk, here, members, size, offset, _ = _END_RECORD.unpack_from(data, start)
    locator = data[max(start - _ZIP64_LOCATOR_BYTES, 0) : start]
    if locator.startswith(b"PK\6\7") or 0xFFFFFFFF in (size, offset):
        raise ValueError("it uses ZIP64")
    if disk or first_disk or here != members:
        raise ValueError("it spans several disks")
    if size > _MAX_DIRECTORY_BYTES:
        raise failure(
            "resource_limit", f"The directory of {path} exceeds {_MAX_DIRECTORY_BYTES:,} bytes"
        )


def _modules(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    modules: dict[str, zipfile.ZipInfo] = {}
    for member in sorted(archive.infolist(), key=lambda member: member.orig_filename):
        position = 0
        while position + 4 <= len(member.extra):
            field, size = struct.unpack_from("<2H", member.extra, position)
            if field == _ZIP64_FIELD:
                raise ValueError("it uses ZIP64")
            position += 4 + size
        if member.volume:
            raise ValueError("it spans several disks")
        if member.orig_filename in modules:
            raise ValueError(f"it has two modules named {member.orig_filename!r}")
        if is_module_name(member.orig_filename):
            modules[member.orig_filename] = member
    if not modules:
        raise ValueError("it holds no .nitrobin modules")
    return modules
