"""A host's state as one operation has seen it so far."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypedDict, TypeVar, Unpack

from tonewire.hosts.host import Host, Reading, as_error, has_reference
from tonewire_protocol.base import Model
from tonewire_protocol.errors import NotFoundError
from tonewire_protocol.models.host import HostQuery, HostState

State = TypeVar("State", bound=HostState)


class Address(TypedDict, total=False):
    """The fields of a `HostQuery` that name an object."""

    track_id: str | None
    track_index: int | None
    instance_id: str | None
    clip_id: str | None
    scene_index: int | None
    module_id: str | None
    parameter_id: str | None
    text: str | None


def query(state_type: type[Model], /, **address: Unpack[Address]) -> HostQuery:
    return HostQuery(kind=state_type.model_fields["kind"].default, **address)


class View:
    """Reads each facet at most once, whether it is asked for by index, selection or id."""

    def __init__(self, host: Host, readings: Iterable[Reading] = ()) -> None:
        self._host = host
        self.readings: dict[HostQuery, Reading] = {}
        self._by_id: dict[HostQuery, Reading] = {}
        self._add(readings)

    def seen(self, wanted: HostQuery) -> Reading | None:
        return self.readings.get(wanted) or self._by_id.get(wanted)

    def fetch(self, queries: Iterable[HostQuery]) -> None:
        """Read, in one exchange, those that have not been read."""
        if missing := [each for each in dict.fromkeys(queries) if not self.seen(each)]:
            self._add(self._host.read(missing))

    def reading(self, wanted: HostQuery) -> Reading:
        """A reading that has a state. A problem is raised as its error."""
        self.fetch([wanted])
        if (found := self.seen(wanted)) is None:
            raise NotFoundError("No object has an id that starts with $")
        if found.problem:
            raise as_error(found.problem)
        return found

    def reading_of(self, state: HostState) -> Reading:
        readings = (*self.readings.values(), *self._by_id.values())
        return next(reading for reading in readings if reading.state is state)

    def read(self, state_type: type[State], /, **address: Unpack[Address]) -> State:
        state = self.reading(query(state_type, **address)).state
        assert isinstance(state, state_type)
        return state

    def find(self, state_type: type[State], /, **address: Unpack[Address]) -> State | None:
        try:
            return self.read(state_type, **address)
        except NotFoundError:
            return None

    def differs_from(self, earlier: View) -> bool:
        """Whether anything here is new or has changed."""
        pairs = ((reading, earlier.seen(wanted)) for wanted, reading in self.readings.items())
        return any(was is None or was.digest != now.digest for now, was in pairs)

    def _add(self, readings: Iterable[Reading]) -> None:
        for reading in readings:
            by_id = _by_id(reading)
            if by_id:
                self._by_id[by_id] = reading
            if not has_reference(reading.query):
                self.readings[reading.query] = reading
            elif by_id:
                self.readings[by_id] = reading._replace(query=by_id)


def _by_id(reading: Reading) -> HostQuery | None:
    """The query that names the same object by its ids."""
    asked, state = reading.query, reading.state
    fields = vars(state) if state else {}
    track_id = fields["track"].track_id if "track" in fields else fields.get("track_id")
    # With no track named, `devices` follows the selection into nested chains.
    is_nested = asked.kind == "devices" and asked.track_id is None and asked.track_index is None
    if track_id is None or is_nested:
        return None
    return HostQuery(
        kind=asked.kind,
        track_id=track_id,
        instance_id=fields.get("instance_id"),
        clip_id=fields["clip"].clip_id if "clip" in fields else None,
        module_id=asked.module_id,
        parameter_id=asked.parameter_id,
        text=asked.text,
    )
