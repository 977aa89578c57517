"""Ready-made instruments: a patch, and named controls that move it within safe limits."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from tonewire.grid.builder import PatchBuilder
from tonewire.grid.design import connect_chain, port
from tonewire.grid.lookup import choose, listing
from tonewire.grid.sounds import find_setting, sound_patch
from tonewire_protocol.errors import NotFoundError, OutOfRangeError
from tonewire_protocol.models.instrument import Sound, SoundControl, SoundDestination
from tonewire_protocol.models.patch import Patch, VoiceSettings

_DATA = Path(__file__).parent / "data"
_FILE_BY_PREFIX = {"kit": "percussion", "arp": "arpeggio"}


class Recipe:
    """One instrument. Its patch is built on first use."""

    def __init__(self, id: str, role: str, table: Mapping[str, Any]) -> None:
        self.id = id
        self.role = role
        self.description: str = table["description"]
        self._table = table

    @cached_property
    def sound(self) -> Sound:
        controls = self._table["controls"].items()
        return Sound(
            name=self.id,
            origin="recipe",
            description=self.description,
            patch=self._neutral,
            controls={name: self._control(name, spans) for name, spans in controls},
        )

    @property
    def controls(self) -> Mapping[str, SoundControl]:
        return self.sound.controls

    def patch(self, controls: Mapping[str, float] | None = None) -> Patch:
        """A copy of the instrument, with the given controls moved from neutral."""
        settings = {}
        for name, value in (controls or {}).items():
            setting = find_setting(self.sound, choose(name, self.controls, self.id, "control"))
            try:
                settings[setting.name] = setting.resolve(value)
            except OutOfRangeError as error:
                raise OutOfRangeError(error.message, fields=[f"controls.{name}"]) from None
        return sound_patch(self.sound, settings).model_copy(deep=True)

    @cached_property
    def _neutral(self) -> Patch:
        table = self._table
        title = self.id.replace("_", " ").title().replace("Fm", "FM")
        builder = PatchBuilder(title, voice=VoiceSettings(**table.get("voice", {})))
        for module_id, entry in table["modules"].items():
            values = dict(entry)
            label = module_id.replace("_", " ").capitalize()
            builder.add(values.pop("is"), module_id, label=label, **values)
        for chain in table["cables"]:
            connect_chain(builder, chain)
        for name, spans in table["controls"].items():
            builder.expose(name.capitalize(), port(builder, next(iter(spans))))
        builder.expose("Level", builder["level"]["GAIN"])
        for spans in table["controls"].values():
            for target in [target for target in spans if target != "level.GAIN"][1:]:
                name = target.replace("_", " ").replace(".", " ").capitalize()
                builder.expose(name, port(builder, target))
        return builder.build()

    def _control(self, name: str, spans: Mapping[str, float | str]) -> SoundControl:
        declared = _read("controls.toml")[name]
        builder = PatchBuilder.editing(self._neutral)
        values = {module.id: module.values for module in self._neutral.modules}
        destinations = []
        for text, span in spans.items():
            module_id, parameter_id = text.split(".")
            centre = float(builder.kind_of(module_id).value(values[module_id], parameter_id) or 0)
            travel = centre * float(span.rstrip(" %")) / 100 if isinstance(span, str) else span
            scale = travel / (declared["maximum"] - declared["minimum"])
            offset = centre - scale * declared["neutral"]
            destinations.append(
                SoundDestination(
                    module_id=module_id, parameter_id=parameter_id, scale=scale, offset=offset
                )
            )
        return SoundControl(destinations=destinations, **declared)


def recipe(recipe_id: str) -> Recipe:
    """The recipe with this id, such as `bass_reese`."""
    prefix = recipe_id.partition("_")[0]
    role = _FILE_BY_PREFIX.get(prefix, prefix)
    choices = _recipes_for(role) if role in _roles() else recipes()
    if recipe_id not in choices:
        raise NotFoundError(
            f"There is no recipe {recipe_id!r}. Choose from: {listing(choices)}.", fields=["recipe"]
        )
    return choices[recipe_id]


def recipes() -> Mapping[str, Recipe]:
    """Every recipe, by id."""
    return {id: found for role in _roles() for id, found in _recipes_for(role).items()}


@cache
def _roles() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (_DATA / "recipes").glob("*.toml")))


@cache
def _recipes_for(role: str) -> Mapping[str, Recipe]:
    tables: dict[str, dict[str, Any]] = {}
    for id, table in _read(f"recipes/{role}.toml").items():
        tables[id] = _merged(tables[table["like"]], table) if "like" in table else table
    return {id: Recipe(id, role, table) for id, table in tables.items()}


def _merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Tables merge key by key, but a module that states its kind starts afresh."""
    merged = dict(base)
    for key, change in changes.items():
        merges = isinstance(change, dict) and key in base and "is" not in change
        merged[key] = _merged(base[key], change) if merges else change
    return merged


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((_DATA / name).read_text(encoding="utf-8"))
