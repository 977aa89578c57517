"""What every target shares: the Jinja environment and the shape of its output."""

import json
from pathlib import Path
from typing import TypeAlias

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from codegen.model import pascal_case

Files: TypeAlias = dict[str, str]
"""Text by path, relative to the repository and with forward slashes."""

NOTICE = "Generated from protocol/ by `python -m codegen`. Do not edit."
PACKAGE = "generated/tonewire_protocol"

_environment = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_environment.globals["notice"] = NOTICE
_environment.filters["pascal_case"] = pascal_case
_environment.filters["literal"] = repr
_environment.filters["json"] = lambda value: json.dumps(value, indent=1, ensure_ascii=False)


def render(template: str, **values: object) -> str:
    return _environment.get_template(template).render(values)
