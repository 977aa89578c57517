"""A song while it is being written or revised: the plan's content without its derived figures."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from tonewire.compose.parts.frame import Backdrop
from tonewire.compose.role_kinds import DRUM_KINDS, ROLE_KINDS
from tonewire.compose.steps import STEP_TICKS
from tonewire.compose.styles.catalogue import load_style
from tonewire.compose.styles.model import LowEnd, Style
from tonewire.music import PPQ
from tonewire.music.meter import Meter
from tonewire.music.notes import Note, from_rows
from tonewire.music.scales import Key
from tonewire_protocol.models.kit import KitPad
from tonewire_protocol.models.song_mix import SongMix, SongReturn
from tonewire_protocol.models.song_plan import (
    SongControls,
    SongLock,
    SongLoop,
    SongLoopAnalysis,
    SongNoteEdit,
    SongPhrase,
    SongPlan,
    SongRole,
    SongRoute,
    SongSectionKind,
    SongTake,
    SongVoice,
)

MASTER_ID = "master"


class Cell(NamedTuple):
    """What one role plays in one phrase. The user's own notes have no take."""

    take: SongTake | None
    notes: tuple[Note, ...] = ()
    edits: tuple[SongNoteEdit, ...] = ()
    """What made the notes out of the take or the loop. Typed notes need none."""


@dataclass
class Passage:
    """A phrase and what is played in it, by role id."""

    phrase: SongPhrase
    kind: SongSectionKind
    cells: dict[str, Cell] = field(default_factory=dict)

    @property
    def length_ticks(self) -> int:
        return self.phrase.end_tick - self.phrase.start_tick

    def update(self, **values: object) -> None:
        self.phrase = self.phrase.model_copy(update=values)


@dataclass
class Section:
    id: str
    name: str
    kind: SongSectionKind
    passages: list[Passage] = field(default_factory=list)

    @property
    def bars(self) -> int:
        return sum(passage.phrase.bars for passage in self.passages)


