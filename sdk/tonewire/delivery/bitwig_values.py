"""A revision that changes only a Grid's values, set where the Grid stands."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import TypeAlias

from tonewire.formats.bitwig.presets import new_preset
from tonewire.grid.difference import difference
from tonewire.grid.parameters import require_parameter
from tonewire.guard import Edit, near, query
from tonewire.hosts.file_route import values
from tonewire.hosts.laws import Law
from tonewire.music.score import LaneTarget, PatchParameter
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_bitwig import GridValueProbe, KnobsProbe, KnobTurn, TurnKnobs
from tonewire_protocol.models.patch import Patch

Changes: TypeAlias = Mapping[PatchParameter, Sequence[values.ValueChange]]
"""From each patch that the Grid may hold."""


def value_changes(known: Sequence[Patch], wanted: Patch) -> Changes | None:
    """None if more than values differ."""
    changes: dict[PatchParameter, list[values.ValueChange]] = {}
    for patch in known:
        found = [*values.value_changes(patch, wanted, modulators=True)]
        if any(difference(values.with_changes(patch, found), wanted)):
            return None
        for each in found:
            changes.setdefault(PatchParameter(*each[:2]), []).append(each)
    return changes


def by_document(
    edit: Edit,
    track_id: str,
    instance_id: str,
    wanted: Patch,
    changes: Changes,
    moving: Collection[LaneTarget],
) -> list[HostWrite] | None:
    """None unless each value reads as it was delivered, or is under one of our lanes."""
    if not {each.module_id for each in changes} <= {each.id for each in wanted.modules}:
        return None
    stored_ids = new_preset(wanted, edit.context.assets).stored_ids
    as_write = partial(values.as_write, track_id, instance_id, stored_ids)
    probes = {target: values.probe_of(as_write(some[0])) for target, some in changes.items()}
    edit.fetch(probes.values())
    writes: list[HostWrite] = []
    for target, some in changes.items():
        probe = edit.find(GridValueProbe, **probes[target].model_dump(exclude={"kind"}))
        if probe is None or not (
            target in moving or any(values.same_value(probe.value, e) for e in _expected(some))
        ):
            return None
        writes.append(as_write(some[0]._replace(held=probe.value)))
    return writes


def by_knobs(
    edit: Edit, track_id: str, instance_id: str, wanted: Patch, changes: Changes
) -> list[HostWrite] | None:
    """None unless each value has a knob, which stands as it was delivered."""
    knobs = {PatchParameter(k.target_id, k.target_parameter): k for k in wanted.remote_controls}
    if not knobs.keys() >= changes.keys():
        return None
    pages = {knobs[target].page: list[KnobTurn]() for target in changes}
    edit.fetch(query(KnobsProbe, track_id=track_id, instance_id=instance_id, text=p) for p in pages)
    for target, some in changes.items():
        knob, kind = knobs[target], require_parameter(wanted, *some[0][:2]).type
        page = edit.find(KnobsProbe, track_id=track_id, instance_id=instance_id, text=knob.page)
        controls = page.controls if page else ()
        shown = next((each for each in controls if each.parameter_id == str(knob.slot)), None)
        places = [*map(Law.linear(kind.minimum, kind.maximum).normalized, _expected(some))]
        if not shown or shown.has_automation or not any(near(shown.value, at) for at in places):
            return None
        pages[knob.page].append(KnobTurn(slot=knob.slot, held=shown.value, value=places[0]))
    return [
        TurnKnobs(track_id=track_id, instance_id=instance_id, page=page, turns=turns)
        for page, turns in pages.items()
    ]


def _expected(changes: Sequence[values.ValueChange]) -> list[float]:
    """The wanted value, which a delivery that was cut off may have set, and those before it."""
    return [changes[0].value, *(each.held for each in changes)]
