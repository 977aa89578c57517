"""What a part is, from its name and its notes."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise
from statistics import median_low

from tonewire.compose.loops.names import Meaning
from tonewire.music import PPQ
from tonewire.music.chosen import EARLY_TICKS
from tonewire.music.drums import drum_at, drums
from tonewire.music.notes import Note, place
from tonewire_protocol.models.song_plan import SongRoleKind

KICKS = frozenset(drums()[name].note for name in ("kick", "kick_2"))
BACKBEATS = frozenset(drums()[name].note for name in ("snare", "snare_2", "clap"))
HATS = frozenset(drums()[name].note for name in ("hat", "pedal_hat", "open_hat"))

_HIGHEST_BASS = 52
_HIGHEST_NAMED_BASS = 72
_ROLL_GAP_TICKS = 110
_LONGEST_ROLL_TICKS = PPQ
_FEWEST_ROLLED = 3
# A kit's notes, as Live's and Bitwig's drum racks lay out their first sixteen pads.
_KIT_NOTES = range(35, 52)
_HAT, _OPEN_HAT, _KICK = (drums()[name].note for name in ("hat", "open_hat", "kick"))


def strokes(notes: Sequence[Note]) -> list[list[Note]]:
    """The notes that are struck together, or rolled into one chord."""
    together: list[list[Note]] = []
    for note in sorted(notes, key=place):
        if together and note.start_tick - together[-1][0].start_tick <= EARLY_TICKS:
            together[-1].append(note)
        else:
            together.append([note])
    runs: list[list[list[Note]]] = []
    for stroke in together:
        if runs and _rolls_on(runs[-1], stroke[0]):
            runs[-1].append(stroke)
        else:
            runs.append([stroke])
    found = []
    for run in runs:
        rolled = [note for stroke in run for note in stroke]
        found += [rolled] if len(rolled) >= _FEWEST_ROLLED else run
    return found


def _rolls_on(run: Sequence[Sequence[Note]], note: Note) -> bool:
    first, last = run[0][0], run[-1][-1]
    return (
        note.start_tick - last.start_tick < _ROLL_GAP_TICKS
        and note.start_tick - first.start_tick <= _LONGEST_ROLL_TICKS
        and min(first.end_tick, last.end_tick) - note.start_tick >= PPQ // 2
    )


def sound_like_drums(notes: Sequence[Note], bar_ticks: int) -> bool:
    """A bass line visits a kit's notes too, so it takes what only a drummer would do with them."""
    counts = Counter(note.pitch for note in notes)

    def share(pitches: Collection[int]) -> float:
        return sum(counts[pitch] for pitch in pitches) / len(notes)

    if share([pitch for pitch in counts if drum_at(pitch)]) < 0.9:
        return False
    if median_low(note.duration_ticks for note in notes) > PPQ:
        return False
    if counts.keys() == {_KICK}:
        beats = {(note.start_tick + EARLY_TICKS) // (PPQ // 4) / 4 for note in notes}
        return len(beats) >= 4 and all(b - a == 1 for a, b in pairwise(sorted(beats)))
    if counts.keys() <= HATS:
        return {_HAT, _OPEN_HAT} <= counts.keys()
    if share(KICKS | BACKBEATS | HATS) < 0.4:
        return False
    struck = [{note.pitch for note in stroke} for stroke in strokes(notes)]
    clashes = sum(bool(each & KICKS and each & (BACKBEATS | HATS)) for each in struck)
    if clashes >= max(len(struck) / 12, 1):
        return True
    backbeats = [note.start_tick for note in notes if note.pitch in BACKBEATS]
    on_beats = sum(_is_backbeat(tick, bar_ticks) for tick in backbeats)
    is_steady = bool(backbeats) and on_beats >= 0.6 * len(backbeats)
    has_company = _HAT in counts or counts.keys() <= KICKS | BACKBEATS
    is_kit = is_steady and has_company and share(KICKS | HATS) >= 0.3
    return (is_kit and share(KICKS | BACKBEATS | HATS) >= 0.8) or counts.keys() == {_KICK, _HAT}


def _is_backbeat(tick: int, bar_ticks: int) -> bool:
    beat, late_ticks = divmod((tick + EARLY_TICKS) % bar_ticks, PPQ)
    return beat > 0 and late_ticks <= 2 * EARLY_TICKS


def drum_notes(pitches: Collection[int], meaning: Meaning) -> dict[int, int]:
    """Where a named track's notes must go to strike its drums: a sampler's are often all C3."""
    named = [drums()[name] for name in meaning.drums]
    if len({drum.groups[:1] or drum.name for drum in named}) == 1:
        family = {drum.note for drum in named}
        family = next((set(each) for each in (KICKS, BACKBEATS, HATS) if each & family), family)
        if not (family & {*pitches} and len(pitches) > 2 and all(p in _KIT_NOTES for p in pitches)):
            # Its name outranks a note that means another drum of the family.
            kept = family if len(pitches) > 1 else {drum.note for drum in named} | (family & KICKS)
            return {pitch: named[0].note for pitch in pitches if pitch not in kept}
    if meaning.is_drums and KICKS.isdisjoint(pitches):
        for octaves in (-24, -12, 12):
            moved = {pitch + octaves for pitch in pitches}
            if _KICK in moved and moved & BACKBEATS and _HAT in moved:
                return {
                    pitch: pitch + octaves for pitch in pitches if pitch + octaves in range(128)
                }
    return {}


def pitched_kind(
    notes: Sequence[Note], meaning: Meaning, excluded: Collection[str]
) -> SongRoleKind:
    """The role that its name gives, unless the notes or the request rule that out."""
    struck = strokes(notes)
    middle_pitch = median_low(note.pitch for note in notes)
    classes = sum(len({note.pitch % 12 for note in stroke}) for stroke in struck)
    is_chords = classes >= 2 * len(struck)
    kinds: list[SongRoleKind] = ["lead", "arpeggio", "vocal", "acid"]
    if is_chords:
        is_held = median_low(note.duration_ticks for note in notes) > 3 * PPQ
        kinds = ["pad", "chords"] if is_held and not meaning.chords_role else ["chords", "pad"]
    elif middle_pitch <= _HIGHEST_BASS:
        kinds = ["bass", "acid"]
    elif _is_arpeggio(struck):
        kinds.insert(0, "arpeggio")
    named = meaning.role or meaning.usual_role
    is_no_bass = middle_pitch > _HIGHEST_NAMED_BASS or classes >= 2.5 * len(struck)
    if named and not (named == "bass" and is_no_bass):
        kinds.insert(0, named)
    return min(kinds, key=lambda kind: kind in excluded)


def _is_arpeggio(struck: Sequence[Sequence[Note]]) -> bool:
    """It runs on without a rest, and by leaps."""
    steps = [
        (b[0].start_tick - a[0].start_tick, b[0].pitch - a[0].pitch) for a, b in pairwise(struck)
    ]
    running = sum(ticks <= PPQ // 2 + EARLY_TICKS and abs(leap) >= 3 for ticks, leap in steps)
    return len(steps) >= 7 and running >= 0.8 * len(steps)
