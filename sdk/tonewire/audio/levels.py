"""Unweighted levels: peak, RMS, the 10 ms envelope and clipping, overall and by section."""

from __future__ import annotations

import heapq
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tonewire.audio.blocks import (
    HOPS_PER_SECOND,
    Block,
    Floats,
    Indexes,
    Series,
    hop_edges,
    power_db,
)
from tonewire.system.kernels import helper, kernel
from tonewire_protocol.models.audio import AudioClippedSpan, AudioEnvelope

_SILENCE_DB = -90
_BINS_PER_DB = 10
_BINS = (_BINS_PER_DB * -_SILENCE_DB) * 2
_CLIP_GAP_HOPS = HOPS_PER_SECOND // 2
_SPANS_KEPT = 16


@dataclass
class Totals:
    """Sums over a stretch of time."""

    energy: float = 0.0
    samples: int = 0
    peak: float = 0.0
    clipped: int = 0

    def add(self, hops: Floats) -> None:
        energy, samples, _, clipped = hops.sum(axis=0)
        self.energy += float(energy)
        self.samples += int(samples)
        self.peak = float(hops[:, 2].max(initial=self.peak))
        self.clipped += int(clipped)

    @property
    def rms_dbfs(self) -> float | None:
        return power_db(self.energy / self.samples) if self.samples else None


class LevelMeter:
    """Add blocks, then `finish`. Its memory does not grow with the stream."""

    def __init__(
        self, rate_hz: int, channels: int, full_scale: float, spans: Sequence[tuple[float, float]]
    ) -> None:
        self._rate_hz, self._full_scale = rate_hz, full_scale
        # Only hops wholly inside a span count, so the next section's first kick stays out.
        self._span_hops = [whole_steps(*span, HOPS_PER_SECOND) for span in spans]
        self._open_hop = np.zeros(4)
        self._hop_count = 0
        self._sums = np.zeros(channels)
        self._tail = np.zeros((channels, 0), dtype=np.float32)
        self._histogram = np.zeros(_BINS, dtype=np.int64)
        self._loudest = (0.0, 0)
        self._sounding_hops: tuple[int, int] | None = None
        self._open_clip: tuple[int, int, int] | None = None
        self._worst_clips: list[tuple[int, int, int]] = []
        self.clipped_span_count = 0
        self.frames = 0
        self.whole = Totals()
        self.by_span = [Totals() for _ in spans]
        self.outline = Series(1 / HOPS_PER_SECOND, np.maximum)
        """The highest RMS, peak and count of clipped samples over time, for drawing."""

    def add(self, block: Block) -> None:
        edges = hop_edges(self.frames, block.shape[1], self._rate_hz)
        hops = np.zeros((len(edges) - 1, 4))
        hops[0] = self._open_hop
        _sum_hops(block, edges, self._full_scale, hops, self._sums)
        self.frames += block.shape[1]
        self._tail = np.hstack((self._tail, block[:, -self._rate_hz :]))[:, -self._rate_hz :]
        self._open_hop = hops[-1]
        if len(hops) > 1:
            self._take(hops[:-1])

    def finish(self) -> None:
        if self._open_hop[1]:
            self._take(self._open_hop[np.newaxis])
        self._close_clip()

    @property
    def tail_rms_dbfs(self) -> float | None:
        return power_db(np.square(self._tail, dtype=np.float64).mean()) if self.frames else None

    @property
    def dc_offset(self) -> float | None:
        furthest = float(self._sums[abs(self._sums).argmax()])
        return round(furthest / self.frames, 6) + 0.0 if self.frames else None

    @property
    def clipped_spans(self) -> list[AudioClippedSpan]:
        return [
            AudioClippedSpan(
                start_seconds=first / HOPS_PER_SECOND,
                end_seconds=self._end_of(last),
                samples=samples,
            )
            for samples, first, last in sorted(self._worst_clips, key=lambda clip: clip[1])
        ]

    @property
    def envelope(self) -> AudioEnvelope:
        below = self._histogram.cumsum()
        power, loudest_hop = self._loudest
        sounding = self._sounding_hops

        def percentile(share: float) -> float | None:
            index = int(np.searchsorted(below, share * below[-1]))
            return round(_SILENCE_DB + index / _BINS_PER_DB, 1) if sounding else None

        return AudioEnvelope(
            window_ms=1000 // HOPS_PER_SECOND,
            windows=self._hop_count,
            silent_windows=self._hop_count - int(below[-1]),
            max_dbfs=power_db(power),
            p95_dbfs=percentile(0.95),
            median_dbfs=percentile(0.5),
            p10_dbfs=percentile(0.1),
            loudest_seconds=loudest_hop / HOPS_PER_SECOND if power else None,
            first_sound_seconds=sounding[0] / HOPS_PER_SECOND if sounding else None,
            last_sound_seconds=self._end_of(sounding[1]) if sounding else None,
        )

    def _end_of(self, hop: int) -> float:
        return min((hop + 1) / HOPS_PER_SECOND, round(self.frames / self._rate_hz, 6))

    def _take(self, hops: Floats) -> None:
        offset = self._hop_count
        self._hop_count += len(hops)
        self.whole.add(hops)
        for (start, end), totals in zip(self._span_hops, self.by_span, strict=True):
            if start < self._hop_count and end > offset:
                totals.add(hops[max(start - offset, 0) : end - offset])

        power = hops[:, 0] / hops[:, 1]
        self.outline.extend(np.column_stack((np.sqrt(power), hops[:, 2:])))
        if power[loudest := int(power.argmax())] > self._loudest[0]:
            self._loudest = float(power[loudest]), offset + loudest
        if len(sounding := np.flatnonzero(power >= 10 ** (_SILENCE_DB / 10))):
            bins = np.rint((10 * np.log10(power[sounding]) - _SILENCE_DB) * _BINS_PER_DB)
            self._histogram += np.bincount(bins.clip(0, _BINS - 1).astype(int), minlength=_BINS)
            first = self._sounding_hops[0] if self._sounding_hops else offset + int(sounding[0])
            self._sounding_hops = first, offset + int(sounding[-1])

        if len(clipping := np.flatnonzero(hops[:, 3])):
            for run in np.split(clipping, np.flatnonzero(np.diff(clipping) > _CLIP_GAP_HOPS) + 1):
                self._note_clip(
                    int(hops[run, 3].sum()), offset + int(run[0]), offset + int(run[-1])
                )

    def _note_clip(self, samples: int, first: int, last: int) -> None:
        if self._open_clip and first - self._open_clip[2] <= _CLIP_GAP_HOPS:
            samples, first = samples + self._open_clip[0], self._open_clip[1]
        else:
            self._close_clip()
        self._open_clip = samples, first, last

    def _close_clip(self) -> None:
        if self._open_clip:
            self.clipped_span_count += 1
            self._worst_clips = heapq.nlargest(_SPANS_KEPT, [*self._worst_clips, self._open_clip])
            self._open_clip = None


