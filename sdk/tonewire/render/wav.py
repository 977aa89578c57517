"""Stereo WAV files whose length is known before their samples are."""

import struct
from typing import Literal

from tonewire.render.dsp.lanes import RATE_HZ

Encoding = Literal["pcm_24", "float_32"]
FRAME_BYTES: dict[Encoding, int] = {"pcm_24": 6, "float_32": 8}


def header(frames: int, encoding: Encoding) -> bytes:
    frame_bytes, is_float = FRAME_BYTES[encoding], encoding == "float_32"
    layout = (3 if is_float else 1, 2, RATE_HZ, RATE_HZ * frame_bytes, frame_bytes, frame_bytes * 4)
    form = struct.pack("<HHIIHH", *layout) + bytes(2 * is_float)
    chunks = b"fmt " + struct.pack("<I", len(form)) + form
    if is_float:
        chunks += b"fact" + struct.pack("<II", 4, frames)
    chunks += b"data" + struct.pack("<I", frames * frame_bytes)
    return b"RIFF" + struct.pack("<I", 4 + len(chunks) + frames * frame_bytes) + b"WAVE" + chunks