@dataclass
class Sketch:
    """A strip is whatever has a place in the mix: a role, `ROLE.PAD`, a return or the master."""

    title: str
    brief: str
    style: Style
    seed: int
    controls: SongControls
    tempo_bpm: float
    meter: Meter
    key: Key
    phrase_bars: int
    requested_duration_seconds: float | None
    low_end_policy: LowEnd
    max_overlap_ms: float | None = None
    lufs: float | None = None
    loop_analysis: SongLoopAnalysis | None = None
    roles: dict[str, SongRole] = field(default_factory=dict)
    voices: dict[str, SongVoice] = field(default_factory=dict)
    routes: dict[str, list[SongRoute]] = field(default_factory=dict)
    returns: dict[str, SongReturn] = field(default_factory=dict)
    master: SongMix = field(default_factory=SongMix)
    sections: list[Section] = field(default_factory=list)
    locks: list[SongLock] = field(default_factory=list)
    negative_constraints: list[str] = field(default_factory=list)
    inferences: list[str] = field(default_factory=list)
    unresolved_requests: list[str] = field(default_factory=list)
    _backdrops: dict[Key, Backdrop] = field(default_factory=dict)

    @classmethod
    def of(cls, plan: SongPlan) -> Sketch:
        sections = {each.id: Section(each.id, each.name, each.kind) for each in plan.sections}
        passages = {}
        for phrase in plan.phrases:
            section = sections[phrase.section_id]
            passages[phrase.id] = Passage(phrase, section.kind)
            section.passages.append(passages[phrase.id])
        patterns = {pattern.id: tuple(from_rows(pattern.notes)) for pattern in plan.patterns}
        for placement in plan.placements:
            cell = Cell(
                placement.take, patterns[placement.pattern_id], tuple(placement.edits or ())
            )
            passages[placement.phrase_id].cells[placement.role_id] = cell
        low_end = plan.low_end_interaction
        return cls(
            title=plan.title,
            brief=plan.brief,
            style=load_style(plan.style),
            seed=plan.seed,
            controls=plan.controls,
            tempo_bpm=plan.tempo_bpm,
            meter=meter_of(plan),
            key=Key.of(plan.root_pitch_class, plan.scale),
            phrase_bars=plan.phrase_bars,
            requested_duration_seconds=plan.requested_duration_seconds,
            low_end_policy=low_end.policy,
            max_overlap_ms=None if low_end.bound_by_style else low_end.max_overlap_ms,
            loop_analysis=plan.loop_analysis,
            lufs=plan.lufs,
            roles={role.id: role for role in plan.roles},
            voices={voice.role_id: voice for voice in plan.synthesis_spec.voices},
            routes={
                role.id: [route for route in plan.modulation_routes if route.role_id == role.id]
                for role in plan.roles
            },
            returns={each.id: each for each in plan.returns or ()},
            master=plan.master or SongMix(),
            sections=list(sections.values()),
            locks=list(plan.locks),
            negative_constraints=list(plan.negative_constraints),
            inferences=list(plan.inferences),
            unresolved_requests=list(plan.unresolved_requests),
        )

    def copy(self) -> Sketch:
        """One that can be changed freely. It shares the models and notes, which never change."""
        held: dict[str, Any] = {
            k: value.copy() for k, value in vars(self).items() if isinstance(value, list | dict)
        }
        held["sections"] = [
            replace(section, passages=[replace(e, cells=dict(e.cells)) for e in section.passages])
            for section in self.sections
        ]
        return replace(self, **held)

    @property
    def tempo_microseconds(self) -> int:
        return round(60e6 / self.tempo_bpm)

    @property
    def bar_ticks(self) -> int:
        return self.meter.bar_ticks()

    def seconds(self, ticks: int) -> float:
        return ticks * self.tempo_microseconds / (PPQ * 1_000_000)

    def key_in(self, passage: Passage | None) -> Key:
        own = passage and passage.phrase.key
        return Key.of(own.root_pitch_class, own.scale) if own else self.key

    def backdrop(self, passage: Passage | None = None) -> Backdrop:
        key = self.key_in(passage)
        if key not in self._backdrops:
            groups: list[int] = []
            for ticks in self.meter.group_ticks():
                # A long group, such as a half note, is played as several beats.
                beats, odd_steps = divmod(ticks // STEP_TICKS, 4)
                groups += [4] * (beats - 1) + [4 + odd_steps] if beats else [odd_steps]
            self._backdrops[key] = Backdrop(
                self.style, self.seed, tuple(groups), key.root_pitch_class, key.pitch_classes
            )
        return self._backdrops[key]

    def passages(self) -> Iterator[Passage]:
        for section in self.sections:
            yield from section.passages

    @property
    def last_passage(self) -> Passage:
        return self.sections[-1].passages[-1]

    def section_of(self, passage: Passage) -> Section:
        return next(each for each in self.sections if each.id == passage.phrase.section_id)

    def next_kind(self, passage: Passage) -> SongSectionKind | None:
        """Of the section after the passage's own."""
        ids = [section.id for section in self.sections]
        following = self.sections[ids.index(passage.phrase.section_id) + 1 :]
        return following[0].kind if following else None

    def roles_in_track_order(self) -> list[SongRole]:
        return sorted(self.roles.values(), key=lambda role: ROLE_KINDS.index(role.kind))

    def update_role(self, role_id: str, **values: object) -> None:
        self.roles[role_id] = self.roles[role_id].model_copy(update=values)

    def set_loops(self, role_id: str, loops: Iterable[SongLoop]) -> None:
        loop, *others = loops
        self.update_role(role_id, loop=loop, other_loops=others or None)

    def has_pitches(self, role_id: str) -> bool:
        """False where a note's pitch picks a drum, or a slice of audio."""
        return self.roles[role_id].kind not in DRUM_KINDS and not self.voices[role_id].audio

    def update_voice(self, role_id: str, **values: object) -> None:
        self.voices[role_id] = self.voices[role_id].model_copy(update=values)

    def pads(self, role_id: str) -> dict[str, KitPad]:
        """By strip id."""
        return {f"{role_id}.{pad.name}": pad for pad in self.voices[role_id].pads or ()}

    def pad(self, strip_id: str) -> KitPad | None:
        role_id = role_of(strip_id)
        return self.pads(role_id).get(strip_id) if role_id in self.roles else None

    def update_pad(self, strip_id: str, **values: object) -> None:
        pads = self.pads(role_of(strip_id))
        pads[strip_id] = pads[strip_id].model_copy(update=values)
        self.update_voice(role_of(strip_id), pads=list(pads.values()))

    def mixes(self) -> dict[str, SongMix]:
        """Every strip's, by its id."""
        mixes = {}
        for role in self.roles.values():
            mixes[role.id] = role.mix
            mixes |= {strip_id: pad.mix for strip_id, pad in self.pads(role.id).items()}
        return (
            mixes | {each.id: each.mix for each in self.returns.values()} | {MASTER_ID: self.master}
        )

    def update_mix(self, strip_id: str, **values: object) -> None:
        mix = self.mixes()[strip_id].model_copy(update=values)
        if strip_id in self.roles:
            self.update_role(strip_id, mix=mix)
        elif strip_id in self.returns:
            self.returns[strip_id] = self.returns[strip_id].model_copy(update={"mix": mix})
        elif strip_id == MASTER_ID:
            self.master = mix
        else:
            self.update_pad(strip_id, mix=mix)

    def unused_section_id(self, stem: str) -> str:
        return unused_id(stem, {section.id for section in self.sections})


def default_title(style: Style, key: Key) -> str:
    return f"{style.name} in {key}"


def role_of(strip_id: str) -> str:
    """A pad's role, or else the strip itself."""
    return strip_id.partition(".")[0]


def meter_of(plan: SongPlan) -> Meter:
    return Meter(plan.meter.numerator, plan.meter.denominator, tuple(plan.meter.groups))


def unused_id(stem: str, taken: set[str]) -> str:
    names = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)
