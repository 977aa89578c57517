"""Note lengths: gates that the user asks for, and how kick and bass share time."""

from bisect import bisect_left
from collections.abc import Sequence

from tonewire.compose.parts.drums import HIT_TICKS
from tonewire.compose.steps import STEP_TICKS
from tonewire.music.notes import Note
from tonewire.music.pitch import note_name
from tonewire_protocol.errors import ConflictError


def regated(
    notes: Sequence[Note], old_ratio: float, new_ratio: float, length_ticks: int, *, on_grid: bool
) -> tuple[Note, ...]:
    """Give each note's last sixteenth a new gate. Sixteenths that are tied before it stay.

    Swing makes every second sixteenth shorter, so `on_grid` keeps a gate of up to 1 inside it.
    """
    old, new = round(old_ratio * STEP_TICKS), round(new_ratio * STEP_TICKS)
    free_from = [0] * 128
    changed = []
    for start, length, pitch, velocity in notes:
        if start < free_from[pitch]:
            raise ConflictError(
                f"With gate_ratio {new_ratio:g}, {note_name(pitch)} would be struck again while "
                "it still sounds, and MIDI cannot say which release belongs to which note",
                fields=["gate_ratio"],
                next_step="Use a shorter gate, or first thin out the repeated notes.",
            )
        tied = max((length - old + STEP_TICKS // 2 - 1) // STEP_TICKS, 0) * STEP_TICKS
        length = min(tied + new, length_ticks - start)
        if on_grid and new <= STEP_TICKS:
            length = min(length, tied + STEP_TICKS - start % STEP_TICKS)
        changed.append(Note(start, length, pitch, velocity))
        free_from[pitch] = start + length
    return tuple(changed)


def kick_overlaps(notes: Sequence[Note], kick_ticks: Sequence[int]) -> list[int]:
    """For each note that meets a kick, how many ticks it sounds once that kick has started."""
    overlaps = []
    for start, length, _, _ in notes:
        index = bisect_left(kick_ticks, start - HIT_TICKS + 1)
        if index < len(kick_ticks) and kick_ticks[index] < start + length:
            overlaps.append(start + length - max(kick_ticks[index], start))
    return overlaps
