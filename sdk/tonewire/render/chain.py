"""Run a strip's effects in order, and only where there is something to hear."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from tonewire.music.score import EffectParameter, Score, Strip, Track
from tonewire.render.dsp import bus
from tonewire.render.dsp.lanes import Memory
from tonewire.render.effects import PROCESSORS
from tonewire.render.effects.processor import Dials, Lag, Rows, Socket
from tonewire.render.sidechain import Sidechain
from tonewire.render.timeline import Polyline, hops_of

if TYPE_CHECKING:
    from tonewire_protocol.models.effects import Effect

_CELL_FRAMES = 1 << 13
"""How finely silence and automation are told from the rest."""
_STRETCH_FRAMES = 1 << 19


class _Slot:
    """An effect, and its blend with the dry sound."""

    def __init__(self, effect: Effect, socket: Socket) -> None:
        curves = {
            name: Polyline.of(socket.score, lane)
            for name, lane in socket.lanes.items()
            if name in type(effect).model_fields
        }
        still = {name: each.values[0] for name, each in curves.items() if not np.ptp(each.values)}
        effect = effect.model_copy(update=still)
        self.song = Dials.throughout(effect, {n: c for n, c in curves.items() if n not in still})
        self.processor = PROCESSORS[effect.kind](effect, self.song, socket)
        self._dry_lag = Lag(self.processor.latency_frames)

    def run(self, rows: Rows, frames: range) -> None:
        now = self.song.at(hops_of(frames))
        if self.song.stays("mix", 1):
            self.processor.run(rows, now)
            return
        # It is started early, so that it has settled by the time that it is heard.
        soon = self.song.at(np.array([frames.start, frames.stop + self.processor.tail_frames]))
        share = soon["mix"]
        if self.processor.sleeps and isinstance(share, float) and not share:
            self._dry_lag(rows)
            return
        dry = [row.copy() for row in rows]
        self._dry_lag(dry)
        self.processor.run(rows, now)
        shares = now.curves(now["mix"], 1 - now["mix"])
        for wet_row, dry_row in zip(rows, dry, strict=True):
            bus.combine(wet_row, dry_row, shares, 0)


class Chain:
    def __init__(self, score: Score, strip: Strip, keys: dict[str, Sidechain]) -> None:
        """The parts that its compressors listen to are added to `keys`."""
        self._slots, notes = [], None
        if isinstance(strip, Track) and (not strip.patch or strip.patch.values.get("NOTE_THRU", 1)):
            notes = strip.notes
        for effect in strip.effects:
            lanes = {
                lane.target.name: lane
                for lane in strip.lanes
                if isinstance(lane.target, EffectParameter)
                and lane.target.effect_id == effect.id
                and len(lane.ticks)
            }
            if effect.enabled and (effect.mix or "mix" in lanes):
                self._slots.append(_Slot(effect, Socket(score, keys, lanes, notes)))
        self._curves = [curve for slot in self._slots for curve in slot.song.lanes.values()]
        processors = [slot.processor for slot in self._slots]
        self.widens = any(each.widens for each in processors)
        self.latency_frames = sum(each.latency_frames for each in processors)
        self.tail_frames = int(sum(each.tail_frames for each in processors)) + self.latency_frames
        self.approximations = [note for each in processors for note in each.approximations]
        self._awake_until = -np.inf if all(each.sleeps for each in processors) else np.inf

    def rings_at(self, frame: int) -> bool:
        """Whether it may sound from here on without being given anything."""
        return frame < self._awake_until

    def process(self, rows: Rows, frames: range, spare: Memory | None = None) -> Rows:
        """Work in place on what follows the last frames; the result is late by the latency.

        One row needs a `spare` as long, in case it becomes two.
        """
        if not self._slots:
            return rows
        result = list(rows)
        if self.widens and len(rows) == 1:
            assert spare is not None
            result.append(spare)
        for begin, end, is_awake in self._stretches(rows, frames):
            part, first = [row[begin:end] for row in rows], frames.start + begin
            for slot in self._slots if is_awake else ():
                if slot.processor.widens and len(part) == 1:
                    part.append(result[1][begin:end])
                    part[1][:] = part[0]
                slot.run(part, range(first, first + end - begin))
                first -= slot.processor.latency_frames
            if len(part) < len(result):
                result[1][begin:end] = 0
        return result

    def _stretches(self, rows: Rows, frames: range) -> Iterator[tuple[int, int, bool]]:
        """Runs of cells that are alike in being silent or not, and in which effects move."""
        sounds = np.empty(-(-len(frames) // _CELL_FRAMES), dtype=np.bool_)
        bus.find_sound(rows[0], rows[-1], _CELL_FRAMES, sounds)
        first = frames.start - self.latency_frames
        moving = [each for each in self._curves if each.level(first, frames.stop) is None]
        if not moving and len(frames) <= _STRETCH_FRAMES and sounds.all():
            self._awake_until = max(self._awake_until, frames.stop + self.tail_frames)
            yield 0, len(frames), True
            return
        starts = np.arange(frames.start, frames.stop, _CELL_FRAMES, dtype=np.float64)
        ends = np.minimum(starts + _CELL_FRAMES, frames.stop)
        until = np.maximum.accumulate(np.where(sounds, ends + self.tail_frames, -np.inf))
        until = np.maximum(until, self._awake_until)
        self._awake_until = until[-1]
        awake = starts < until
        moves: NDArray[np.bool_] = np.zeros(len(starts), dtype=np.bool_)
        for curve in moving:
            moves |= curve.moves_within(starts - self.latency_frames, ends)
        kinds = awake * (1 + moves + 2 * ((starts - frames.start) // _STRETCH_FRAMES))
        edges = [0, *(np.flatnonzero(np.diff(kinds)) + 1).tolist(), len(starts)]
        for first, last in pairwise(edges):
            yield first * _CELL_FRAMES, min(last * _CELL_FRAMES, len(frames)), bool(awake[first])
