"""Cutting a section into phrases, and deciding who plays in each."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import cycle, islice, takewhile
from typing import Literal

from tonewire.compose.casting import unit
from tonewire.compose.form import Slot
from tonewire.compose.harmony import Progression, chords_across
from tonewire.compose.loops.entrances import rule_for
from tonewire.compose.parts.gaps import SENTENCE_BARS
from tonewire.compose.role_kinds import BASS_KINDS, FIGURE_KINDS, TONELESS_KINDS, TUNE_KINDS
from tonewire.compose.sketch import Cell, Passage, Section, Sketch
from tonewire.compose.styles.model import Style
from tonewire_protocol.models.song_plan import (
    SongPhrase,
    SongRole,
    SongSectionKind,
    SongTake,
)

# Who covers a phrase in which the style would have nobody play.
_STAND_INS = (
    "pad",
    "chords",
    "arpeggio",
    "percussion",
    "acid",
    "bass",
    "lead",
    "vocal",
    "kick",
    "counter",
    "sub",
    "texture",
)
# Who brings new material when a long song goes round again.
_RENEWED_KINDS = ("percussion", "acid", "arpeggio")
_ENERGY_REACH = 0.3
_VERSE_DRAW = 2


def phrase_lengths(bars: int, phrase_bars: int) -> list[int]:
    whole, odd = divmod(bars, phrase_bars)
    return [phrase_bars] * whole + [odd] * bool(odd)


def empty_passages(
    sketch: Sketch, section: Section, bars: int, energy: float | None, progression: Progression
) -> list[Passage]:
    """The section's phrases, placed from tick 0. `energy` moves their mean."""
    first, last = sketch.style.energy[section.kind]
    if energy is not None:
        first, last = (level + energy - (first + last) / 2 for level in (first, last))
    elif section.kind != "peak" and sketch.controls.energy is not None:
        shift = (sketch.controls.energy - 0.5) * _ENERGY_REACH
        first, last = (min(level + shift, 0.88) for level in (first, last))
    lengths = phrase_lengths(bars, sketch.phrase_bars)
    passages = []
    for index, length in enumerate(lengths):
        start_tick = index * sketch.phrase_bars * sketch.bar_ticks
        progress = index / (len(lengths) - 1) if len(lengths) > 1 else 0.5
        level = unit(first + (last - first) * progress)
        closes = index == len(lengths) - 1
        sentence = index * sketch.phrase_bars // SENTENCE_BARS
        phrase = SongPhrase(
            id=f"{section.id}.{index + 1}",
            section_id=section.id,
            number=index + 1,
            closes_section=closes,
            start_bar=1,
            bars=length,
            start_tick=0,
            end_tick=length * sketch.bar_ticks,
            energy=level,
            treatment=_treatment(section.kind, level, closes, sentence, -(-bars // SENTENCE_BARS)),
            chords=chords_across(progression, start_tick, length * sketch.bar_ticks, sketch.key),
        )
        passages.append(Passage(phrase, section.kind))
    return passages


def _treatment(
    kind: SongSectionKind, energy: float, closes: bool, sentence: int, sentences: int
) -> Literal["hint", "statement", "variation", "return", "rise"]:
    if kind == "build" and closes:
        return "rise"
    if kind == "peak":
        varies = sentence % 2 and (sentence < sentences - 1 or sentences == 2)
        return "variation" if varies else "return"
    teases = kind in ("intro", "outro") or (kind == "development" and energy < 0.7)
    return "hint" if teases else "variation" if sentence % 2 else "statement"


def enter_roles(sketch: Sketch, section: Section, slot: Slot, *, everyone: bool = False) -> None:
    """Give each phrase a cell, with a take but no notes, for each role that plays in it."""
    roles = [role for role in sketch.roles.values() if not _named(role, slot.removed_roles)]
    if slot.only_roles is not None:
        roles, everyone = [role for role in roles if _named(role, slot.only_roles)], True
    stand_ins = [role for kind in _STAND_INS for role in roles if role.kind == kind]
    due: list[set[str]] = [
        {
            role.kind
            for role in roles
            if not role.loop
            and _plays(sketch.style.parts[role.kind].plays, passage, len(section.passages))
        }
        for passage in section.passages
    ]
    for passage, kinds in zip(section.passages, _taking_turns(sketch, section, due), strict=True):
        playing = [
            role
            for role in roles
            if everyone
            or _is_due(sketch, section, passage, role, kinds)
            or _named(role, slot.added_roles)
        ]
        # A kit only marks the start of a break, so it does not fill one.
        unfilled = ("riser", "texture", "percussion" if section.kind == "break" else "")
        if all(role.kind in unfilled for role in playing):
            playing += stand_ins[:1]
        for role in playing:
            passage.cells[role.id] = Cell(first_take(sketch, section, role))


def _is_due(
    sketch: Sketch, section: Section, passage: Passage, role: SongRole, kinds: set[str]
) -> bool:
    if not role.loop:
        return role.kind in kinds
    return _plays(rule_for(sketch, role, passage, section.bars), passage, len(section.passages))


def _named(role: SongRole, names: Iterable[str]) -> bool:
    return role.id in names or role.kind in names


def _taking_turns(sketch: Sketch, section: Section, due: list[set[str]]) -> Iterator[set[str]]:
    """Who plays in each phrase. In a sentence that brings nobody in or out, somebody rests."""
    rests = cycle(sketch.backdrop().stream("rests", section.id).shuffled(sketch.style.rests))
    earlier = takewhile(lambda each: each.id != section.id, sketch.sections)
    heard = {role_id for each in earlier for passage in each.passages for role_id in passage.cells}
    last = (section.bars - 1) // SENTENCE_BARS
    before: set[str] = set()
    resting: set[str] = set()
    sentence = 0
    for index, kinds in enumerate(due):
        left = partial(_uncrowded, sketch.style, section.kind, heard, kinds)
        if sentence != (sentence := index * sketch.phrase_bars // SENTENCE_BARS):
            everyone = left(set())
            # A peak ends with everyone, so the sentence before its last must be the thinner.
            if section.kind == "peak":
                thins = sentence == last - 1 or (sentence < last and everyone == before)
            else:
                thins = section.kind != "build" and everyone == before
            turns = (set(words.split()) for words in islice(rests, len(sketch.style.rests) * thins))
            resting = next(
                (
                    each
                    for each in turns
                    if left(each) not in (before, everyone) and left(each) - {*TONELESS_KINDS}
                ),
                set(),
            )
        before = left(resting)
        yield before


def _uncrowded(
    style: Style, kind: SongSectionKind, heard: set[str], due: set[str], resting: set[str]
) -> set[str]:
    """One tune at a time, and over the full beat no more upper parts than can be told apart.

    The main tune has the peak and its build, and the other has the rest of the song.
    """
    tunes = [each for each in TUNE_KINDS if each in due]
    tunes.sort(key=lambda each: (each == style.main_tune) != (kind in ("build", "peak")))
    if kind == "peak":
        resting = resting - {*BASS_KINDS}
    playing = due - resting - set(tunes[:1] if "tune" in resting else tunes[1:])
    if kind not in ("development", "peak"):
        return playing
    # One new part, and then what the style always has, are the last to give way.
    figures = [each for each in FIGURE_KINDS if each in playing]
    new = [each for each in figures if each not in heard][:1]
    figures.sort(key=lambda each: (each not in new, each == "pad", -style.parts[each].chance))
    return playing - set(figures[style.upper_parts - bool(playing.intersection(TUNE_KINDS)) :])


def _plays(rule: str, passage: Passage, phrase_count: int) -> bool:
    if passage.kind not in (spans := _spans(rule)):
        return False
    after, until = spans[passage.kind]
    middle = (passage.phrase.number - 0.5) / phrase_count
    return after < middle <= until or (passage.kind == "peak" and passage.phrase.closes_section)


@cache
def _spans(rule: str) -> dict[str, tuple[float, float]]:
    """Read `intro>0.5 peak outro<0.5`: the share of each kind of section that a part plays in."""
    return {
        kind: (float(after or 0), float(until or 1))
        for kind, after, until in re.findall(r"([a-z]+)(?:>([\d.]+))?(?:<([\d.]+))?", rule)
    }


def first_take(sketch: Sketch, section: Section, role: SongRole) -> SongTake | None:
    if role.loop:
        return None
    part = sketch.style.parts[role.kind]
    earlier = [each.id for each in sketch.sections if each.kind == section.kind].index(section.id)
    draw = 0
    if section.kind == "peak" and part.switch_up:
        draw = 2 * earlier + 1
    elif section.kind == "development" and part.has_verse:
        draw = _VERSE_DRAW
    elif section.kind == "development" and (part.switch_up or role.kind in _RENEWED_KINDS):
        draw = 2 * earlier
    return SongTake(
        rhythm=draw,
        melody=draw,
        density=0.5 if sketch.controls.density is None else sketch.controls.density,
        swing=sketch.controls.swing or 0,
        register_shift=0,
        layer=_layer(sketch, role) or None,
    )


def _layer(sketch: Sketch, role: SongRole) -> int:
    """A role keeps the layer that it has; a new one takes the first that is free."""
    kin = [each.id for each in sketch.roles.values() if each.kind == role.kind]
    if len(kin) == 1 or role.groove_drums is not None:
        return 0
    layers = {
        role_id: cell.take.layer or 0
        for passage in sketch.passages()
        for role_id in kin
        if (cell := passage.cells.get(role_id)) and cell.take
    }
    for role_id in kin:
        layers.setdefault(role_id, min(set(range(len(kin) + 1)) - set(layers.values())))
    return layers[role.id]
