"""A remote control for each of a patch's values, through which any DAW can set it in place."""

from __future__ import annotations

from collections import Counter

from tonewire.grid.merging import parts_of
from tonewire.grid.parameters import find_parameter
from tonewire_protocol.models.patch import Patch, RemoteControl

_PAGE_SIZE = 8
_PAGE = "Values"


def with_knobs(patch: Patch) -> Patch:
    """Each drum of a kit, and each effect of a chain, has pages of its own."""
    taken = {(knob.target_id, knob.target_parameter) for knob in patch.remote_controls}
    knobs, counts = [*patch.remote_controls], Counter[str]()
    for part in parts_of(patch):
        group, dash, rest = part.id.partition("-")
        title = f"{_PAGE} {group}" if dash else _PAGE
        for id in sorted(id for id in part.values if (part.id, id) not in taken):
            if (parameter := find_parameter(patch, part.id, id)) and parameter.type.kind == "float":
                page, slot = divmod(counts[title], _PAGE_SIZE)
                counts[title] += 1
                name = f"{part.label or rest or group} {id}".replace("_", " ").capitalize()
                knobs.append(
                    RemoteControl(
                        name=name,
                        page=f"{title} ({page + 1})",
                        slot=slot,
                        target_id=part.id,
                        target_parameter=id,
                    )
                )
    return patch.model_copy(update={"remote_controls": knobs})


def without_knobs(patch: Patch) -> Patch:
    """As it was before `with_knobs`."""
    own = [knob for knob in patch.remote_controls if not knob.page.startswith(f"{_PAGE} ")]
    return patch.model_copy(update={"remote_controls": own})
