"""Choosing notes by pitch and by time."""

import re
from contextlib import suppress

from tonewire.music import PPQ
from tonewire.music.drums import drums, drums_named
from tonewire.music.meter import Meter, format_position, parse_position
from tonewire.music.pitch import parse_note
from tonewire_protocol.errors import InvalidInputError, InvalidValueError

ALL_PITCHES = frozenset(range(128))
_TO = re.compile(r"\s*(?:\.\.|[-–]|\bto\b)\s*")


def parse_pitches(text: str) -> frozenset[int]:
    """Notes, ranges and drums, such as `C1-B1, G3, 60` or `open hat, toms`."""
    pitches: set[int] = set()
    for item in filter(None, map(str.strip, re.split(r"[,;+]", text))):
        if (whole := _pitches(item)) is not None:
            pitches |= whole
            continue
        for word in item.split():
            if (named := _pitches(word)) is None:
                raise InvalidValueError(
                    f"{word[:40]!r} is not a note, a range or a drum",
                    fields=["pitches"],
                    next_step=f"Write F#2 (C3 is 60), 42, C1-B1, or one of {', '.join(drums())}.",
                )
            pitches |= named
    return frozenset(pitches) or ALL_PITCHES


def _pitches(text: str) -> set[int] | None:
    if names := drums_named(text):
        return {drums()[name].note for name in names}
    # A dash may also be the sign of an octave, as in C-1, so each is tried.
    splits = [(text[: dash.start()], text[dash.end() :]) for dash in _TO.finditer(text)]
    for ends in [(text, text), *splits]:
        with suppress(InvalidInputError):
            low, high = sorted(map(parse_note, ends))
            return set(range(low, high + 1))
    return None


def parse_place(text: str, meter: Meter) -> tuple[int, int]:
    """The first tick of bars `3` or `3-4`, or of `1|3-2|1`, and the tick after the last.

    A position alone, such as `2|3`, is the beat that starts there.
    """
    ends = _TO.split(re.sub(r"^bars?\s*", "", text.strip(), flags=re.IGNORECASE))
    try:
        first, last = (
            round(PPQ * parse_position(end if "|" in end else f"{end}|1", meter))
            for end in (ends[0], ends[-1])
        )
    except InvalidInputError:
        first = last = -1
    if "|" not in ends[-1]:
        last += meter.bar_ticks()
    elif len(ends) == 1:
        last += meter.bar_ticks() // meter.numerator
    if len(ends) > 2 or not 0 <= first < last:
        raise InvalidValueError(
            f"{text[:40]!r} is not a stretch of time in {meter}",
            fields=["place"],
            next_step="Count from 1, and write a bar as 3, bars as 3-4, or positions as 1|3-2|1.",
        )
    return first, last


def format_place(start_tick: int, end_tick: int, meter: Meter) -> str:
    """As `parse_place` reads it."""
    bar_ticks = meter.bar_ticks()
    if start_tick % bar_ticks or end_tick % bar_ticks:
        return "-".join(format_position(tick / PPQ, meter) for tick in (start_tick, end_tick))
    first, last = start_tick // bar_ticks + 1, end_tick // bar_ticks
    return f"{first}-{last}" if first < last else str(first)
