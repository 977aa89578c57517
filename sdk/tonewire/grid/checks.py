"""Checking a patch that did not come from the builder or from Bitwig."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from tonewire.grid.catalogue import DEVICE_ID, ModuleType, module_types
from tonewire.grid.older_forms import RETIRED
from tonewire.grid.values import resolve
from tonewire.system.wording import listing
from tonewire_protocol.errors import ConflictError, InvalidValueError, UnsupportedError
from tonewire_protocol.models.patch import Patch, PatchModule


def check_patch(patch: Patch) -> None:
    """Refuse repeated ids, loose ends, and ports or values that a known module does not have."""
    ids = Counter([*(m.id for m in patch.modules), *(m.id for m in patch.modulators), DEVICE_ID])
    if repeated := [id for id, count in ids.items() if count > 1]:
        raise ConflictError(f"These ids name more than one thing: {listing(repeated)}.")
    kinds = {module.id: module_types().get(module.package_id) for module in patch.modules}
    for module in patch.modules:
        if kind := kinds[module.id]:
            _check_module(module, kind)
    for cable in patch.cables:
        for id, port, side in (
            (cable.source_module_id, cable.source_port, "outputs"),
            (cable.target_module_id, cable.target_port, "inputs"),
        ):
            _require(id, kinds, "the patch's modules")
            if kind := kinds[id]:
                named = kind.output(port) if side == "outputs" else port
                _require(named, getattr(kind, side), f"the {side} of {id} ({kind.name})")
    inputs = Counter(f"{cable.target_module_id}.{cable.target_port}" for cable in patch.cables)
    if crowded := [port for port, count in inputs.items() if count > 1]:
        raise ConflictError(f"An input takes one cable, but these have more: {listing(crowded)}.")
    ends = [id for route in patch.routes for id in (route.source_id, route.target_id)]
    for id in (*ends, *(knob.target_id for knob in patch.remote_controls)):
        _require(id, ids, "the patch's modules and modulators")


def _check_module(module: PatchModule, kind: ModuleType) -> None:
    for id, value in module.values.items():
        if id not in kind.panel_flags and (kind.name, id) not in RETIRED:
            _require(id, kind.parameters, f"the parameters of {module.id} ({kind.name})")
            # An option whose stored values are not all known may well hold this one.
            with suppress(UnsupportedError):
                resolve(kind, id, value, module.values)


def _require(name: str, choices: Collection[str], where: str) -> None:
    if name not in choices:
        raise InvalidValueError(f"{name!r} is not among {where}: {listing(choices, 96)}.")
