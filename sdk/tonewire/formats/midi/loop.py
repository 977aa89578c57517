"""A MIDI file as a loop: one tempo, one meter, and bars that start where the music's do."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from tonewire.formats.midi.reader import MidiFile, read_midi

_Change = TypeVar("_Change", tuple[int, int], tuple[int, int, int])


def read_midi_loop(path: Path) -> MidiFile:
    """All notes move together, if at all; `warnings` says why."""
    midi = read_midi(path)
    for name, changes in (("tempo", midi.tempos), ("meter", midi.meters)):
        if len({change[1:] for change in changes}) > 1:
            midi.warnings.append(f"The {name} changes; the one that lasts longest is taken.")
    midi.tempos = _longest_held(midi.tempos, midi.end_tick)
    midi.meters = _longest_held(midi.meters, midi.end_tick)
    downbeat_tick, numerator, denominator = midi.meters[0] if midi.meters else (0, 4, 4)
    bar_ticks, remainder = divmod(4 * numerator * midi.ticks_per_quarter, denominator)
    if remainder or not midi.parts:
        return midi
    first_tick = min(int(part.notes["start_tick"][0]) for part in midi.parts)
    last_tick = max(int(part.notes["start_tick"][-1]) for part in midi.parts)
    if shift_ticks := -downbeat_tick % bar_ticks:
        midi.warnings.append("It starts with a pickup, which is placed at the end of a full bar.")
    empty_bars = (first_tick + shift_ticks) // bar_ticks
    # A region exported from the middle of a project brings every bar before it.
    if empty_bars > (last_tick + shift_ticks) // bar_ticks + 1 - empty_bars:
        shift_ticks -= empty_bars * bar_ticks
        midi.warnings.append(f"The {empty_bars} empty bars before its first note are left out.")
    elif empty_bars:
        midi.warnings.append(
            f"Its first note is in bar {empty_bars + 1}; the rest before it repeats too."
        )
    for part in midi.parts:
        part.notes["start_tick"] += shift_ticks
    return replace(midi, end_tick=midi.end_tick + shift_ticks)


def _longest_held(changes: list[_Change], end_tick: int) -> list[_Change]:
    """The first change to the value that holds longest, if there is any."""
    held_ticks: Counter[tuple[int, ...]] = Counter()
    for change, stop in zip(changes, [*(each[0] for each in changes[1:]), end_tick], strict=False):
        held_ticks[change[1:]] += stop - change[0]
    return sorted(changes, key=lambda change: -held_ticks[change[1:]])[:1]
