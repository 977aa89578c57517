"""Setting a song's faders, chains, returns and master from its style's mix and its seed.

schools.toml explains the tables.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, reduce
from pathlib import Path
from typing import Any, TypeAlias

from tonewire.compose.sketch import Sketch
from tonewire.compose.stream import Stream
from tonewire.compose.styles.catalogue import merged, read_table
from tonewire.music.drums import drums
from tonewire.music.effects import new_effect
from tonewire_protocol.models.effects import Effect
from tonewire_protocol.models.kit import KitPad
from tonewire_protocol.models.song_mix import SongMix, SongReturn

_Table: TypeAlias = Mapping[str, Any]
_FOLDER = Path(__file__).parent
_CHAIN_ORDER = (
    *("bitcrush", "filter", "compressor", "saturation", "tape", "chorus"),
    *("phaser", "delay", "reverb", "eq", "width", "limiter"),
)
EQ_BANDS = ("low_db", "low_mid_db", "mid_db", "high_mid_db", "high_db")
"""Every EQ leans the same way in each band, so that a song is darker or fuller as a whole."""


def role_mix(sketch: Sketch, kind: str, layer: int) -> SongMix:
    """`layer` counts the earlier roles of its kind. It makes room for the sketch's other roles."""
    table, kinds = dict(_table(sketch)["parts"][kind]), {r.kind for r in sketch.roles.values()}
    carvings = [each for other, each in table.pop("beside", {}).items() if other in kinds]
    mix = _strip(sketch, reduce(merged, carvings, table), kind, layer)
    # A second part of a kind answers the first from the other side.
    return mix.model_copy(update={"pan": -mix.pan}) if layer % 2 and mix.pan else mix


def mixed_pad(sketch: Sketch, pad: KitPad) -> KitPad:
    """With the style's sends, and its level on top of the balance that the kit came with."""
    known = _table(sketch)["drums"]
    tables = (known.get(each, {}) for each in ("any", *drums()[pad.name].groups[::-1], pad.name))
    mix = _strip(sketch, reduce(merged, tables, {}), pad.name)
    own = {"gain_db": round(pad.mix.gain_db + mix.gain_db, 1), "pan": pad.mix.pan}
    return pad.model_copy(update={"mix": mix.model_copy(update=own)})


def cast_buses(sketch: Sketch) -> None:
    """Give the song its returns and its master."""
    table = _table(sketch)
    sketch.returns = {}
    for name, each in table["returns"].items():
        if mix := _strip_by_chance(sketch, each, name):
            sketch.returns[name] = SongReturn(id=name, name=name.capitalize(), mix=mix)
    sketch.master = _strip(sketch, table["master"], "master")


def _strip_by_chance(sketch: Sketch, table: _Table, name: str) -> SongMix | None:
    settings = dict(table)
    is_used = _stream(sketch, name).chance(settings.pop("chance", 1))
    return _strip(sketch, settings, name) if is_used else None


def _strip(sketch: Sketch, table: _Table, *labels: str | int) -> SongMix:
    effects: list[Effect] = []
    for kind in filter(table.__contains__, _CHAIN_ORDER):
        settings = _drawn(sketch, table[kind], *labels, kind)
        if _stream(sketch, *labels, kind).chance(settings.pop("chance", 1)):
            effects.append(new_effect(kind, **settings))
    values = _drawn(sketch, {key: table[key] for key in table if key not in _CHAIN_ORDER}, *labels)
    wetness = 1 if sketch.controls.space is None else 2 * sketch.controls.space
    sends = {}
    for name in [name for name in values if name.endswith("_send")]:
        level, return_id = round(min(values.pop(name) * wetness, 1), 3), name.removesuffix("_send")
        if return_id in sketch.returns and name in SongMix.model_fields:
            values[name] = level
        elif return_id in sketch.returns and level:
            sends[return_id] = level
    return SongMix(**values, sends=sends or None, effects=effects or None)


def _drawn(sketch: Sketch, table: _Table, *labels: str | int) -> dict[str, Any]:
    return {
        name: _draw(given, _stream(sketch, *(() if name in EQ_BANDS else labels), name))
        if isinstance(given, list)
        else given
        for name, given in table.items()
    }


def _stream(sketch: Sketch, *labels: str | int) -> Stream:
    return Stream(sketch.style.id, sketch.seed, "mix", *labels)


def _draw(given: list[Any], stream: Stream) -> Any:
    """Two numbers are a range; any other list is a choice."""
    if len(given) != 2 or isinstance(given[0], str):
        return stream.choice(given)
    low, high = given
    value = low + stream.fraction() * (high - low)
    return round(value) if abs(value) >= 20 else float(f"{value:.2g}")


def _table(sketch: Sketch) -> _Table:
    return _mix_table(sketch.style.family, sketch.style.id)


@cache
def _mix_table(family: str, style_id: str) -> _Table:
    own = dict(read_table(_FOLDER / "data" / f"{family}.toml"))
    schools, subgenres = read_table(_FOLDER / "schools.toml"), own.pop("subgenres", {})
    layers = [schools["all"], *(schools[name] for name in own.pop("schools")), own]
    return reduce(merged, [*layers, subgenres.get(style_id, {})])
