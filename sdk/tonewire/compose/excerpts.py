"""A few bars of what a role really plays, on which a new sound is matched to its present one."""

import numpy as np

from tonewire.compose.sketch import Sketch
from tonewire.music.notes import NOTE
from tonewire.music.score import Score, Track

_MOST_PHRASES, _BARS = 4, 2


def excerpt(sketch: Sketch, role_id: str) -> Score | None:
    """The openings of some of its phrases. None for a kit, and for a role without notes."""
    sound = sketch.voices[role_id].sound
    cells = (passage.cells.get(role_id) for passage in sketch.passages())
    phrases = [cell.notes for cell in cells if cell and cell.notes]
    if sound is None or not phrases:
        return None
    span = _BARS * sketch.bar_ticks
    chosen = phrases[:: -(-len(phrases) // _MOST_PHRASES)]
    rows = sorted(
        (number * span + start, min(note.duration_ticks, span - start), note.pitch, note.velocity)
        for number, notes in enumerate(chosen)
        for note in notes
        if 0 <= (start := note.start_tick - notes[0].start_tick) < span
    )
    track = Track(role_id, role_id, np.array(rows, NOTE), sound.patch)
    return Score("", sketch.tempo_microseconds, (4, 4), len(chosen) * span, (track,))
