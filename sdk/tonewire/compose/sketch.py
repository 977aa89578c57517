"""A song while it is being written or revised: the plan's content without its derived figures."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tonewire.compose.brief.model import ROLE_KINDS
from tonewire.compose.parts.frame import Setting
from tonewire.compose.steps import STEP_TICKS
from tonewire.compose.styles.catalogue import load_style
from tonewire.compose.styles.model import LowEnd, Style
from tonewire.music.meter import Meter
from tonewire.music.notes import Note
from tonewire.music.scales import Key
from tonewire_protocol.models.song_plan import (
    SongControls,
    SongLock,
    SongLoopAnalysis,
    SongPhrase,
    SongPlan,
    SongRole,
    SongRoute,
    SongSectionKind,
    SongTake,
    SongVoice,
)

UNPITCHED_KINDS = ("kick", "percussion")


class Cell(NamedTuple):
    """What one role plays in one phrase. The user's own notes have no take."""

    take: SongTake | None
    notes: tuple[Note, ...] = ()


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
    loop_analysis: SongLoopAnalysis | None = None
    roles: dict[str, SongRole] = field(default_factory=dict)
    voices: dict[str, SongVoice] = field(default_factory=dict)
    routes: dict[str, list[SongRoute]] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)
    locks: list[SongLock] = field(default_factory=list)
    negative_constraints: list[str] = field(default_factory=list)
    inferences: list[str] = field(default_factory=list)
    unresolved_requests: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, plan: SongPlan) -> Sketch:
        sections = {each.id: Section(each.id, each.name, each.kind) for each in plan.sections}
        passages = {}
        for phrase in plan.phrases:
            section = sections[phrase.section_id]
            passages[phrase.id] = Passage(phrase, section.kind)
            section.passages.append(passages[phrase.id])
        patterns = {pattern.id: tuple(pattern.notes) for pattern in plan.patterns}
        for placement in plan.placements:
            cell = Cell(placement.take, patterns[placement.pattern_id])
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
            roles={role.id: role for role in plan.roles},
            voices={voice.role_id: voice for voice in plan.synthesis_spec.voices},
            routes={
                role.id: [route for route in plan.modulation_routes if route.role_id == role.id]
                for role in plan.roles
            },
            sections=list(sections.values()),
            locks=list(plan.locks),
            negative_constraints=list(plan.negative_constraints),
            inferences=list(plan.inferences),
            unresolved_requests=list(plan.unresolved_requests),
        )

    @property
    def tempo_microseconds(self) -> int:
        return round(60e6 / self.tempo_bpm)

    @property
    def bar_ticks(self) -> int:
        return self.meter.bar_ticks()

    def setting(self) -> Setting:
        groups: list[int] = []
        for ticks in self.meter.group_ticks():
            # A long group, such as a half note, is played as several beats.
            beats, odd_steps = divmod(ticks // STEP_TICKS, 4)
            groups += [4] * (beats - 1) + [4 + odd_steps] if beats else [odd_steps]
        return Setting(
            self.style, self.seed, tuple(groups), self.key.root_pitch_class, self.key.pitch_classes
        )

    def passages(self) -> Iterator[Passage]:
        for section in self.sections:
            yield from section.passages

    def roles_in_track_order(self) -> list[SongRole]:
        return sorted(self.roles.values(), key=lambda role: ROLE_KINDS.index(role.kind))

    def update_role(self, role_id: str, **values: object) -> None:
        self.roles[role_id] = self.roles[role_id].model_copy(update=values)

    def unused_section_id(self, stem: str) -> str:
        return unused_id(stem, {section.id for section in self.sections})


def meter_of(plan: SongPlan) -> Meter:
    return Meter(plan.meter.numerator, plan.meter.denominator, tuple(plan.meter.groups))


def unused_id(stem: str, taken: set[str]) -> str:
    names = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)