def whole_steps(start_seconds: float, end_seconds: float, per_second: int) -> tuple[int, int]:
    """The range of steps on a grid that lie wholly inside a span."""
    return math.ceil(start_seconds * per_second - 1e-6), math.floor(end_seconds * per_second + 1e-6)


@kernel
def _sum_hops(block: Block, edges: Indexes, full_scale: float, hops: Floats, sums: Floats) -> None:
    """Each row of `hops` gains energy, a count of samples, a peak and a count of clipped ones."""
    for channel in range(len(block)):
        for hop in range(len(hops)):
            samples = block[channel, edges[hop] : edges[hop + 1]]
            energy = total = 0.0
            for frame in range(len(samples)):
                sample = np.float64(samples[frame])
                energy += sample * sample
                total += sample
            peak = _peak(samples)
            if peak >= np.float32(full_scale):
                clipped = 0
                for frame in range(len(samples)):
                    clipped += abs(samples[frame]) >= np.float32(full_scale)
                hops[hop, 3] += clipped
            hops[hop, 0] += energy
            hops[hop, 1] += len(samples)
            hops[hop, 2] = max(hops[hop, 2], peak)
            sums[channel] += total


@helper
def _peak(samples: NDArray[np.float32]) -> np.float32:
    # Magnitudes sort as their bits do, and an integer maximum vectorises where a float one cannot.
    bits = np.int32(0)
    for frame in range(len(samples)):
        bits = max(bits, np.float32(abs(samples[frame])).view(np.int32))
    return np.int32(bits).view(np.float32)
