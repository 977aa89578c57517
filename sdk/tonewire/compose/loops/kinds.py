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
_HIGHEST_LEFT_HAND = 45
_HIGHEST_NAMED_BASS = 72
_ROLL_GAP_TICKS = 110
_LONGEST_ROLL_TICKS = PPQ
_FEWEST_ROLLED = 3
# A kit's notes, as Live's and Bitwig's drum racks lay out their first sixteen pads.
_KIT_NOTES = range(35, 52)
_KICK, _SNARE, _CLAP, _HAT, _OPEN_HAT = (
    drums()[name].note for name in ("kick", "snare", "clap", "hat", "open_hat")
)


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
    if (usual_ticks := median_low(note.duration_ticks for note in notes)) > PPQ:
        return False
    if counts.keys() == {_KICK}:
        steps = {(note.start_tick + EARLY_TICKS) // (PPQ // 4) for note in notes}
        return len(steps) >= 4 and all(b - a == 4 for a, b in pairwise(sorted(steps)))
    if counts.keys() <= HATS:
        return {_HAT, _OPEN_HAT} <= counts.keys()
    is_bare = {_KICK, _SNARE} <= counts.keys() <= KICKS | BACKBEATS and _CLAP not in counts
    if counts.keys() == {_KICK, _HAT} or (is_bare and usual_ticks <= PPQ // 4):
        return True
    core = share(KICKS | BACKBEATS | HATS)
    struck = [{note.pitch for note in stroke} for stroke in strokes(notes)]
    clashes = sum(bool(each & KICKS and each & (BACKBEATS | HATS)) for each in struck)
    if core >= 0.4 and clashes >= max(len(struck) / 12, 1):
        return True
    backbeats = [note.start_tick for note in notes if note.pitch in BACKBEATS]
    on_beats = sum(_is_backbeat(tick, bar_ticks) for tick in backbeats)
    if not backbeats or on_beats < 0.6 * len(backbeats) or not share(KICKS | HATS):
        return False
    has_hand_drums = share([pitch for pitch in counts if pitch > _HIGHEST_BASS]) >= 0.2
    if has_hand_drums and core >= 0.2 and _KICK in counts:
        return usual_ticks <= PPQ // 4
    return core >= 0.8 and (_HAT in counts or counts.keys() <= KICKS | BACKBEATS)


def is_whole_beat(notes: Sequence[Note]) -> bool:
    """A kick, a backbeat and a closed hat, which as pitches hold a tritone and fit few keys."""
    pitches = {note.pitch for note in notes}
    return {_KICK, _HAT} <= pitches and not pitches.isdisjoint(BACKBEATS)


def _is_backbeat(tick: int, bar_ticks: int) -> bool:
    beat, late_ticks = divmod((tick + EARLY_TICKS) % bar_ticks, PPQ)
    return beat > 0 and late_ticks <= 2 * EARLY_TICKS


def is_misnamed(notes: Sequence[Note], meaning: Meaning) -> bool:
    """A "top" or a "triangle" may be anything, and drummers do not hold chords or play tunes."""
    counts = Counter(note.pitch for note in notes)
    if len(counts) < 3 or max(counts.values()) >= 0.7 * len(notes):
        return False
    if sum(counts[pitch] for pitch in KICKS | BACKBEATS | HATS) >= 0.6 * len(notes):
        return False
    is_held = sum(note.duration_ticks > PPQ for note in notes) > len(notes) / 2
    strange = sum(count for pitch, count in counts.items() if not drum_at(pitch))
    named = sum(counts[drums()[name].note] for name in meaning.drums)
    is_tune = (
        not meaning.is_kit and named < len(notes) / 5 and max(counts.values()) < len(notes) / 2
    )
    return is_held or is_tune or (not meaning.drums and strange > len(notes) / 5)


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
    triads = sum(len({note.pitch % 12 for note in stroke}) >= 3 for stroke in struck)
    # Chords may have a tune or a bass line running between them.
    is_chords = classes >= 2 * len(struck) or triads >= len(struck) / 4
    kinds: list[SongRoleKind] = ["lead", "arpeggio", "vocal", "acid"]
    if is_chords:
        is_held = median_low(note.duration_ticks for note in notes) > 3 * PPQ
        kinds = ["pad", "chords"] if is_held and not meaning.chords_role else ["chords", "pad"]
    elif middle_pitch <= (_HIGHEST_LEFT_HAND if meaning.chords_role else _HIGHEST_BASS):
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
