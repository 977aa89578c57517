"""What the meters share: the shape of a block, the 10 ms grid and decibels."""

from __future__ import annotations

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Block: TypeAlias = NDArray[np.float32]
"""Samples shaped (channels, frames), with full scale at 1."""
Floats: TypeAlias = NDArray[np.float64]
Indexes: TypeAlias = NDArray[np.int64]

HOPS_PER_SECOND = 100


def as_block(samples: NDArray[np.floating], channels: int) -> Block:
    """Give kernels the layout that they rely on, copying only when it differs."""
    if samples.ndim != 2 or len(samples) != channels:
        raise ValueError(f"expected a block shaped ({channels}, frames), not {samples.shape}")
    return np.ascontiguousarray(samples, dtype=np.float32)


def hop_edges(first_frame: int, frames: int, rate_hz: int) -> Indexes:
    """Cut a block where 10 ms hops end, counting from the start of the stream.

    The first piece completes the hop that the previous block left open. The last piece, which may
    be empty, stays open. Hops differ by a frame when the rate is not a multiple of 100.
    """
    first = first_frame * HOPS_PER_SECOND // rate_hz
    last = (first_frame + frames) * HOPS_PER_SECOND // rate_hz
    edges = (
        -(np.arange(first, last + 2, dtype=np.int64) * -rate_hz // HOPS_PER_SECOND) - first_frame
    )
    edges[0], edges[-1] = 0, frames
    return edges


def power_db(power: float) -> float | None:
    """Decibels to a thousandth, or None for silence."""
    return round(10 * math.log10(power), 3) + 0.0 if 0 < power < math.inf else None


def amplitude_db(amplitude: float) -> float | None:
    return power_db(float(amplitude) ** 2)


def difference(first: float | None, second: float | None) -> float | None:
    """`first` less `second`, when both are defined."""
    return None if first is None or second is None else round(first - second, 3) + 0.0
