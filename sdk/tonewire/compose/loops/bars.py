"""Where a loop begins and how long it is, whatever was played before and after it."""

from collections.abc import Sequence
from typing import NamedTuple

from tonewire.music import PPQ
from tonewire.music.notes import Note
from tonewire.system.wording import counted

LEAD_IN_TICKS = PPQ // 8 - 1
"""A note that is struck this little before a bar line, and held across it, is that bar's."""

# A typed note may ring this far into the next bar without adding that bar to the loop.
_OVERHANG_TICKS = PPQ // 2
# Some programs end a file long after its clip, so only a short silence belongs to the loop.
_MOST_SILENCE = 4


class Bars(NamedTuple):
    first: int
    length: int
    remarks: Sequence[str] = ()


def typed_bars(notes: Sequence[Note], end_tick: int, bar_ticks: int) -> int:
    """Typed notes mean what they say."""
    struck = max(note.start_tick for note in notes) // bar_ticks + 1
    sounding = -(-(max(note.end_tick for note in notes) - _OVERHANG_TICKS) // bar_ticks)
    stated = end_tick // bar_ticks
    return max(struck, sounding, stated if stated <= _MOST_SILENCE * struck else 0)


def played_bars(notes: Sequence[Note], end_tick: int, bar_ticks: int, count: int | None) -> Bars:
    """People loop 1, 2, 4 or 8 bars far more often than 5 or 7, which settles most doubts."""
    first_tick = min(note.start_tick for note in notes)
    empty = max((first_tick + LEAD_IN_TICKS) // bar_ticks, 0)
    last_bar = max(note.start_tick for note in notes) // bar_ticks
    if count and last_bar < count:
        return Bars(0, count)
    music = _length(notes, end_tick, bar_ticks, empty).length
    is_late = first_tick - empty * bar_ticks >= bar_ticks // 2
    remarks, first = [], empty
    if is_late and not _is_usual(music) and _is_power_of_two(music - 1) and music != 3:
        first += 1
        remarks.append("It starts with a pickup, which now leads from its end into each repeat.")
    elif 0 < empty <= music and _is_power_of_two(empty + music) and not count:
        first = 0
        remarks.append(f"Its first note is in bar {empty + 1}; the rest before it repeats too.")
    if first and empty:
        remarks.append(f"It is taken without the {counted(empty, 'empty bar')} before it.")
    found = _length(notes, end_tick, bar_ticks, first)
    if count:
        return Bars(first, count, remarks)
    is_unfilled = (
        max(note.end_tick for note in notes) < (first + found.length) * bar_ticks - PPQ // 2
    )
    is_stated = end_tick == (first + found.length) * bar_ticks
    # Many programs end a file with its last note, and so lose a last bar of rest.
    lacks_rest = found.length % 4 == 3 and is_unfilled and not is_stated
    return Bars(first, found.length + lacks_rest, [*remarks, *found.remarks])


def _length(notes: Sequence[Note], end_tick: int, bar_ticks: int, first: int) -> Bars:
    origin = first * bar_ticks
    last_tick = max(note.start_tick for note in notes) - origin
    struck = max(last_tick // bar_ticks + 1, 1)
    if _closes_on_its_opening(notes, origin, (struck - 1) * bar_ticks, bar_ticks):
        return Bars(first, struck - 1, ["Its last stroke is its first come round, and plays once."])
    release_tick = max(note.end_tick for note in notes) - origin
    filled = max((release_tick + bar_ticks // 2) // bar_ticks, struck)
    stated = (end_tick - origin + LEAD_IN_TICKS) // bar_ticks
    stated = stated if stated <= _MOST_SILENCE * struck else 0
    longest = max(filled, stated)
    # Silence that is stated after a short loop is meant, however many bars it makes.
    if stated > -(-release_tick // bar_ticks) and struck < 4:
        return Bars(first, stated)
    return Bars(first, next(filter(_is_usual, range(longest, struck - 1, -1)), longest))


def _closes_on_its_opening(notes: Sequence[Note], origin: int, length: int, bar_ticks: int) -> bool:
    """A region that is exported up to a bar line brings the notes that stand on that line."""
    if length < 2 * bar_ticks or not _is_power_of_two(length // bar_ticks):
        return False
    opening = {n.pitch for n in notes if abs(n.start_tick - origin) <= LEAD_IN_TICKS}
    closing = [n for n in notes if n.start_tick >= origin + length]
    return all(
        note.pitch in opening and note.end_tick <= origin + length + PPQ + LEAD_IN_TICKS
        for note in closing
    ) and all(note.start_tick <= origin + length + LEAD_IN_TICKS for note in closing)


def _is_power_of_two(bars: int) -> bool:
    return bars.bit_count() == 1


def _is_usual(bars: int) -> bool:
    return bars in (1, 2) or bars % 4 == 0
