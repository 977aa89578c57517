"""The notes that a looped role plays in a phrase. They are all the user's, and none is changed."""

from collections.abc import Sequence
from itertools import pairwise

from tonewire.compose.loops.bars import LEAD_IN_TICKS
from tonewire.compose.loops.kinds import BACKBEATS
from tonewire.compose.loops.repeats import lead_ins, leads_into, loop_in, looped
from tonewire.compose.sketch import Passage, Sketch
from tonewire.compose.steps import STEP_TICKS
from tonewire.music.drums import drum_at
from tonewire.music.notes import Note, place
from tonewire_protocol.models.song_plan import SongLoop, SongRole

# Up to this energy a kit keeps to its light drums.
_LIGHT_KIT_ENERGY = 0.4
_HEAVY_GROUPS = frozenset({"tom", "cymbal"})


def looped_notes(sketch: Sketch, passage: Passage, role: SongRole) -> list[Note]:
    """A note that is played just early goes with the phrase that it leads into.

    It is struck on the bar line where the role enters, and left out where the role leaves.
    """
    loop, offset = _loop(sketch, passage, role)
    notes = _sounding(sketch, passage, role, looped(loop, offset, passage.length_ticks))
    if loop.arranged is None:
        return notes  # A song of the first release stays as it was.
    edges = (0, offset, offset + passage.length_ticks)
    if not (role.other_loops or any(lead_ins(loop, tick) for tick in edges)):
        return notes
    before, after = _neighbours(sketch, passage, role)
    notes = [note for note in notes if not leads_into(note, passage.length_ticks)]
    if not before:
        early = _sounding(sketch, passage, role, lead_ins(loop, offset))
        notes += [Note(0, note.end_tick, note.pitch, note.velocity) for note in early]
    if after:
        early = _sounding(sketch, after, role, lead_ins(*_loop(sketch, after, role)))
        notes += [n._replace(start_tick=n.start_tick + passage.length_ticks) for n in early]
    return sorted({place(note): note for note in notes}.values(), key=place)


def silent_from(sketch: Sketch, passage: Passage, role: SongRole) -> int:
    """Where the role stops in a phrase, to leave the gap before a section or to end the song."""
    phrase, bar_ticks = passage.phrase, sketch.bar_ticks
    if not (_is_arranged(role) and phrase.closes_section):
        return passage.length_ticks
    if not (next_kind := sketch.next_kind(passage)):
        lands = passage.kind == "outro" and phrase.bars * phrase.number > 1
        return (phrase.bars - 1) * bar_ticks + STEP_TICKS if lands else passage.length_ticks
    steps = sketch.backdrop(passage).gap_steps(role.kind, phrase, passage.kind, next_kind)
    return phrase.bars * bar_ticks - steps * STEP_TICKS


def _loop(sketch: Sketch, passage: Passage, role: SongRole) -> tuple[SongLoop, int]:
    return loop_in(role, passage.phrase, sketch.bar_ticks, sketch.phrase_bars)


def _is_arranged(role: SongRole) -> bool:
    return bool(role.loop and role.loop.arranged)


def _sounding(
    sketch: Sketch, passage: Passage, role: SongRole, notes: Sequence[Note]
) -> list[Note]:
    if (end_tick := silent_from(sketch, passage, role)) < passage.length_ticks:
        notes = [note for note in notes if note.start_tick < end_tick - LEAD_IN_TICKS]
    is_light = passage.kind in ("intro", "outro") and passage.phrase.energy <= _LIGHT_KIT_ENERGY
    is_kit = role.kind == "percussion" and not sketch.voices[role.id].audio
    if is_kit and is_light and _is_arranged(role):
        pitches = {pitch for _, _, pitch, _ in _loop(sketch, passage, role)[0].notes}
        light = set(filter(_is_light, pitches)) or pitches
        return [note for note in notes if note.pitch in light]
    return list(notes)


def _is_light(pitch: int) -> bool:
    drum = drum_at(pitch)
    return pitch not in BACKBEATS and not (drum and _HEAVY_GROUPS.intersection(drum.groups))


def _neighbours(
    sketch: Sketch, passage: Passage, role: SongRole
) -> tuple[Passage | None, Passage | None]:
    """The phrases before and after, if the role plays in them."""
    before = after = None
    for first, second in pairwise(sketch.passages()):
        if second is passage and role.id in first.cells:
            before = first
        if first is passage and role.id in second.cells:
            after = second
    return before, after
