"""A plan as a `Score`, which the renderer, the file writers and delivery all read."""

from itertools import chain

import numpy as np

from tonewire.grid.recipes import recipe
from tonewire.music.effects import plain_buses
from tonewire.music.notes import NOTE, Notes
from tonewire.music.score import Lane, PatchParameter, Score, Send, Span, Track
from tonewire_protocol.models.song_plan import (
    SongCurve,
    SongPlan,
    SongRole,
    SongRoleKind,
    SongVoice,
)

_COLOURS: dict[SongRoleKind, str] = {
    "kick": "#e4572e",
    "percussion": "#f3a712",
    "bass": "#4f7cff",
    "sub": "#3450b5",
    "acid": "#a8d129",
    "chords": "#29bf8f",
    "pad": "#9d6bf2",
    "arpeggio": "#2bc4e0",
    "lead": "#f25ca2",
    "vocal": "#f2d16b",
    "counter": "#ff9d76",
    "texture": "#8c8478",
    "riser": "#a0a8b8",
}


def to_score(plan: SongPlan) -> Score:
    """Track ids are role ids, and each track has its patch, mix and automation."""
    voices = {voice.role_id: voice for voice in plan.synthesis_spec.voices}
    returns, master = plain_buses(plan.tempo_microseconds / 1e6)
    return Score(
        title=plan.title,
        tempo_microseconds=plan.tempo_microseconds,
        meter=(plan.meter.numerator, plan.meter.denominator),
        duration_ticks=plan.duration_ticks,
        tracks=tuple(_track(plan, role, voices[role.id]) for role in plan.roles),
        sections=tuple(Span(each.name, each.start_tick, each.end_tick) for each in plan.sections),
        ticks_per_quarter=plan.ppq,
        ducking_source_id=next((role.id for role in plan.roles if role.kind == "kick"), None),
        returns=returns,
        master=master,
    )


def role_notes(plan: SongPlan, role_id: str) -> Notes:
    """All of a role's notes, in song time."""
    patterns = {
        pattern.id: np.fromiter(chain.from_iterable(pattern.notes), np.int64).reshape(-1, 4)
        for pattern in plan.patterns
        if pattern.role_id == role_id
    }
    rows = np.concatenate(
        [
            patterns[placement.pattern_id] + (placement.start_tick, 0, 0, 0)
            for placement in plan.placements
            if placement.role_id == role_id
        ]
    )
    notes = np.empty(len(rows), NOTE)
    for name, column in zip(NOTE.names or (), rows.T, strict=True):
        notes[name] = column
    return notes


def curve_lanes(curve: SongCurve, voice: SongVoice) -> list[Lane]:
    """A curve as one lane, in native values, for each parameter that its control moves."""
    ticks = np.array([tick for tick, _ in curve.points], np.int64)
    values = np.array([value for _, value in curve.points], np.float64)
    holds = np.full(len(ticks), curve.interpolation == "hold")
    if curve.control == "reverb_send":
        return [Lane(Send("reverb"), ticks, values, holds)]
    control = recipe(voice.recipe).controls.get(curve.control)
    return [
        Lane(
            PatchParameter(to.module_id, to.parameter_id),
            ticks,
            to.offset + to.scale * values,
            holds,
        )
        for to in (control.destinations if control else ())
    ]


def _track(plan: SongPlan, role: SongRole, voice: SongVoice) -> Track:
    curves = (curve for curve in plan.automation_spec if curve.role_id == role.id)
    return Track(
        id=role.id,
        name=role.name,
        notes=role_notes(plan, role.id),
        patch=recipe(voice.recipe).patch(voice.controls),
        channel=role.channel,
        colour=_COLOURS[role.kind],
        gain_db=role.mix.gain_db,
        pan=role.mix.pan,
        sends={"reverb": role.mix.reverb_send, "delay": role.mix.delay_send},
        duck_db=role.mix.duck_db,
        lanes=tuple(lane for curve in curves for lane in curve_lanes(curve, voice)),
    )
