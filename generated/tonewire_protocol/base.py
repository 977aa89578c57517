# Generated from protocol/ by `python -m codegen`. Do not edit.
"""What every model has in common."""

import os
from pathlib import Path
from typing import Annotated, Any, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict


def _absolute(path: Path) -> Path:
    if "\0" in str(path):
        raise ValueError("a path cannot hold a null character")
    return Path(os.path.expanduser(path)).absolute()  # noqa: PTH111 - Path's raises on ~unknown


LocalPath: TypeAlias = Annotated[Path, AfterValidator(_absolute)]
"""A path with `~` expanded, made absolute when it is validated."""


def _is_none(value: object) -> bool:
    return value is None


class Model(BaseModel):
    """An immutable value that refuses unknown keys, infinities and NaN."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        # On the wire, null means "undefined". An optional field without a value is left out.
        for field in cls.model_fields.values():
            if field.default is None:
                field.exclude_if = _is_none
