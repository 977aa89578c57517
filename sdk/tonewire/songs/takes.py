"""Draw alternatives for some of a song, and render each with the rest of it."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from tonewire.compose.places import runs
from tonewire.compose.revision.notes import PLAINLY_DIFFERENT, share_changed
from tonewire.compose.revision.reviser import draw_take
from tonewire.compose.revision.rework import Draws
from tonewire.compose.scoring import role_notes, to_score, track_source
from tonewire.compose.selection import Selection, Spot, describe, select
from tonewire.compose.sketch import Sketch
from tonewire.dispatch.context import Context
from tonewire.render.backing import Backing
from tonewire.songs import rounds
from tonewire.songs.composing import HomeSources
from tonewire.songs.pages.auditions import audition
from tonewire.songs.pages.page import Version, page_html
from tonewire.system.files import new_folder
from tonewire_protocol.errors import ConflictError, InvalidInputError, TonewireError
from tonewire_protocol.models.song import SongReview
from tonewire_protocol.models.song_changes import SongChanges, SongScope, SongStep
from tonewire_protocol.models.song_plan import SongPlan, SongTarget
from tonewire_protocol.models.song_takes import SongTakeChoice, SongTakes, SongVaryRequest

_SCOPES: dict[str, SongScope] = {
    "notes": "arrangement",
    "rhythm": "rhythm",
    "melody": "melody",
    "sound": "timbre",
}
_TWISTS = (
    ("busier", SongChanges(density=0.8)),
    ("sparser", SongChanges(density=0.25)),
    ("an octave up", SongChanges(octave=1)),
    ("at its busiest", SongChanges(density=1)),
    ("at its sparsest", SongChanges(density=0)),
    ("an octave down", SongChanges(octave=-1)),
    ("busier, an octave up", SongChanges(density=0.9, octave=1)),
    *(("thinned", SongChanges(thin=share)) for share in (0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6)),
)
_PAGE = "listen.html"
_MOST_SECONDS = 90
"""Every track of the passage is held in memory."""
_MOST_MISSES = 3
_TELLING_NOTES = 4
_SIDE_BY_SIDE = 2


class _Take(NamedTuple):
    plan: SongPlan
    summary: str


def draw_takes(context: Context, current: SongReview, request: SongVaryRequest) -> SongTakes:
    plan, sketch = current.plan, Sketch.of(current.plan)
    target = SongTarget(**request.model_dump(include={*SongTarget.model_fields}))
    span = _heard_span(sketch, plan, target, request.bars)
    draws = Draws(span[0], rounds.draws_used(context.home, current))
    round_id, backing = rounds.new_round_id(), Backing()
    parent, name = context.home / rounds.FOLDER, f"{current.session_id}-{round_id}"
    suffix = request.format or "wav"
    now = to_score(plan, context.assets)
    sources = {track.id: track_source(plan, track.id) for track in now.tracks}
    with new_folder(parent, name) as (staging, final):

        def heard(label: str, file_name: str, version: SongPlan) -> Version:
            same = [e for e in now.tracks if track_source(version, e.id) == sources[e.id]]
            score, path = to_score(version, context.assets, same), staging / file_name
            return audition(label, version, score, path, span, request.lufs, backing)

        found = _different_takes(context, sketch, plan, target, request, span, draws)
        # Drawing one first finds a lock before anything is rendered.
        first = next(found)
        context.progress(0, request.count + 1, "Rendering the takes")
        versions = [replace(heard("Now", f"now.{suffix}", plan), summary="As the song is.")]
        backing.close()
        choices: list[SongTakeChoice] = []
        plans = [plan]
        pool, renderings = ThreadPoolExecutor(_SIDE_BY_SIDE), []
        try:
            for number, take in enumerate(islice(chain([first], found), request.count), 1):
                path = final / f"take-{number}.{suffix}"
                choices.append(SongTakeChoice(number=number, path=path, summary=take.summary))
                renderings.append(pool.submit(heard, f"Take {number}", path.name, take.plan))
                plans.append(take.plan)
            for choice, rendering in zip(choices, renderings, strict=True):
                context.progress(choice.number, len(choices) + 1, "Rendering the takes")
                keep = f"tonewire pick {current.session_id} {choice.number} --round {round_id}"
                versions.append(replace(rendering.result(), summary=choice.summary, command=keep))
        finally:
            pool.shutdown(cancel_futures=True)
        subject = f"Takes of {describe(target)}: {request.what}"
        (staging / _PAGE).write_text(page_html(versions, span, subject), encoding="utf-8")
        rounds.write_round(
            staging, rounds.Round(number=current.number, draws=draws.count, plans=plans)
        )
    fewer = f"Only {len(choices)} of the {request.count} takes came out plainly different."
    return SongTakes(
        session_id=current.session_id,
        round=round_id,
        start_bar=span[0] // plan.bar_ticks + 1,
        bars=-(-(span[1] - span[0]) // plan.bar_ticks),
        takes=choices,
        current_path=final / f"now.{suffix}",
        page=final / _PAGE,
        warnings=[fewer] if len(choices) < request.count else None,
    )


def _heard_span(sketch: Sketch, plan: SongPlan, target: SongTarget, bars: int) -> tuple[int, int]:
    """From where the selection first plays in its most intense section."""
    selection = select(sketch, target, "role_id")
    if not (target.role_id and selection.roles):
        raise InvalidInputError(
            "Takes are of a role or a drum",
            fields=["role_id"],
            next_step=f"Choose from: {', '.join(sketch.roles)}.",
        )
    if all(role.mix.muted for role in plan.roles if role.id in selection.roles):
        raise ConflictError(
            f"The {target.role_id} is muted, so its takes would sound alike", fields=["role_id"]
        )
    energies = {section.id: section.energy for section in plan.sections}

    def prominence(spot: Spot) -> tuple[int, float]:
        count = len(spot.among(spot.cell.notes))
        return min(count, _TELLING_NOTES), energies[spot.window.passage.phrase.section_id]

    spots = sorted(selection.spots(), key=lambda spot: spot.window.span)
    best = max(spots, key=prominence, default=None)
    if not (best and prominence(best)[0]):
        raise ConflictError(
            f"There are no notes of {describe(target)}",
            fields=["place"],
            next_step="Choose a section whose role_ids include the role.",
        )
    start_tick = best.window.span[0]
    end_tick = next(e for run in runs(selection.windows) if (e := run[-1].span[1]) > start_tick)
    bar_seconds = plan.duration_seconds / plan.duration_ticks * plan.bar_ticks
    bars = min(bars, max(int(_MOST_SECONDS / bar_seconds), 1))
    return start_tick, min(end_tick, start_tick + bars * plan.bar_ticks)


def _different_takes(
    context: Context,
    sketch: Sketch,
    plan: SongPlan,
    target: SongTarget,
    request: SongVaryRequest,
    span: tuple[int, int],
    draws: Draws,
) -> Iterator[_Take]:
    """At least one, and then for as long as the style has more."""
    selection, sources = select(sketch, target), HomeSources(context)
    step = SongStep(scope=_SCOPES[request.what], target=target, regenerate=True)
    while request.what == "sound":
        drawn = draw_take(sketch, step, sources, draws)
        yield _Take(drawn, _new_sounds(plan, drawn))
    known = [_heard_notes(plan, selection, span)]
    for twist, twisted in _steps(step, request.what, sketch, selection):
        misses = 0
        while misses < (1 if twist else _MOST_MISSES):
            try:
                drawn = draw_take(sketch, twisted, sources, draws)
            except TonewireError as refusal:
                if not twist and "regenerate" not in refusal.fields:
                    raise
                misses += 1
                continue
            notes = _heard_notes(drawn, selection, span)
            if not notes or min(share_changed(notes, each) for each in known) < PLAINLY_DIFFERENT:
                misses += 1
                continue
            known.append(notes)
            yield _Take(drawn, f"{len(notes)} notes here, {len(notes - known[0])} new{twist}.")
            misses += bool(twist)
    if len(known) == 1:
        raise ConflictError(
            f"{sketch.style.name} has no plainly different {request.what} for {describe(target)}",
            fields=["what"],
            next_step="Vary its sound, or change its density with grid_track_revise.",
        )


def _steps(
    step: SongStep, what: str, sketch: Sketch, selection: Selection
) -> Iterator[tuple[str, SongStep]]:
    """The style's own draws; then, for when those run out, draws with a change that is named."""
    yield "", step
    has_kick = any(sketch.roles[each].kind == "kick" for each in selection.roles)
    for twist, changes in _TWISTS:
        moves_onsets = changes.density is not None or changes.thin
        is_beyond = (what == "rhythm" and changes.octave) or (what == "melody" and moves_onsets)
        if is_beyond or (changes.thin and has_kick):
            continue
        draws_too = changes.density is not None and what == "notes"
        yield f"; {twist}", SongStep(target=step.target, changes=changes, regenerate=draws_too)


def _heard_notes(
    plan: SongPlan, selection: Selection, span: tuple[int, int]
) -> set[tuple[str, int, int]]:
    heard: set[tuple[str, int, int]] = set()
    for role_id in {each.role_id for each in plan.placements} & selection.roles.keys():
        pitches = selection.roles[role_id]
        notes = role_notes(plan, role_id)
        notes = notes[(notes["start_tick"] >= span[0]) & (notes["start_tick"] < span[1])]
        if pitches is not None:
            notes = notes[np.isin(notes["pitch"], list(pitches))]
        heard |= {(role_id, tick, key) for tick, key in notes[["start_tick", "pitch"]].tolist()}
    return heard


def _new_sounds(plan: SongPlan, drawn: SongPlan) -> str:
    old, names = plan.synthesis_spec.voices, []
    old_pads = [pad for voice in old for pad in voice.pads or ()]
    for voice in (each for each in drawn.synthesis_spec.voices if each not in old):
        pads = [pad for pad in voice.pads or () if pad not in old_pads]
        is_whole = len(pads) == len(voice.pads or ())
        names += [voice.recipe] if is_whole else [pad.sound.name for pad in pads]
    return f"Played by {', '.join(dict.fromkeys(names))}."
