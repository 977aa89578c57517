"""A typical phrase for each role, which recipes are calibrated and compared on."""

import numpy as np
import soundfile

from tonewire.music.notes import NOTE
from tonewire.music.score import Score, Track
from tonewire.render.song import render_score

TARGET_LUFS = -20
STEP_TICKS = 120
STEPS = 32
_CHORD = (57, 60, 64, 67)
# Each note is (step, length in steps, pitch), in sixteenths at 125 bpm.
PHRASES = {
    "kick": [(step, 1, 36) for step in range(0, STEPS, 4)],
    "percussion": [
        *((step, 0.5, 42) for step in range(0, STEPS, 2)),
        *((step, 1, 39 if step < 16 else 38) for step in range(4, STEPS, 8)),
        (7, 1, 37),
        (27, 1, 50),
        (29, 1, 45),
    ],
    "bass": [*((step, 1.3, 33) for step in range(0, 16, 2)), (16, 6, 36), (24, 6, 31)],
    "acid": [(step, 0.65, (45, 45, 57, 48)[step % 4]) for step in range(STEPS)],
    "chords": [(s, n, p) for s, n in ((0, 2), (6, 2), (12, 2), (16, 6), (24, 6)) for p in _CHORD],
    "pad": [(0, STEPS, pitch) for pitch in _CHORD],
    "arpeggio": [(step, 0.65, _CHORD[step % 4] + 12) for step in range(STEPS)],
    "lead": [(0, 3, 69), (4, 1.5, 72), (6, 1.5, 76), (8, 6, 74), (16, 14, 69)],
    "vocal": [(0, 7, 64), (8, 7, 67), (16, 14, 62)],
    "riser": [(0, STEPS, 57)],
}


def play(patch, phrase, path, velocity=100):
    """Render a phrase dry, at its true level, and give the samples."""
    rows = sorted((s * STEP_TICKS, round(n * STEP_TICKS), p, velocity) for s, n, p in phrase)
    rows.sort(key=lambda row: (row[0], row[2]))
    track = Track("part", "Part", np.array(rows, NOTE), patch)
    steps = max(step + length for step, length, _ in phrase)
    score = Score("Audition", 480_000, (4, 4), int(max(steps, STEPS) * STEP_TICKS), (track,))
    render_score(score, path, dry=True, tail_seconds=0.25)
    return soundfile.read(path, dtype="float32")[0]
