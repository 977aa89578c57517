"""The facts in a WAV or RF64 header that libsndfile does not pass on."""

from __future__ import annotations

from dataclasses import dataclass
from typing import BinaryIO

_UNKNOWN_SIZES = (0xFFFFFFFF, 0x7FFFFFFF, 0x7FFFF000)
"""What recorders write when they stream to a pipe and cannot go back."""
_EXTENSIBLE = 0xFFFE


@dataclass(frozen=True)
class WaveHeader:
    data_offset: int
    data_bytes: int | None
    """The size that the header promises, if it promises one."""
    frame_bytes: int
    channel_mask: int


def read_wave_header(file: BinaryIO) -> WaveHeader | None:
    """None for anything but a little-endian WAV or RF64 file with a data chunk."""
    start = file.read(12)
    if start[:4] not in (b"RIFF", b"RF64") or start[8:] != b"WAVE":
        return None
    long_size, frame_bytes, mask = None, 0, 0
    while len(chunk := file.read(8)) == 8 and any(chunk):
        name, size, offset = chunk[:4], _number(chunk[4:]), file.tell()
        if name == b"data":
            declared = long_size if size in _UNKNOWN_SIZES else size
            return WaveHeader(offset, declared, frame_bytes, mask)
        body = file.read(min(size, 24))
        if name == b"ds64":
            long_size = _number(body[8:16])
        elif name == b"fmt ":
            frame_bytes = _number(body[12:14])
            mask = _number(body[20:24]) if _number(body[:2]) == _EXTENSIBLE else 0
        file.seek(offset + size + size % 2)
    return None


def _number(data: bytes) -> int:
    return int.from_bytes(data, "little")
