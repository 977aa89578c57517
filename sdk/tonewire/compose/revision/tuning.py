"""The harmony scope: another key, scale or progression under the same parts."""

from collections.abc import Mapping

from tonewire.compose.brief.fields import TypedFields
from tonewire.compose.brief.parser import parse_brief
from tonewire.compose.casting import kick_tuning
from tonewire.compose.harmony import (
    Progression,
    chord_on,
    chords_across,
    plain_chord,
    song_chord,
    style_progressions,
    typed_progression,
)
from tonewire.compose.revision.notes import transpose
from tonewire.compose.revision.selection import Rework
from tonewire.compose.sketch import UNPITCHED_KINDS, Passage, Sketch
from tonewire.compose.wishes import default_title, vocabulary
from tonewire.compose.writing import write_cell
from tonewire.music.chords import Chord
from tonewire.music.scales import Key
from tonewire_protocol.errors import ConflictError, InvalidInputError
from tonewire_protocol.models.song_plan import SongChord, SongSectionKind

_MAX_DRAWS = 24


def revise_harmony(rework: Rework) -> None:
    sketch, changes, target = rework.sketch, rework.changes, rework.target
    if target.role_id:
        raise InvalidInputError("Harmony belongs to every role, not to one", fields=["target"])
    if changes.chord_progression is None and changes.bars_per_chord:
        raise InvalidInputError("bars_per_chord needs a chord_progression", fields=["changes"])
    if changes.chord_progression is not None and rework.regenerate:
        raise ConflictError("Give a progression or regenerate it, not both", fields=["regenerate"])
    if changes.key is not None:
        if target.section_id or target.phrase_id:
            raise InvalidInputError(
                "A song has one key",
                fields=["target"],
                next_step="Leave the target out, or give this part a chord_progression.",
            )
        stated = parse_brief("", vocabulary(), TypedFields(key=changes.key))
        _change_key(
            rework, Key.of(stated.root_pitch_class or 0, stated.scale or sketch.key.scale.id)
        )
    if changes.chord_progression is not None:
        text, pace = changes.chord_progression, changes.bars_per_chord
        typed = typed_progression(text, sketch.key, sketch.meter, pace)
        _reharmonise(rework, _chords(rework, dict.fromkeys(sketch.style.energy, typed)))
    elif rework.regenerate:
        _reharmonise(rework, _other_chords(rework))


def _chords(
    rework: Rework, by_kind: Mapping[SongSectionKind, Progression]
) -> list[list[SongChord]]:
    """Each targeted phrase's chords, with the progression starting afresh in each section."""
    starts: dict[str, int] = {}
    return [
        chords_across(
            by_kind[each.kind],
            each.phrase.start_tick
            - starts.setdefault(each.phrase.section_id, each.phrase.start_tick),
            each.length_ticks,
            rework.sketch.key,
        )
        for each in rework.passages
    ]


def _other_chords(rework: Rework) -> list[list[SongChord]]:
    sketch = rework.sketch
    main = max(rework.passages, key=lambda passage: passage.phrase.energy)
    index = [passage.phrase.id for passage in rework.passages].index(main.phrase.id)
    now = [(chord.start_tick, chord.symbol) for chord in main.phrase.chords]
    stream = sketch.setting().stream("harmony", repr(now))
    for _ in range(_MAX_DRAWS):
        chords = _chords(rework, style_progressions(sketch, stream))
        if chords[index] != main.phrase.chords:
            return chords
    raise ConflictError(
        f"{sketch.style.name} has no other chords for these bars",
        fields=["regenerate"],
        next_step="Give a chord_progression.",
    )


def _reharmonise(rework: Rework, chords: list[list[SongChord]], *, always: bool = False) -> None:
    sketch, setting = rework.sketch, rework.sketch.setting()
    for passage, new in zip(rework.passages, chords, strict=True):
        if new == passage.phrase.chords and not always:
            continue
        passage.update(chords=new)
        for role_id, cell in passage.cells.items():
            if sketch.roles[role_id].kind in UNPITCHED_KINDS:
                continue
            if cell.take:
                passage.cells[role_id] = write_cell(sketch, setting, passage, role_id, cell.take)
            else:
                rework.remarks.append(f"Your own notes for {role_id} do not follow the new chords.")


def _change_key(rework: Rework, key: Key) -> None:
    sketch, old = rework.sketch, rework.sketch.key
    passages = rework.passages
    sketch.key = key
    if sketch.title == default_title(sketch.style, old):
        sketch.title = default_title(sketch.style, key)
    up = (key.root_pitch_class - old.root_pitch_class) % 12
    for role in list(sketch.roles.values()) if up else ():
        if role.kind not in UNPITCHED_KINDS:
            transpose(sketch, role.id, passages, _nearer_shift(sketch, role.id, passages, up))
        elif (voice := sketch.voices[role.id]).controls.get("tune") == kick_tuning(
            old.root_pitch_class
        ):
            held = any(
                lock.aspect in ("sound", "tuning") and lock.role_id in (None, role.id)
                for lock in sketch.locks
            )
            if not held:
                controls = voice.controls | {"tune": kick_tuning(key.root_pitch_class)}
                sketch.voices[role.id] = voice.model_copy(update={"controls": controls})
    chords = [
        [song_chord(_carried(plain_chord(each), old, key), each.start_tick, key) for each in chords]
        for chords in (passage.phrase.chords for passage in passages)
    ]
    if key.scale != old.scale:
        _reharmonise(rework, chords, always=True)
    else:
        for passage, new in zip(passages, chords, strict=True):
            passage.update(chords=new)


def _nearer_shift(sketch: Sketch, role_id: str, passages: list[Passage], up: int) -> int:
    """Up or down, whichever leaves the role nearer its register. A bass would rather go up."""
    takes = (cell.take for each in passages if (cell := each.cells.get(role_id)))
    drift = (next((take.register_shift for take in takes if take), 0) + 5) % 12 - 5
    ceiling = 8 if sketch.roles[role_id].kind == "bass" else 6
    return up if drift + up <= ceiling else up - 12


def _carried(chord: Chord, old: Key, new: Key) -> Chord:
    """The chord on the same degree of the new scale, or else the same chord transposed."""
    step = (chord.root_pitch_class - old.root_pitch_class) % 12
    if new.scale != old.scale and step in old.scale.harmony_intervals:
        degree = old.scale.harmony_intervals.index(step) + 1
        return chord_on(new, degree, max(len(chord.intervals), 3))
    up = new.root_pitch_class - old.root_pitch_class
    bass = None if chord.bass_pitch_class is None else (chord.bass_pitch_class + up) % 12
    return Chord((chord.root_pitch_class + up) % 12, chord.intervals, bass)
