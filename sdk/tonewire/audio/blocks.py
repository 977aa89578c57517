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


class Series:
    """Rows of values over time, in bounded memory: when it fills, neighbouring rows merge."""

    def __init__(self, row_seconds: float, merge: np.ufunc, max_rows: int = 4096) -> None:
        self.row_seconds = row_seconds
        self._merge, self._max_rows = merge, max_rows
        self._inputs_per_row = 1
        self._inputs = 0
        self._rows: Floats = np.zeros((0, 0))

    def extend(self, values: Floats) -> None:
        """Append rows of values that are not negative."""
        if not self._inputs:
            self._rows = np.zeros((self._max_rows, values.shape[1]))
        while self._inputs + len(values) > self._max_rows * self._inputs_per_row:
            half = self._max_rows // 2
            self._rows[:half] = self._merge(self._rows[::2], self._rows[1::2])
            self._rows[half:] = 0
            self._inputs_per_row *= 2
            self.row_seconds *= 2
        first, used = divmod(self._inputs, self._inputs_per_row)
        starts = np.arange(-used, len(values), self._inputs_per_row).clip(0)
        target = self._rows[first : first + len(starts)]
        self._merge(target, self._merge.reduceat(values, starts), out=target)
        self._inputs += len(values)

    @property
    def rows(self) -> Floats:
        return self._rows[: -(self._inputs // -self._inputs_per_row)]


def sum_between(rows: Floats, edges: Floats) -> Floats:
    """Sum `rows` between fractional row positions, taking each row as spread evenly."""
    totals = np.vstack((np.zeros(rows.shape[1]), rows.cumsum(axis=0)))
    edges = edges.clip(0, len(rows))
    whole = np.minimum(edges.astype(int), len(rows) - 1)
    reached = totals[whole] + rows[whole] * (edges - whole)[:, np.newaxis]
    return np.asarray(np.diff(reached, axis=0).clip(0))
