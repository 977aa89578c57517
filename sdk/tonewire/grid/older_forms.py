"""Make a patch from any Bitwig's file fit to go into another Grid."""

from __future__ import annotations

from collections.abc import Mapping

from tonewire.grid.catalogue import Native, module_types
from tonewire_protocol.models.patch import AssetOrigin, Patch, PatchModule

RETIRED: Mapping[tuple[str, str], str | None] = {
    ("Gates", "TRIGGER"): "MODE",
    ("Oscilloscope", "Y_RANGE"): None,
}
"""By module and parameter, the parameter that took its place. A switch became an option."""


def in_present_form(patch: Patch) -> Patch:
    """The patch with today's parameters and ports, so that it can be stored afresh."""
    kinds = {module.id: module_types().get(module.package_id) for module in patch.modules}
    names = {module.id: module.name for module in patch.modules}
    cables = [
        cable.model_copy(update={"source_port": kind.output(cable.source_port)})
        if (kind := kinds.get(cable.source_module_id))
        else cable
        for cable in patch.cables
    ]
    aimed = {
        field: [
            each.model_copy(update={"target_parameter": successor})
            for each in getattr(patch, field)
            if (successor := _successor(names.get(each.target_id, ""), each.target_parameter))
        ]
        for field in ("routes", "remote_controls")
    }
    modules = [*map(_with_present_values, patch.modules)]
    return patch.model_copy(update={"modules": modules, "cables": cables, **aimed})


def transplantable(patch: Patch) -> Patch:
    """In its present form, and with each wavetable knowing the file that it came from."""
    assets = [
        each.model_copy(update={"origin": AssetOrigin(file=patch.source, module_id=each.module_id)})
        if patch.source and each.kind == "wavetable"
        else each
        for each in patch.assets
    ]
    return in_present_form(patch).model_copy(update={"assets": assets})


def _successor(module_name: str, parameter_id: str) -> str | None:
    return RETIRED.get((module_name, parameter_id), parameter_id)


def _with_present_values(module: PatchModule) -> PatchModule:
    values: dict[str, Native] = {
        successor: value if successor == id else int(value)
        for id, value in module.values.items()
        if (successor := _successor(module.name, id))
    }
    return module if values == module.values else module.model_copy(update={"values": values})
