"""The header in which an MP3 file states its length.

Without one, libsndfile guesses it from the first frame's bit rate and stops there, which can drop
half of a variable-rate file without a word.
"""

from __future__ import annotations

import os
from typing import BinaryIO

_FAR_END = 1 << 36
_TRAILING_TAG_BYTES = 128
# In the LAME tag: from the word Info to the padding, and from there to its CRC-16.
_PADDING_OFFSET, _CHECKSUM_OFFSET = 141, 13


def states_length(file: BinaryIO) -> bool:
    """Whether the first frame, after any ID3 tags, is a Xing or Info header."""
    frame = _first_frame(file)
    return b"Xing" in frame or b"Info" in frame


def add_padding(file: BinaryIO, start_frames: int, end_frames: int) -> None:
    """Have players skip this many more frames at each end of a file that we have encoded."""
    header = bytearray(_first_frame(file))
    file.seek(-len(header), os.SEEK_CUR)
    at = header.index(b"Info") + _PADDING_OFFSET
    # The delay and the padding have twelve bits each.
    both = int.from_bytes(header[at : at + 3]) + (start_frames << 12 | end_frames)
    header[at : at + 3] = both.to_bytes(3)
    checksum, end = 0, at + _CHECKSUM_OFFSET
    for byte in header[:end]:
        checksum ^= byte
        for _ in range(8):
            checksum = checksum >> 1 ^ 0xA001 * (checksum & 1)
    file.write(header[:end] + checksum.to_bytes(2))


def _first_frame(file: BinaryIO) -> bytes:
    """And some of what follows it."""
    file.seek(0)
    while (start := file.read(10)).startswith(b"ID3"):
        file.seek(sum(byte << 7 * place for place, byte in enumerate(start[:5:-1])), os.SEEK_CUR)
    return start + file.read(2048)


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
