"""The harmony scope: another key, scale or progression under the same parts."""

from collections.abc import Mapping

from tonewire.compose.brief.fields import TypedFields
from tonewire.compose.brief.parser import parse_brief
from tonewire.compose.casting import kick_tuning
from tonewire.compose.draft import UNPITCHED_KINDS, Draft, Passage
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
from tonewire.compose.revision.selection import Edit
from tonewire.compose.wishes import default_title, vocabulary
from tonewire.compose.writing import write_cell
from tonewire.music.chords import Chord
from tonewire.music.scales import Key
from tonewire_protocol.errors import ConflictError, InvalidInputError
from tonewire_protocol.models.song_plan import SongChord, SongSectionKind

_MAX_DRAWS = 24


def revise_harmony(edit: Edit) -> None:
    draft, changes, target = edit.draft, edit.changes, edit.target
    if target.role_id:
        raise InvalidInputError("Harmony belongs to every role, not to one", fields=["target"])
    if changes.chord_progression is None and changes.bars_per_chord:
        raise InvalidInputError("bars_per_chord needs a chord_progression", fields=["changes"])
    if changes.chord_progression is not None and edit.regenerate:
        raise ConflictError("Give a progression or regenerate it, not both", fields=["regenerate"])
    if changes.key is not None:
        if target.section_id or target.phrase_id:
            raise InvalidInputError(
                "A song has one key",
                fields=["target"],
                next_step="Leave the target out, or give this part a chord_progression.",
            )
        stated = parse_brief("", vocabulary(), TypedFields(key=changes.key))
        _change_key(edit, Key.of(stated.root_pitch_class or 0, stated.scale or draft.key.scale.id))
    if changes.chord_progression is not None:
        text, pace = changes.chord_progression, changes.bars_per_chord
        typed = typed_progression(text, draft.key, draft.meter, pace)
        _reharmonise(edit, _chords(edit, dict.fromkeys(draft.style.energy, typed)))
    elif edit.regenerate:
        _reharmonise(edit, _other_chords(edit))


def _chords(edit: Edit, by_kind: Mapping[SongSectionKind, Progression]) -> list[list[SongChord]]:
    """Each targeted phrase's chords, with the progression starting afresh in each section."""
    starts: dict[str, int] = {}
    return [
        chords_across(
            by_kind[each.kind],
            each.phrase.start_tick
            - starts.setdefault(each.phrase.section_id, each.phrase.start_tick),
            each.length_ticks,
            edit.draft.key,
        )
        for each in edit.passages
    ]


def _other_chords(edit: Edit) -> list[list[SongChord]]:
    draft = edit.draft
    main = max(edit.passages, key=lambda passage: passage.phrase.energy)
    index = [passage.phrase.id for passage in edit.passages].index(main.phrase.id)
    now = [(chord.start_tick, chord.symbol) for chord in main.phrase.chords]
    stream = draft.setting().stream("harmony", repr(now))
    for _ in range(_MAX_DRAWS):
        chords = _chords(edit, style_progressions(draft, stream))
        if chords[index] != main.phrase.chords:
            return chords
    raise ConflictError(
        f"{draft.style.name} has no other chords for these bars",
        fields=["regenerate"],
        next_step="Give a chord_progression.",
    )


def _reharmonise(edit: Edit, chords: list[list[SongChord]], *, always: bool = False) -> None:
    draft, setting = edit.draft, edit.draft.setting()
    for passage, new in zip(edit.passages, chords, strict=True):
        if new == passage.phrase.chords and not always:
            continue
        passage.update(chords=new)
        for role_id, cell in passage.cells.items():
            if draft.roles[role_id].kind in UNPITCHED_KINDS:
                continue
            if cell.take:
                passage.cells[role_id] = write_cell(draft, setting, passage, role_id, cell.take)
            else:
                edit.remarks.append(f"Your own notes for {role_id} do not follow the new chords.")


def _change_key(edit: Edit, key: Key) -> None:
    draft, old = edit.draft, edit.draft.key
    passages = edit.passages
    draft.key = key
    if draft.title == default_title(draft.style, old):
        draft.title = default_title(draft.style, key)
    up = (key.root_pitch_class - old.root_pitch_class) % 12
    for role in list(draft.roles.values()) if up else ():
        if role.kind not in UNPITCHED_KINDS:
            transpose(draft, role.id, passages, _nearer_shift(draft, role.id, passages, up))
        elif (voice := draft.voices[role.id]).controls.get("tune") == kick_tuning(
            old.root_pitch_class
        ):
            held = any(
                lock.aspect in ("sound", "tuning") and lock.role_id in (None, role.id)
                for lock in draft.locks
            )
            if not held:
                controls = voice.controls | {"tune": kick_tuning(key.root_pitch_class)}
                draft.voices[role.id] = voice.model_copy(update={"controls": controls})
    chords = [
        [song_chord(_carried(plain_chord(each), old, key), each.start_tick, key) for each in chords]
        for chords in (passage.phrase.chords for passage in passages)
    ]
    if key.scale != old.scale:
        _reharmonise(edit, chords, always=True)
    else:
        for passage, new in zip(passages, chords, strict=True):
            passage.update(chords=new)


def _nearer_shift(draft: Draft, role_id: str, passages: list[Passage], up: int) -> int:
    """Up or down, whichever leaves the role nearer its register. A bass would rather go up."""
    takes = (cell.take for each in passages if (cell := each.cells.get(role_id)))
    drift = (next((take.register_shift for take in takes if take), 0) + 5) % 12 - 5
    ceiling = 8 if draft.roles[role_id].kind == "bass" else 6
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
