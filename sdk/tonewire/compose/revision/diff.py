"""What differs between two versions of a song, in words."""

from collections.abc import Iterator, Mapping, Sequence

from tonewire.compose.revision.locks import describe_lock
from tonewire.compose.revision.selection import listed
from tonewire.compose.sketch import Cell, Sketch
from tonewire.music.notes import Note
from tonewire_protocol.models.song import SongDiff, SongSectionOffset
from tonewire_protocol.models.song_plan import SongPlan

_SILENT = Cell(None)


def compare(old: SongPlan, new: SongPlan, remarks: Sequence[str] = ()) -> SongDiff:
    before, after = Sketch.of(old), Sketch.of(new)
    lines = list(_changes("Song", _song_facts(before), _song_facts(after)))
    lines += _section_lines(old, new)
    starts = {section.id: section.start_tick for section in old.sections}
    offsets = [
        SongSectionOffset(
            section_id=each.id, offset_ticks=shift, offset_bars=shift // new.bar_ticks
        )
        for each in new.sections
        if (shift := each.start_tick - starts.get(each.id, each.start_tick))
    ]
    for bars in dict.fromkeys(offset.offset_bars for offset in offsets):
        moved = listed(each.section_id for each in offsets if each.offset_bars == bars)
        lines.append(f"Moved {abs(bars)} bars {'later' if bars > 0 else 'earlier'}: {moved}.")
    lines += _chord_lines(old, new)

    changed_roles: list[str] = []
    untouched: list[str] = []
    changed_phrases: dict[str, None] = {}
    for role_id in before.roles | after.roles:
        phrases, role_lines = _role_changes(before, after, role_id)
        changed_phrases |= dict.fromkeys(phrases)
        lines += role_lines
        (changed_roles if role_lines else untouched).append(role_id)
    lines += [f"Locked the {describe_lock(each)}." for each in new.locks if each not in old.locks]
    lines += [f"Unlocked the {describe_lock(each)}." for each in old.locks if each not in new.locks]
    lines = lines or ["Nothing changed."]
    lines += dict.fromkeys(remarks)
    if changed_roles and untouched:
        lines.append(f"Untouched: {', '.join(untouched)}.")
    return SongDiff(
        lines=lines,
        midi_changed=bool(changed_phrases) or _conductor(old) != _conductor(new),
        changed_role_ids=changed_roles,
        changed_phrase_ids=list(changed_phrases),
        downstream_offsets=offsets,
    )


def _conductor(plan: SongPlan) -> tuple[object, ...]:
    markers = [(section.id, section.name, section.start_tick) for section in plan.sections]
    return plan.title, plan.tempo_microseconds, plan.duration_ticks, markers


def _changes(subject: str, old: Mapping[str, object], new: Mapping[str, object]) -> Iterator[str]:
    def shown(value: object) -> str:
        return f"{value:g}" if isinstance(value, float) else "none" if value is None else str(value)

    differences = [
        f"{name} {shown(old.get(name))} → {shown(new.get(name))}"
        for name in {**old, **new}
        if old.get(name) != new.get(name)
    ]
    if differences:
        yield f"{subject}: {', '.join(differences)}."


def _song_facts(sketch: Sketch) -> dict[str, object]:
    return {
        "tempo": sketch.tempo_bpm,
        "key": sketch.key,
        "bars": sum(section.bars for section in sketch.sections),
        "max_kick_overlap_ms": sketch.max_overlap_ms,
    }


def _section_lines(old: SongPlan, new: SongPlan) -> Iterator[str]:
    before, after = (
        {each.id: each.model_dump(include={"name", "bars", "energy"}) for each in plan.sections}
        for plan in (old, new)
    )
    for section_id in before | after:
        if section_id not in after:
            yield f"{section_id}: deleted."
        elif section_id not in before:
            yield f"{section_id}: added, {after[section_id]['bars']} bars."
        else:
            yield from _changes(section_id, before[section_id], after[section_id])


def _chord_lines(old: SongPlan, new: SongPlan) -> Iterator[str]:
    before = {phrase.id: phrase for phrase in old.phrases}
    changed = [
        phrase
        for phrase in new.phrases
        if (was := before.get(phrase.id))
        and was.bars == phrase.bars
        and was.chords != phrase.chords
    ]
    if changed:
        shown = max(changed, key=lambda phrase: phrase.energy)
        first, second = (
            " ".join(chord.symbol for chord in each.chords[:8])
            for each in (before[shown.id], shown)
        )
        others = f", and in {len(changed) - 1} more phrases" if len(changed) > 1 else ""
        yield f"Chords: {first} → {second} in {shown.id}{others}."


def _role_changes(before: Sketch, after: Sketch, role_id: str) -> tuple[list[str], list[str]]:
    """The phrases in which a role's notes differ, and the lines that say what changed."""
    old, new = (
        {each.phrase.id: each.cells.get(role_id, _SILENT).notes for each in sketch.passages()}
        for sketch in (before, after)
    )
    phrases = [each for each in old | new if old.get(each, ()) != new.get(each, ())]
    if role_id not in after.roles:
        return phrases, [f"{role_id}: removed."]
    if role_id not in before.roles:
        recipe = after.voices[role_id].recipe
        return phrases, [f"{role_id}: added on {recipe}, in {_places(phrases, new)}."]
    lines = list(_changes(role_id, _sound_facts(before, role_id), _sound_facts(after, role_id)))
    if phrases:
        change = _note_change(
            *([n for each in phrases for n in notes.get(each, ())] for notes in (old, new))
        )
        lines.append(f"{role_id}: {change} in {_places(phrases, old | new)}.")
    return phrases, lines


def _note_change(old: list[Note], new: list[Note]) -> str:
    if len(old) != len(new):
        return f"{len(old)} → {len(new)} notes"
    columns = zip(
        ("timing", "lengths", "pitches", "velocities"),
        zip(*old, strict=True),
        zip(*new, strict=True),
        strict=True,
    )
    changed = [name for name, before, after in columns if before != after]
    return f"new {' and '.join(changed) or 'placing'}"


def _places(phrase_ids: list[str], every_phrase: Mapping[str, object]) -> str:
    """Name a section instead of all of its phrases."""
    partial = {each.rpartition(".")[0] for each in every_phrase.keys() - set(phrase_ids)}
    names = (
        each if (section := each.rpartition(".")[0]) in partial else section for each in phrase_ids
    )
    return listed(dict.fromkeys(names))


def _sound_facts(sketch: Sketch, role_id: str) -> dict[str, object]:
    role, voice = sketch.roles[role_id], sketch.voices[role_id]
    return {
        "recipe": voice.recipe,
        **voice.controls,
        **role.mix.model_dump(),
        "gate_ratio": role.gate_ratio,
        **{f"{route.control} motion": route.depth for route in sketch.routes[role_id]},
    }
