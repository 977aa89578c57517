"""A live set: a composed song, recast as scenes to launch and macros to play."""

from collections.abc import Iterator, Sequence

import numpy as np

from tonewire.compose.compiler import compose_song
from tonewire.compose.planners.instrument import Sway, plan_instrument
from tonewire.compose.role_kinds import role_kind
from tonewire.compose.sketch import meter_of
from tonewire.compose.styles.catalogue import families, load_style, subgenres
from tonewire.grid.builder import PatchBuilder
from tonewire.grid.recipes import recipe
from tonewire.grid.values import display
from tonewire.music.notation import format_notes
from tonewire.music.notes import NOTE
from tonewire_protocol.errors import OutOfRangeError
from tonewire_protocol.models.planning import (
    LiveMacro,
    LiveRole,
    LiveScene,
    LiveSetPlan,
    LiveSetPlanRequest,
    LiveSetStyle,
    PlannedRoute,
)
from tonewire_protocol.models.song import SongRequest
from tonewire_protocol.models.song_plan import SongControls, SongPlan, SongVoice

_PROTECTED_KINDS = ("kick", "bass")
_FOCUS_ORDER = ("acid", "lead", "chords", "arpeggio", "vocal", "pad", "percussion", "bass")
# Drive is left out: it needs a second destination to hold the level, and a macro has one.
_MACRO_CONTROLS = ("brightness", "vowel", "decay")
_MACRO_COUNTS = (2, 8)
_MACRO_REACHES = (0.15, 0.4)
# Unequal periods keep the roles from all opening at once.
_SWAY_PHRASES = (2, 3, 4, 5)


def live_set_styles() -> Iterator[LiveSetStyle]:
    for style in map(load_style, families()):
        yield LiveSetStyle(
            id=style.id,
            summary=style.summary,
            tempo_bpm=list(style.tempo_bpm),
            phrase_bars=style.phrase_bars,
            roles=[kind for kind, part in style.parts.items() if part.chance],
            subgenres=subgenres(style.id),
        )


def plan_live_set(request: LiveSetPlanRequest) -> LiveSetPlan:
    song, plan = _compose(request)
    inferences = list(plan.inferences)
    voices = {
        voice.role_id: voice.model_copy(update={"recipe": recipe(voice.recipe).small_id})
        for voice in plan.synthesis_spec.voices
    }
    ranked = [kind for kind in _FOCUS_ORDER if kind in voices]
    focal = list(dict.fromkeys(request.focal_roles or ranked[:2]))
    if focal and not request.focal_roles:
        inferences.append(f"The focus is on {' and '.join(focal)}.")
    macros = _macros([voices[role] for role in dict.fromkeys([*focal, *ranked])], focal, request)
    phrase_seconds = plan.phrase_bars * plan.bar_ticks / plan.ppq * 60 / plan.tempo_bpm
    roles = []
    routes: list[PlannedRoute] = []
    for index, role in enumerate(plan.roles):
        protected = role.kind in _PROTECTED_KINDS
        period_seconds = phrase_seconds * _SWAY_PHRASES[index % len(_SWAY_PHRASES)]
        # The more the performer does, the less moves by itself.
        sways = [
            Sway(route.control, route.depth / 2 * (1 - request.agency), period_seconds)
            for route in plan.modulation_routes
            if route.role_id == role.id and route.control in _MACRO_CONTROLS and not protected
        ]
        voice = voices[role.id]
        instrument, planned = plan_instrument(role.id, voice.recipe, voice.controls, sways)
        routes += planned
        roles.append(
            LiveRole(
                id=role.id,
                instrument=instrument,
                gain_db=role.mix.gain_db,
                focal=role.id in focal,
                protected=protected,
            )
        )
    return LiveSetPlan(
        style=plan.style,
        tempo_bpm=plan.tempo_bpm,
        meter=f"{plan.meter.numerator}/{plan.meter.denominator}",
        key=f"{plan.key} {plan.scale}",
        phrase_bars=plan.phrase_bars,
        roles=roles,
        scenes=list(_scenes(plan)),
        macros=macros,
        modulation_routes=routes,
        song=song,
        inferences=inferences,
        unresolved_requests=plan.unresolved_requests,
    )


