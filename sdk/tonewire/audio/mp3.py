"""MP3 files that do not state their length.

libsndfile guesses it from the first frame's bit rate and stops there, which can drop half of a
variable-rate file without a word.
"""

from __future__ import annotations

import os
from typing import BinaryIO

_FAR_END = 1 << 36
_TRAILING_TAG_BYTES = 128


def states_length(file: BinaryIO) -> bool:
    """Whether the first frame, after any ID3 tags, is a Xing or Info header."""
    file.seek(0)
    while (start := file.read(10)).startswith(b"ID3"):
        file.seek(sum(byte << 7 * place for place, byte in enumerate(start[:5:-1])), os.SEEK_CUR)
    frame = file.read(2048)
    return b"Xing" in frame or b"Info" in frame


class Endless:
    """A file that claims to be enormous, so that the decoder goes on until the data ends."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._position = file, 0

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = offset + (0, self._position, _FAR_END)[whence]
        return self._position

    def read(self, size: int) -> bytes:
        # The decoder looks for a tag at the very end, and must find something to read.
        if self._position >= _FAR_END - _TRAILING_TAG_BYTES:
            data = bytes(size)
        else:
            self._file.seek(self._position)
            data = self._file.read(size)
        self._position += len(data)
        return data
