"""Samples, wavetables and presets, kept in the home under the digest of their bytes."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from pathlib import Path

from tonewire.system.files import reading, replace_file
from tonewire_protocol.errors import NotFoundError, UnreadableFileError

MAX_ASSET_BYTES = 256 * 2**20


def digest_of(content: bytes) -> str:
    """MD5, because Bitwig's files name each sample by it: one name serves in and out of them."""
    return hashlib.md5(content, usedforsecurity=False).hexdigest()


@dataclass(frozen=True)
class Assets:
    """A file is written once and never changes, so any number of processes may share these."""

    home: Path

    @property
    def folder(self) -> Path:
        return self.home / "assets"

    def __contains__(self, digest: str) -> bool:
        return (self.folder / digest).is_file()

    def keep(self, content: bytes) -> str:
        """Also mends a kept copy that has been damaged."""
        digest = digest_of(content)
        if digest not in self or self._bytes(digest) != content:
            replace_file(self.folder / digest, content)
        return digest

    def read(self, digest: str) -> bytes:
        mend = "Choose the sample or preset again, or restore that folder from a backup."
        if digest not in self:
            raise NotFoundError(f"{self.folder} lacks the kept file {digest}.", next_step=mend)
        content = self._bytes(digest)
        if digest_of(content) != digest:
            raise UnreadableFileError(f"{self.folder / digest} is damaged.", next_step=mend)
        return content

    def _bytes(self, digest: str) -> bytes:
        with reading(self.folder / digest):
            return (self.folder / digest).read_bytes()
