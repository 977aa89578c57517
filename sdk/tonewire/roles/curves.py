"""A role's planned movement as curves that begin and end at rest."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction

from tonewire.compose.scoring import whole_sound
from tonewire.compose.sketch import meter_of
from tonewire.music.meter import format_position
from tonewire.project.curves import NEUTRAL_TOLERANCE, ProjectLane
from tonewire.roles import notes as role_notes
from tonewire.roles import voices
from tonewire.roles.bindings import Role
from tonewire.system.wording import listing
from tonewire_protocol.errors import LimitExceededError, PreconditionError, UnsupportedError
from tonewire_protocol.models.automation import AutomationTarget, CurvePoint
from tonewire_protocol.models.host_devices import SelectionFacet
from tonewire_protocol.models.instrument import SoundControl, SoundDestination
from tonewire_protocol.models.roles import MusicalPoint, RoleAutomationPreview
from tonewire_protocol.models.song_plan import SongCurve

MAX_POINTS = 8192


def preview(role: Role, only: str | None) -> RoleAutomationPreview:
    edit, plan, binding = role.edit, role.plan, voices.observe(role)
    if difference := role_notes.difference_from_score(role, role_notes.bound_notes(role)[1]):
        raise PreconditionError(
            f"The bound notes are not this revision's: {difference}",
            next_step="Call grid_track_preview_notes and grid_track_apply_notes first.",
        )
    controls = whole_sound(role.voice).controls
    if only is not None and only not in controls:
        raise UnsupportedError(
            f"{role.voice.recipe} has no control {only!r}. It has: {listing(list(controls))}",
            fields=["control"],
            next_step="For the mixer, use grid_automation_preview.",
        )
    track_index, meter = edit.read(SelectionFacet).track_index or 0, meter_of(plan)
    musical_points, previews = list[MusicalPoint](), []
    for curve in plan.automation_spec:
        name = curve.control
        if curve.role_id != role.id or name not in controls or only not in (None, name):
            continue
        points = _with_resets(role, curve, controls[name])
        for destination in controls[name].destinations:
            target = AutomationTarget(
                track_index=track_index,
                kind="grid",
                device_id=binding.instance_id,
                module_id=binding.module_bindings.get(destination.module_id, destination.module_id),
                parameter_id=destination.parameter_id,
            )
            # Applying one preview changes these, which must not make the next one stale.
            edit.forget(lambda read: read.kind in ("automation", "grid"))
            lane = ProjectLane.at(edit, target)
            if span := _span(role, lane, destination, curve, points):
                previews.append(lane.offer(target, span, is_a_songs=True))
        musical_points += (
            MusicalPoint(
                control=name,
                time=tick / plan.ppq,
                position=format_position(Fraction(tick, plan.ppq), meter),
                value=value,
            )
            for tick, value in points
        )
    return RoleAutomationPreview(
        **edit.result(),
        status="preview" if previews else "no_curve_required",
        role_id=role.id,
        musical_points=musical_points if previews else [],
        previews=previews,
        mutates_project=False,
    )


def _with_resets(role: Role, curve: SongCurve, control: SoundControl) -> list[tuple[int, float]]:
    """A stepped control, as the vowel is, goes back to rest at the end of each phrase."""
    rest = role.voice.controls.get(curve.control, control.neutral)
    ends = (each.end_tick for each in role.plan.placements if each.role_id == role.id)
    resets = dict.fromkeys(ends, rest) if curve.interpolation == "hold" else {}
    return sorted((resets | dict(curve.points)).items())


def _span(
    role: Role,
    lane: ProjectLane,
    destination: SoundDestination,
    curve: SongCurve,
    points: Sequence[tuple[int, float]],
) -> list[CurvePoint] | None:
    """One span for the whole song, so that a later revision's curve can replace it."""
    plan, law, neutral = role.plan, lane.law, lane.normalized_at(0)
    owned_ends = [span.end_beats for span in lane.owned_spans() if span.start_beats == 0]
    end_beats = max([plan.duration_ticks / plan.ppq, *owned_ends])

    def inner() -> Iterator[tuple[float, float]]:
        for tick, value in points:
            native = destination.offset + destination.scale * value
            if tick < plan.duration_ticks:
                # Beat 0 is taken by the neutral point.
                beats = max(tick, 0.5) / plan.ppq
                yield beats, law.normalized(min(max(native, law.minimum), law.maximum))

    moving = list(inner())
    if not owned_ends and all(abs(value - neutral) <= NEUTRAL_TOLERANCE for _, value in moving):
        return None
    if len(moving) + 2 > MAX_POINTS:
        raise LimitExceededError(
            f"The {curve.control} needs {len(moving) + 2:,} points, and a curve has {MAX_POINTS:,}",
            next_step="Deliver the song with grid_delivery_preview.",
        )
    return [
        CurvePoint(time=0.0, normalized=neutral, interpolation="hold"),
        *(
            CurvePoint(
                time=beats,
                normalized=value,
                interpolation=curve.interpolation if number < len(moving) else "hold",
            )
            for number, (beats, value) in enumerate(moving, 1)
        ),
        CurvePoint(time=end_beats, normalized=neutral, interpolation="hold"),
    ]
