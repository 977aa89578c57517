"""Spreads many notes over several exchanges, for a DAW that stands still while it answers."""

from __future__ import annotations

import math
from collections.abc import Sequence
from contextlib import suppress

from tonewire.hosts.exchange import ExchangeHost
from tonewire.hosts.host import Accepted, Reading, has_reference
from tonewire_protocol.errors import TonewireError
from tonewire_protocol.models.host import HostQuery, HostWrite
from tonewire_protocol.models.host_clips import ArrangerClipsFacet, NotesFacet
from tonewire_protocol.models.host_live import MidiCaptureFacet


class PacedHost(ExchangeHost):
    """The notes of several clips are not read at one moment. A write checks each of them anew."""

    def read(self, queries: Sequence[HostQuery]) -> Sequence[Reading]:
        bulky = [each for each in queries if each.kind == "notes"]
        limit = self.handshake().notes_per_exchange
        if len(bulky) < 2 or limit is None:
            return super().read(queries)
        lanes = [HostQuery(kind="arranger_clips", track_id=each.track_id) for each in bulky]
        light = [*dict.fromkeys([*(each for each in queries if each.kind != "notes"), *lanes])]
        readings = list(super().read(light))
        counts = {
            clip.clip_id: clip.note_count or 0
            for reading in readings
            if isinstance(reading.state, ArrangerClipsFacet)
            for clip in reading.state.clips
        }
        batch: list[HostQuery] = []
        room = limit
        for each in bulky:
            count = counts.get(each.clip_id or "", limit)
            if batch and count > room:
                readings += super().read(batch)
                batch, room = [], limit
            batch.append(each)
            room -= count
        by_query = {reading.query: reading for reading in (*readings, *super().read(batch))}
        return [by_query[each] for each in queries]

    def write(
        self, expect: Sequence[Reading], writes: Sequence[HostWrite], observe: Sequence[HostQuery]
    ) -> Accepted:
        """A clip is written whole, however large. Reading it back can wait for the next tick."""
        count = sum(len(vars(w).get(field, ())) for w in writes for field in ("notes", "insert"))
        checked = sum(_note_count(each) for each in expect)
        limit = self.handshake().notes_per_exchange or math.inf
        later = [each for each in observe if checked > limit and not has_reference(each)]
        if max(count, checked) > limit:
            observe = [each for each in observe if each.kind != "notes"]
        accepted = super().write(expect, writes, [each for each in observe if each not in later])
        if later:
            # The write stands whatever becomes of this. Verifying it reads what is missing.
            with suppress(TonewireError):
                return accepted._replace(readings=[*accepted.readings, *self.read(later)])
        return accepted


def _note_count(reading: Reading) -> int:
    if isinstance(reading.state, MidiCaptureFacet):
        return sum(slot.clip.note_count or 0 for slot in reading.state.slots)
    return len(reading.state.notes) if isinstance(reading.state, NotesFacet) else 0
