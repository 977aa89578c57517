"""Set a staged value through the document API too, so that it needs no commit."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tonewire.grid.merging import parts_of
from tonewire.grid.parameters import find_parameter, with_value
from tonewire.hosts.host import Host, Reading
from tonewire_protocol.errors import TonewireError
from tonewire_protocol.models.host import HostQuery
from tonewire_protocol.models.host_bitwig import GridValueProbe, SetGridValue
from tonewire_protocol.models.patch import Patch

_TOLERANCE = 1e-5


class ValueChange(NamedTuple):
    module_id: str
    parameter_id: str
    held: float
    value: float


def parameter_path(stored_module_id: str, parameter_id: str) -> str:
    return f"MODULES/{stored_module_id}/CONTENTS/{parameter_id}"


def same_value(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=_TOLERANCE, abs_tol=_TOLERANCE)


def value_changes(held: Patch, wanted: Patch, *, modulators: bool = False) -> Iterator[ValueChange]:
    """The continuous values that differ in the modules that both have."""
    earlier = {part.id: part for part in parts_of(held)}
    for module in parts_of(wanted) if modulators else wanted.modules:
        old = earlier.get(module.id)
        if old is None or old.package_id != module.package_id or old.values == module.values:
            continue
        for parameter_id in {**old.values, **module.values}:
            was, now = (find_parameter(each, module.id, parameter_id) for each in (held, wanted))
            is_continuous = was and now and now.type.kind == "float"
            if was and now and is_continuous and was.value != now.value:
                yield ValueChange(module.id, parameter_id, was.value or 0, now.value or 0)


def with_changes(patch: Patch, changes: Sequence[ValueChange]) -> Patch:
    for each in changes:
        patch = with_value(patch, each.module_id, each.parameter_id, each.value)
    return patch


def as_write(
    track_id: str, instance_id: str, stored_ids: Mapping[str, str], change: ValueChange
) -> SetGridValue:
    return SetGridValue(
        track_id=track_id,
        instance_id=instance_id,
        parameter_id=parameter_path(stored_ids[change.module_id], change.parameter_id),
        held=change.held,
        value=change.value,
    )


def probe_of(write: SetGridValue) -> HostQuery:
    return HostQuery(
        kind="module_value", **write.model_dump(include={"track_id", "instance_id", "parameter_id"})
    )


def set_values(host: Host, guards: Sequence[Reading], writes: Sequence[SetGridValue]) -> str | None:
    """Why the values are not known to be set, or None if they were read back."""
    try:
        readings = host.write(guards, writes, [*map(probe_of, writes)]).readings
    except TonewireError as fault:
        certainty = "was not" if fault.written == "no" else "may not have been"
        return f"The value {certainty} set live: {fault.message}"
    is_seen = all(
        isinstance(reading.state, GridValueProbe) and same_value(reading.state.value, write.value)
        for reading, write in zip(readings, writes, strict=True)
    )
    return None if is_seen else "Bitwig took the value, but does not show it."
