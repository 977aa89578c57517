"""The catalogue as operations report it."""

from __future__ import annotations

from tonewire.grid.catalogue import ModuleType, ParameterType
from tonewire.grid.values import display, musical_range
from tonewire_protocol.models.catalogue import (
    ModuleEntry,
    ModuleManual,
    ParameterDomain,
    ParameterManual,
)


def module_entry(kind: ModuleType) -> ModuleEntry:
    return ModuleEntry.model_validate(kind, from_attributes=True)


def module_manual(kind: ModuleType) -> ModuleManual:
    return ModuleManual(
        **dict(module_entry(kind)),
        width=kind.width,
        height=kind.height,
        modulation_outputs=list(kind.modulation_outputs),
        parameters=[_parameter_manual(kind, parameter) for parameter in kind.parameters.values()],
    )


def parameter_domain(parameter: ParameterType) -> ParameterDomain:
    is_number = parameter.kind in ("float", "integer")
    return ParameterDomain(
        id=parameter.id,
        type=parameter.kind,
        minimum=parameter.minimum if is_number else None,
        maximum=parameter.maximum if is_number else None,
        options=dict(parameter.options) or None,
    )


def _parameter_manual(kind: ModuleType, parameter: ParameterType) -> ParameterManual:
    scale = parameter.known_scale
    conditions = "".join(
        f", while {key} is {display(kind, key, parameter.scale_needs)}"
        for key in parameter.scale_needs
    )
    return ParameterManual(
        **dict(parameter_domain(parameter)),
        default=parameter.default,
        default_display=display(kind, parameter.id, {}),
        musical_range=musical_range(parameter),
        scale=scale.formula + conditions if scale else None,
        scale_basis=None if parameter.basis in ("guess", "unknown") else parameter.basis,
    )
