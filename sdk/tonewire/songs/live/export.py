"""The Live Project in a song's export."""

from __future__ import annotations

from pathlib import Path

from tonewire.compose.role_kinds import DRUM_KINDS
from tonewire.music.scales import Key, find_scale
from tonewire.music.score import Score
from tonewire.songs.live.project import SongFacts, write_live_project
from tonewire.system.files import NewFolder
from tonewire.system.progress import Progress
from tonewire_protocol.models.export import LiveExport
from tonewire_protocol.models.song_plan import SongKey, SongPlan


def export_for_live(
    plan: SongPlan,
    score: Score,
    folder: NewFolder,
    master_gain_db: float | None,
    lite: bool,
    progress: Progress,
) -> tuple[Path, LiveExport]:
    facts = SongFacts(
        _key(plan),
        {phrase.start_tick: _key(phrase.key or plan) for phrase in plan.phrases},
        {role.id for role in plan.roles if role.kind in DRUM_KINDS},
        master_gain_db,
    )
    return write_live_project(score, facts, folder, lite=lite, progress=progress)


def _key(of: SongKey | SongPlan) -> Key:
    return Key(of.root_pitch_class, find_scale(of.scale))
