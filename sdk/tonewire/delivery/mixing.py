"""A role's fader, pan, sends and ducking."""

from __future__ import annotations

import math
from functools import partial

from tonewire.delivery.ledger import Version
from tonewire.delivery.planning import PlacedRole, Planning
from tonewire.delivery.steps import PLACEHOLDER, Stage
from tonewire.formats.dawproject.document import RETURN_NAMES
from tonewire.guard import near
from tonewire.music.score import MixControl, Track
from tonewire_protocol.models.host_project import (
    MixerControl,
    MixFacet,
    SetDucking,
    SetMix,
    TrackDucking,
)

LABELS: dict[MixControl, str] = {
    "gain_db": "gain",
    "pan": "pan",
    **{send: f"{name.lower()} send" for send, name in RETURN_NAMES.items()},
}
_SILENCE_DB = -math.inf
_TOP_DB = 6.0
_PAN_TOLERANCE = 0.005


def control_id(planning: Planning, control: MixControl) -> str | None:
    """The host's name for a control; None for a send whose effect track is not there."""
    if control not in RETURN_NAMES:
        return str(control).removesuffix("_db")
    effects = planning.effect_track_ids
    new = (planning.ids.get(str(send), "") for send in RETURN_NAMES)
    effects += (each for each in new if each.startswith(PLACEHOLDER))
    return_id = planning.ids.get(str(control))
    return f"send:{effects.index(return_id)}" if return_id else None


def plan_levels(planning: Planning, part: PlacedRole) -> None:
    controls = planning.controls_of(part)
    if part.track.gain_db > _TOP_DB:
        planning.leave_behind(f"{part.name}: gain above +{_TOP_DB:g} dB, where the fader stops.")
    for control, label in LABELS.items():
        if (parameter_id := control_id(planning, control)) is None:
            continue
        level = partial(_level, control=control)
        present, wanted = _shown(control, controls.get(parameter_id)), level(part.track)
        same = _same_pan if control == "pan" else _same_db
        delivered = part.values(level) if parameter_id in controls else []
        if not planning.decide(part.name, label, present, wanted, delivered, same):
            continue
        setting = partial(SetMix, track_id=part.track_id, parameter_id=parameter_id)
        if control == "pan":
            what, write = f"pan {wanted:+g}", setting(value=(wanted + 1) / 2)
        elif wanted == _SILENCE_DB:
            what, write = f"{label} off", setting(value=0.0)
        else:
            what, write = f"{label} {wanted:+.1f} dB", setting(db=wanted)
        planning.add(Stage.MIX, part.name, what, write)


def plan_ducking(planning: Planning, part: PlacedRole) -> None:
    if not planning.edit.has("set_ducking"):
        if part.track.duck_db:
            planning.leave_behind("Ducking under the kick: add a sidechain compressor for it.")
        return

    def ducking(version: Version) -> TrackDucking | None:
        track, score = version.track(part.track.id), version.score
        source_id = planning.ids.get(score.ducking_source_id or "")
        if not (track and track.duck_db and source_id) or source_id == part.track_id:
            return None
        return TrackDucking(
            source_track_id=source_id,
            depth_db=track.duck_db,
            release_beats=score.duck_release_beats,
        )

    present = None if part.is_new else planning.edit.read(MixFacet, track_id=part.track_id).ducking
    wanted = ducking(planning.song)
    delivered = planning.history.values(ducking) if part.earlier else []
    settings = wanted or present
    if planning.decide(part.name, "ducking", present, wanted, delivered) and settings:
        depth_db = wanted.depth_db if wanted else 0.0
        write = SetDucking(
            track_id=part.track_id,
            source_track_id=settings.source_track_id,
            depth_db=depth_db,
            release_beats=settings.release_beats,
        )
        planning.add(Stage.MIX, part.name, f"duck {depth_db:g} dB", write)


def _level(track: Track, control: MixControl) -> float:
    """In dB, or for pan from -1 to 1."""
    value = track.level(control)
    if control not in RETURN_NAMES:
        return min(float(value), _TOP_DB)
    return 20 * math.log10(value) if value else _SILENCE_DB


def _shown(control: MixControl, shown: MixerControl | None) -> float:
    """A new track is centred and sends nothing, but its gain depends on the DAW's settings."""
    if control == "pan":
        return shown.value * 2 - 1 if shown else 0.0
    if shown is None and control == "gain_db":
        return math.nan
    return _SILENCE_DB if shown is None or shown.db is None else shown.db


def _same_db(one: float, other: float) -> bool:
    return one == other or near(one, other, "db")


def _same_pan(one: float, other: float) -> bool:
    return abs(one - other) <= _PAN_TOLERANCE
