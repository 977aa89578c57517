"""Rules that span several arguments of a project operation."""

from __future__ import annotations

from tonewire.hosts.host import LAST_BEAT
from tonewire.music.meter import Meter, parse_position
from tonewire_protocol.base import Model
from tonewire_protocol.errors import ConflictError, InvalidInputError, OutOfRangeError
from tonewire_protocol.models.host_project import ProjectFacet


def one_of(request: Model, *names: str) -> str:
    """The name of the one argument among these that was given."""
    given = [name for name in names if getattr(request, name) is not None]
    if len(given) != 1:
        kind = ConflictError if given else InvalidInputError
        raise kind(f"Give exactly one of {' and '.join(names)}", fields=given or names)
    return given[0]


def some_of(request: Model, *names: str) -> None:
    if all(getattr(request, name) is None for name in names):
        raise InvalidInputError(f"Give at least one of {', '.join(names)}", fields=names)


def meter_of(project: ProjectFacet) -> Meter:
    return Meter(project.meter_numerator, project.meter_denominator)


def place_beats(request: Model, project: ProjectFacet) -> float:
    """A request's `position_beats`, or its `position` as `bar|beat`."""
    name = one_of(request, "position_beats", "position")
    place = getattr(request, name)
    beats = float(parse_position(place, meter_of(project)) if name == "position" else place)
    check_end(beats, name)
    return beats


def check_end(beats: float, *fields: str) -> None:
    if beats > LAST_BEAT:
        raise OutOfRangeError(f"Beat {beats:g} is past the last, {LAST_BEAT}", fields=fields)
