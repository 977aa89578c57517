"""Choosing what moves in a role: the routes that `automation` draws as curves."""

from typing import Literal, TypeAlias

from tonewire.compose.styles.model import Style
from tonewire_protocol.models.song_plan import SongRoleKind, SongRoute

_Source: TypeAlias = Literal["energy", "sweep", "notes", "throws", "builds", "lulls"]

TRANSITION_SOURCES = ("throws", "builds", "lulls")
"""These act only where one section gives way to another."""
DEEPEST_LULL_DB = 12

_UPPER_KINDS = ("chords", "pad", "arpeggio", "lead", "vocal")
_THROWN_KINDS = ("chords", "lead", "vocal")
# How far each kind's low cut climbs in a build. A kick would vanish where a pad only thins.
_BUILD_DEPTHS = {"kick": 0.3, "bass": 0.3, "acid": 0.7, "chords": 0.8, "pad": 0.8}
_REVERB_DEPTH = 0.5
_VOWEL_DEPTH = 0.8


def routes_for(
    style: Style, role_id: str, kind: SongRoleKind, depth: float, motion: float
) -> list[SongRoute]:
    """`depth` is how far brightness travels when `motion` is 0.5."""
    scale, transitions = 2 * motion, style.transitions
    wanted: list[tuple[str, _Source, float]] = []
    if kind == "riser":
        wanted.append(("brightness", "notes", 1))
    else:
        wanted.append(
            ("brightness", "sweep" if style.parts[kind].sweeps else "energy", scale * depth)
        )
    if kind == "vocal":
        wanted.append(("vowel", "notes", scale * _VOWEL_DEPTH))
    if kind in _UPPER_KINDS:
        wanted.append(("reverb_send", "energy", scale * _REVERB_DEPTH))
        wanted.append(("gain_db", "lulls", style.dynamics_db / DEEPEST_LULL_DB))
    if kind in _THROWN_KINDS:
        wanted.append(("delay_send", "throws", scale * transitions.throws))
    build_depth = scale * transitions.sweeps * _BUILD_DEPTHS.get(kind, 0)
    wanted.append(("eq.low_cut_hz", "builds", build_depth))
    return [
        SongRoute(
            role_id=role_id,
            control=control,
            source=source,
            depth=round(min(amount, 1), 3),
            section_depth_factors={},
        )
        for control, source, amount in wanted
        if amount
    ]
