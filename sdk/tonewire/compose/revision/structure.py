"""The scopes that change the timeline: arrangement and tempo."""

from dataclasses import replace

from tonewire.compose.arranging import empty_passages, enter_roles, first_take
from tonewire.compose.assembly import check_length, check_repeats, mean_energy
from tonewire.compose.brief.fields import TypedFields
from tonewire.compose.brief.model import ROLE_KINDS
from tonewire.compose.brief.parser import parse_brief
from tonewire.compose.casting import cast, role_kind, unit
from tonewire.compose.form import Slot
from tonewire.compose.harmony import Held, Progression, chords_across, plain_chord
from tonewire.compose.revision.notes import chosen_cells, rewrite
from tonewire.compose.revision.selection import Rework, require
from tonewire.compose.sketch import Cell, Passage, Section, Sketch
from tonewire.compose.wishes import vocabulary
from tonewire.compose.writing import write_cell, write_passage
from tonewire_protocol.errors import ConflictError, InvalidInputError


def revise_tempo(rework: Rework) -> None:
    if rework.target.model_dump():
        raise InvalidInputError("A song has one tempo; leave the target out", fields=["target"])
    stated = parse_brief("", vocabulary(), TypedFields(tempo_bpm=rework.changes.tempo_bpm, seed=1))
    rework.sketch.tempo_bpm = stated.tempo_bpm or rework.sketch.tempo_bpm


def revise_arrangement(rework: Rework) -> None:
    sketch, changes, target = rework.sketch, rework.changes, rework.target
    section = next((each for each in sketch.sections if each.id == target.section_id), None)
    needs_section = changes.model_dump(include={"bars", "energy", "name", "copy_after"})
    if target.role_id or (needs_section and (not section or target.phrase_id)):
        raise InvalidInputError(
            "This change takes one whole section",
            fields=["target"],
            next_step=f"Give only a section_id: {', '.join(each.id for each in sketch.sections)}.",
        )
    if section and changes.bars == 0:
        if len(sketch.sections) == 1 or rework.regenerate or len(changes.model_dump()) > 1:
            raise ConflictError(
                "bars 0 deletes a section, so it needs another section and no other change",
                fields=["changes.bars"],
            )
        sketch.sections.remove(section)
        return
    if section:
        section.name = changes.name or section.name
        if changes.bars:
            _resize(sketch, section, changes.bars)
        if changes.energy is not None:
            _set_energy(sketch, section, changes.energy)
    _change_roles(rework)
    if rework.regenerate:
        cells = chosen_cells(rework, ("notes", "rhythm", "tuning"), spare_locked=True)
        rewrite(rework, cells, ("rhythm", "melody"), {})
    if section and changes.copy_after is not None:
        _copy(sketch, section, changes.copy_after)


def _resize(sketch: Sketch, section: Section, bars: int) -> None:
    """Phrases that keep their length and their place keep their notes."""
    others = sum(each.bars for each in sketch.sections) - section.bars
    check_length(sketch, (others + bars) * sketch.bar_ticks)
    for role in sketch.roles.values():
        if role.loop:
            check_repeats(role.loop, bars * sketch.bar_ticks)
    old, setting = section.passages, sketch.setting()
    whole = [each for each in old if each.phrase.bars == sketch.phrase_bars] or old
    section.passages = empty_passages(sketch, section, bars, None, _progression(old[0]))
    for index, passage in enumerate(section.passages):
        model, phrase = old[min(index, len(old) - 1)], passage.phrase
        if (model.phrase.id, model.length_ticks, model.phrase.closes_section) == (
            phrase.id,
            passage.length_ticks,
            phrase.closes_section,
        ):
            section.passages[index] = model
            continue
        source = (
            model
            if index < len(old) and model.phrase.bars >= phrase.bars
            else whole[index % len(whole)]
        )
        passage.update(
            energy=model.phrase.energy,
            chords=chords_across(_progression(source), 0, passage.length_ticks, sketch.key),
            loop_offset_ticks=source.phrase.loop_offset_ticks,
        )
        if index < len(old) and section.kind != "build":
            passage.update(treatment=model.phrase.treatment)
        risers = {k: cell for k, cell in old[-1].cells.items() if sketch.roles[k].kind == "riser"}
        passage.cells = risers | model.cells
        write_passage(sketch, setting, passage)


def _progression(passage: Passage) -> Progression:
    chords = passage.phrase.chords
    ends = [chord.start_tick for chord in chords[1:]] + [passage.length_ticks]
    return [
        Held(plain_chord(chord), end - chord.start_tick)
        for chord, end in zip(chords, ends, strict=True)
    ]


def _set_energy(sketch: Sketch, section: Section, energy: float) -> None:
    shift, setting = energy - mean_energy(section), sketch.setting()
    for passage in section.passages if shift else ():
        passage.update(energy=unit(passage.phrase.energy + shift))
        write_passage(sketch, setting, passage)


def _change_roles(rework: Rework) -> None:
    sketch, added, removed = rework.sketch, rework.changes.add_roles, rework.changes.remove_roles
    if both := set(added or ()) & set(removed or ()):
        raise ConflictError(f"{min(both)} is both added and removed", fields=["changes"])
    for role_id in removed or ():
        require("role", role_id, sketch.roles, "changes.remove_roles")
        for passage in rework.passages:
            passage.cells.pop(role_id, None)
    for name in added or ():
        if name not in sketch.roles:
            cast(sketch, role_kind(name, "changes.add_roles"))
            sketch.negative_constraints = [
                each for each in sketch.negative_constraints if each != f"no {name}"
            ]
    for role_id in sorted(added or (), key=lambda each: ROLE_KINDS.index(sketch.roles[each].kind)):
        _add_role(rework, role_id)


def _add_role(rework: Rework, role_id: str) -> None:
    """With no target, the role enters wherever the style would have it."""
    sketch, setting, role = rework.sketch, rework.sketch.setting(), rework.sketch.roles[role_id]
    playing = [each for each in sketch.passages() if role_id in each.cells]
    wanted = {passage.phrase.id for passage in rework.passages}
    for section in sketch.sections:
        usual = replace(section, passages=[replace(each, cells={}) for each in section.passages])
        enter_roles(
            sketch,
            usual,
            Slot(section.kind, section.name),
            everyone=bool(rework.target.model_dump()),
        )
        for passage, blank in zip(section.passages, usual.passages, strict=True):
            if passage.phrase.id in wanted and role_id in blank.cells.keys() - passage.cells.keys():
                # It goes on with the material that it has nearby, edits and all.
                near = min(
                    playing,
                    key=lambda each: abs(each.phrase.start_tick - passage.phrase.start_tick),
                    default=blank,
                )
                take = near.cells[role_id].take or first_take(sketch, section, role)
                passage.cells[role_id] = write_cell(sketch, setting, passage, role_id, take)
    if not any(passage.cells.get(role_id, Cell(None)).notes for passage in rework.passages):
        raise ConflictError(
            f"The {role_id} has nothing to play there",
            fields=["changes.add_roles"],
            next_step="Name a section; a riser needs the phrase that closes it.",
        )


def _copy(sketch: Sketch, section: Section, after_id: str) -> None:
    ids = [each.id for each in sketch.sections]
    require("section", after_id, ids, "changes.copy_after")
    copy = Section(sketch.unused_section_id(section.kind), section.name, section.kind)
    for passage in section.passages:
        copy.passages.append(replace(passage, cells=dict(passage.cells)))
        copy.passages[-1].update(id=f"{copy.id}.{passage.phrase.number}", section_id=copy.id)
    sketch.sections.insert(ids.index(after_id) + 1, copy)