def _compose(request: LiveSetPlanRequest) -> tuple[SongRequest, SongPlan]:
    shared = request.model_dump(exclude={"focal_roles", "agency", "density", "motion"})
    song = SongRequest(
        **shared, controls=SongControls(density=request.density, motion=request.motion)
    )
    focal = [role_kind(name, "focal_roles") for name in request.focal_roles or ()]
    try:
        plan = compose_song(song)
    except OutOfRangeError as error:
        if "duration_seconds" in error.fields:
            error.next_step = "Plan a long set in stretches, each with its own seed."
        raise
    kinds = [role.kind for role in plan.roles]
    if missing := [kind for kind in focal if kind not in kinds]:
        song = song.model_copy(update={"roles": [*kinds, *dict.fromkeys(missing)]})
        plan = compose_song(song)
    return song, plan


def _scenes(plan: SongPlan) -> Iterator[LiveScene]:
    """A scene loops the fullest phrase of a peak, and the middle phrase of any other section."""
    meter = meter_of(plan)
    patterns = {pattern.id: pattern.notes for pattern in plan.patterns}
    by_phrase: dict[str, dict[str, str]] = {phrase.id: {} for phrase in plan.phrases}
    for placement in plan.placements:
        if patterns[placement.pattern_id]:
            by_phrase[placement.phrase_id][placement.role_id] = placement.pattern_id
    for section in plan.sections:
        phrases = [phrase for phrase in plan.phrases if phrase.section_id == section.id]
        phrase = phrases[(len(phrases) - 1) // 2]
        if section.kind == "peak" or not by_phrase[phrase.id]:
            phrase = max(phrases, key=lambda phrase: len(by_phrase[phrase.id]))
        clips = {
            role_id: format_notes(
                np.array([tuple(note) for note in patterns[pattern_id]], NOTE),
                meter=meter,
                length_ticks=phrase.bars * plan.bar_ticks,
            )
            for role_id, pattern_id in by_phrase[phrase.id].items()
        }
        yield LiveScene(
            name=section.id,
            bars=section.bars,
            clip_bars=phrase.bars,
            energy=section.energy,
            role_ids=list(clips),
            clips=clips,
        )


def _macros(
    voices: Sequence[SongVoice], focal: Sequence[str], request: LiveSetPlanRequest
) -> list[LiveMacro]:
    """The focal roles get each of their controls first, then the others get brightness."""
    count = round(float(np.interp(request.agency, (0, 1), _MACRO_COUNTS)))
    reach = float(np.interp(request.agency, (0, 1), _MACRO_REACHES))
    choices = [
        (voice, name)
        for name in _MACRO_CONTROLS
        for voice in voices
        if name in recipe(voice.recipe).controls
        and (name == "brightness" or voice.role_id not in _PROTECTED_KINDS)
    ]
    choices.sort(key=lambda choice: choice[0].role_id not in focal)
    return [_macro(voice, name, reach) for voice, name in choices[: max(count, len(focal))]]


def _macro(voice: SongVoice, name: str, reach: float) -> LiveMacro:
    instrument = recipe(voice.recipe)
    control = instrument.controls[name]
    target = control.destinations[0]
    centre = voice.controls.get(name, control.neutral)
    if voice.role_id in _PROTECTED_KINDS:
        reach /= 2
    positions = (max(centre - reach, control.minimum), centre, min(centre + reach, control.maximum))
    low, neutral, high = sorted(
        round(target.offset + target.scale * position, 6) for position in positions
    )
    patch = instrument.patch()
    kind = PatchBuilder.editing(patch).kind_of(target.module_id)
    values = next(module.values for module in patch.modules if module.id == target.module_id)
    shown = [
        display(kind, target.parameter_id, {**values, target.parameter_id: native})
        for native in (low, neutral, high)
    ]
    return LiveMacro(
        role_id=voice.role_id,
        name=name.capitalize(),
        target=f"{target.module_id}.{target.parameter_id}",
        minimum=low,
        neutral=neutral,
        maximum=high,
        safe_range=f"{shown[0]} to {shown[2]}",
        reset=f"Return to {shown[1]} on the first beat of the next phrase.",
    )
