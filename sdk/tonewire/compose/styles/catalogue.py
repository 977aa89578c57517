"""Finding and loading styles."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from tonewire.compose.styles.model import Style
from tonewire_protocol.errors import UnsupportedError

_FOLDER = Path(__file__).parent


@cache
def _tables() -> dict[str, dict[str, Any]]:
    """Each style and subgenre as it is written, before `common.toml` is laid under it."""
    tables = {}
    for path in sorted((_FOLDER / "data").glob("*.toml")):
        family: dict[str, Any] = _read(path) | {"id": path.stem, "family": path.stem}
        subgenres = family.pop("subgenres", {})
        tables[path.stem] = family
        for style_id, overrides in subgenres.items():
            name = overrides["aliases"][0].capitalize()
            tables[style_id] = _overlay(family, {"id": style_id, "name": name} | overrides)
    return tables


@cache
def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _overlay(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    if "patterns" in over and "honours" in under:
        # What was true of the old patterns is not known of the new.
        under = {**under, "honours": []}
    return dict(under) | {
        key: _overlay(under.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in over.items()
    }


def style_ids() -> tuple[str, ...]:
    """Every family, each followed by its subgenres."""
    return tuple(_tables())


def families() -> tuple[str, ...]:
    return tuple(key for key, table in _tables().items() if key == table["family"])


def style_names() -> dict[str, tuple[str, str]]:
    """What people call a style, mapped to its family and its id."""
    return {
        alias: (table["family"], style_id)
        for style_id, table in _tables().items()
        for alias in (style_id.replace("_", " "), *table["aliases"])
    }


@cache
def load_style(style_id: str) -> Style:
    if style_id not in _tables():
        raise UnsupportedError(
            f"There is no style {style_id!r}",
            fields=["style"],
            next_step=f"Choose one of: {', '.join(families())}.",
        )
    return Style.model_validate(_overlay(_read(_FOLDER / "common.toml"), _tables()[style_id]))


def subgenres(family: str) -> list[str]:
    return [key for key, table in _tables().items() if key != family == table["family"]]
