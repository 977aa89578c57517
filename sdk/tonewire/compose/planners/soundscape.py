"""A soundscape: a few looping layers of unequal length, each moved by slow LFOs."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

import numpy as np
import tomli
from pydantic import BaseModel, ConfigDict

from tonewire.compose.brief.fields import TypedFields
from tonewire.compose.brief.model import Brief, StyleName, Vocabulary
from tonewire.compose.brief.parser import parse_brief
from tonewire.compose.casting import unit
from tonewire.compose.planners.instrument import Sway, plan_instrument
from tonewire.compose.stream import Stream
from tonewire.music import PPQ
from tonewire.music.meter import Meter
from tonewire.music.notation import format_notes
from tonewire.music.notes import NOTE, Notes
from tonewire.music.scales import Key
from tonewire_protocol.errors import ConflictError
from tonewire_protocol.models.planning import (
    PlannedRoute,
    SoundscapeLayer,
    SoundscapePlan,
    SoundscapePlanRequest,
    SoundscapeStyle,
)
from tonewire_protocol.models.song_plan import SongRoleKind

_DEFAULT_TEMPO_BPM = 60.0
_TIMBRE_CONTROLS = ("brightness", "drive")
_CONTROLS = (*_TIMBRE_CONTROLS, "density", "motion", "space")
_HELD_VELOCITY = 84


class _Layer(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    recipe: str
    controls: dict[str, float] = {}
    low_note: int
    degrees: tuple[int, ...]
    bars: int
    every: float | None = None
    held: float = 1
    from_density: float = 0
    gain_db: float
    reverb_send: float = 0
    sways: dict[str, tuple[float, float]] = {}


class _Soundscape(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    summary: str
    aliases: tuple[str, ...]
    scale: str
    layers: dict[SongRoleKind, _Layer]


@cache
def _soundscapes() -> Mapping[str, _Soundscape]:
    table = tomli.loads(Path(__file__).with_name("soundscapes.toml").read_text("utf-8"))
    return {name: _Soundscape.model_validate(row) for name, row in table.items()}


@cache
def _vocabulary() -> Vocabulary:
    styles = {
        alias: StyleName(name) for name, style in _soundscapes().items() for alias in style.aliases
    }
    return Vocabulary(styles, frozenset(_CONTROLS), fillers=("soundscape", "ambient", "texture"))


def soundscape_styles() -> Iterator[SoundscapeStyle]:
    for name, style in _soundscapes().items():
        recipes = [layer.recipe for layer in style.layers.values()]
        yield SoundscapeStyle(
            id=name, summary=style.summary, aliases=list(style.aliases), recipes=recipes
        )


def plan_soundscape(request: SoundscapePlanRequest) -> SoundscapePlan:
    fields = TypedFields(
        style=request.style,
        key=request.key,
        seed=request.seed,
        controls=request.model_dump(include={"density", "motion"}, exclude_none=True),
    )
    brief = parse_brief(request.brief, _vocabulary(), fields)
    name = brief.style or next(iter(_soundscapes()))
    style, seed = _soundscapes()[name], 1 if brief.seed is None else brief.seed
    root = brief.root_pitch_class
    key = Key.of(Stream(name, seed).below(12) if root is None else root, brief.scale or style.scale)
    meter, controls = brief.meter or Meter(), dict.fromkeys(_CONTROLS, 0.5) | dict(brief.controls)
    tempo_bpm = brief.tempo_bpm or float(np.mean(brief.tempo_range_bpm or _DEFAULT_TEMPO_BPM))
    layers = []
    routes: list[PlannedRoute] = []
    for role, layer in _playing(style, brief, controls["density"]).items():
        timbre = layer.controls | {
            control: unit(layer.controls.get(control, 0.5) + 0.6 * (controls[control] - 0.5))
            for control in _TIMBRE_CONTROLS
        }
        recipe_id = brief.recipes.get(role, layer.recipe)
        sways = [
            Sway(control, depth * 2 * controls["motion"], period_seconds)
            for control, (depth, period_seconds) in layer.sways.items()
        ]
        instrument, planned = plan_instrument(role, recipe_id, timbre, sways)
        routes += planned
        length_ticks = layer.bars * meter.bar_ticks()
        notes = _notes(layer, key, length_ticks, controls["density"], Stream(name, seed, role))
        layers.append(
            SoundscapeLayer(
                id=role,
                instrument=instrument,
                gain_db=layer.gain_db,
                reverb_send=unit(layer.reverb_send * 2 * controls["space"]),
                bars=layer.bars,
                notes=format_notes(notes, meter=meter, length_ticks=length_ticks),
            )
        )
    defaults = {
        f"The style is {name}.": not brief.style,
        f"The key is {key}.": root is None or not brief.scale,
        f"The tempo is {tempo_bpm:g} bpm.": not brief.tempo_bpm,
        f"The meter is {meter}.": not brief.meter,
        f"The seed is {seed}.": brief.seed is None,
        "The layers loop without end, so no length is set.": brief.bars or brief.duration_seconds,
        "A soundscape holds one chord, so the progression is not used.": brief.progression,
    }
    return SoundscapePlan(
        style=name,
        tempo_bpm=tempo_bpm,
        meter=str(meter),
        key=str(key),
        layers=layers,
        modulation_routes=routes,
        inferences=[*brief.inferences, *(note for note, applies in defaults.items() if applies)],
        unresolved_requests=[
            *brief.unresolved_requests,
            *(section.text for section in brief.sections),
            *(role for role in brief.included_roles if role not in style.layers),
        ],
    )


def _playing(style: _Soundscape, brief: Brief, density: float) -> dict[SongRoleKind, _Layer]:
    playing = {
        role: layer
        for role, layer in style.layers.items()
        if role not in brief.excluded_roles
        and (density >= layer.from_density or role in brief.included_roles)
    }
    if not playing:
        raise ConflictError(
            "The brief leaves this soundscape with no layer",
            fields=["excluded_roles", "density"],
            next_step=f"Allow one of {', '.join(style.layers)}, or choose another style.",
        )
    return playing


def _notes(layer: _Layer, key: Key, length_ticks: int, density: float, stream: Stream) -> Notes:
    tonic = layer.low_note + (key.root_pitch_class - layer.low_note) % 12
    steps = key.scale.intervals
    # Degrees are written for seven notes, and spread evenly over a scale of fewer.
    places = (divmod(round(degree * len(steps) / 7), len(steps)) for degree in layer.degrees)
    pitches = sorted({tonic + 12 * octave + steps[index] for octave, index in places})
    if layer.every is None:
        return np.array([(0, length_ticks, pitch, _HELD_VELOCITY) for pitch in pitches], NOTE)
    held_ticks = round(layer.held * PPQ)
    rows = [
        (tick, min(held_ticks, length_ticks - tick), stream.choice(pitches), stream.between(60, 96))
        for tick in range(0, length_ticks, round(layer.every * PPQ))
        if tick == 0 or stream.chance(0.4 + 0.6 * density)
    ]
    return np.array(rows, NOTE)
