"""What arrives of each part as it was heard, what roughly, and what not at all."""

from __future__ import annotations

from collections.abc import Iterator

from tonewire.delivery.planning import Planning
from tonewire.delivery.versions import MASTER_KEY
from tonewire.music.routing import used_returns
from tonewire.music.score import Send, Strip, Track
from tonewire_protocol.models.delivery import Arrival, ArrivalAspect


def arrivals(planning: Planning) -> list[Arrival]:
    """Parts that fare alike share an entry."""
    score = planning.score
    parts: list[tuple[str, str, Strip]] = [
        *((track.id, track.name, track) for track in score.tracks),
        *((str(Send(bus.id)), bus.name, bus) for bus in used_returns(score)),
        (MASTER_KEY, "Master", score.master),
    ]
    groups: dict[tuple[tuple[ArrivalAspect, str], ...], list[str]] = {}
    for key, name, strip in parts:
        is_placed = key in planning.ids or key == MASTER_KEY
        verdicts = tuple(
            (
                aspect,
                planning.shortfalls.get((key, aspect), "as_heard" if is_placed else "left_behind"),
            )
            for aspect in _aspects(strip)
        )
        groups.setdefault(verdicts, []).append(name)
    return [
        Arrival(
            parts=names,
            as_heard=[aspect for aspect, how in verdicts if how == "as_heard"],
            approximate=[aspect for aspect, how in verdicts if how == "approximate"],
            left_behind=[aspect for aspect, how in verdicts if how == "left_behind"],
        )
        for verdicts, names in groups.items()
    ]


def _aspects(strip: Strip) -> Iterator[ArrivalAspect]:
    """Those that the part has."""
    strips = [strip]
    if isinstance(strip, Track):
        strips += (pad for pad in strip.pads if not pad.muted)
        if not strip.audio:
            yield "notes"
        yield "sound"
    if any(effect.enabled for each in strips for effect in each.effects):
        yield "effects"
    yield "mix"
    if any(each.uses("duck_db") for each in strips):
        yield "ducking"
    if any(each.lanes for each in strips):
        yield "automation"
