"""Wavetables, as Surge's `.wt` or as a WAV file of cycles."""

from __future__ import annotations

import io
import re
import struct

import numpy as np
import soundfile
from numpy.typing import NDArray

_MAX_BYTES = 8 * 2**20
_INTEGERS, _FULL_RANGE = 4, 8
_USUAL_CYCLE_SAMPLES = 2048


def wavetable_cycles(content: bytes) -> NDArray[np.float32]:
    """A row for each cycle. Raises ValueError with a reason that can follow "which"."""
    try:
        return _cycles(content)
    except (ValueError, RuntimeError, struct.error):
        raise ValueError("is damaged, or is not a wavetable") from None


def _cycles(content: bytes) -> NDArray[np.float32]:
    if len(content) > _MAX_BYTES:
        raise ValueError("too large for a wavetable")
    if content.startswith(b"vawt"):
        size, count, flags = struct.unpack_from("<IHH", content, 4)
        kind, full_scale = "<f4", 1
        if flags & _INTEGERS:
            kind, full_scale = "<i2", 2**15 if flags & _FULL_RANGE else 2**14
        samples = np.frombuffer(content, kind, size * count, offset=12) / full_scale
    else:
        with soundfile.SoundFile(io.BytesIO(content)) as sound:
            samples = sound.read(_MAX_BYTES // sound.channels, always_2d=True)[:, 0]
        stated = re.search(rb"clm .{4}<!>(\d{1,5})", content[:256], re.DOTALL)
        size = int(stated[1]) if stated else min(_USUAL_CYCLE_SAMPLES, len(samples))
    if not len(samples) or not np.isfinite(samples).all():
        raise ValueError("no cycles")
    return np.asarray(samples, np.float32).reshape(-1, size)
