"""Empty records, with the fields and the order that Bitwig itself gives them.

A field that appears here only as a number has the same value in every real file, or its usual one.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from tonewire.formats.bitwig.forms import Form, GridDevice
from tonewire.formats.bitwig.ids import VALUE_FIELDS, Class, Field
from tonewire.formats.bitwig.nodes import COLOUR_TYPE, FieldValue, Node, Packed, packed_uuid
from tonewire.grid.catalogue import Native, ParameterType

_FIRST_WRITER_VERSION: Final = {
    0x3550: 0xB2,
    Field.ROUTE_ENABLED: 0xAD,
    Field.ROUTE_TRANSFER: 0xAD,
    Field.ROUTE_SCALER: 0xAD,
    0x411A: 0xBF,
    0x411B: 0xBF,
}
_LAST_VERSION_WITH_MODULE_VOICE_FLAG = 0x95

_SCALING_AND_UNIT: Final = {
    "seconds": (0, 3),
    "cube_seconds": (5, 3),
    "pow10_seconds": (3, 3),
    "hz": (0, 4),
    "cube_hz": (5, 4),
    "pow10_hz": (3, 4),
    "note_hz": (2, 4),
    "db": (1, 2),
    "cube_gain": (5, 2),
    "fraction": (0, 1),
    "semitones": (6, 10),
    "semitones_from_c3": (2, 5),
    "st120": (0, 17),
    "cube_st120": (5, 17),
    "degrees": (0, 15),
}


def for_version(node: Node, writer_version: int) -> Node:
    """A new record without the fields that are newer than the file it goes into."""
    for field_id in node.fields.keys() & _FIRST_WRITER_VERSION.keys():
        if writer_version < _FIRST_WRITER_VERSION[field_id]:
            del node.fields[field_id]
    return node


def preset(device: Node, files: list[Node]) -> Node:
    return Node(
        Class.PRESET,
        {0x1423: False, 0x150A: False, Field.PRESET_DEVICE: device, Field.PRESET_FILES: files},
    )


def grid_device(kind: GridDevice, chain_ids: Sequence[str]) -> Node:
    """A Grid without modules. `chain_ids` are fresh UUIDs for its two slots."""
    unused_ids = iter(chain_ids)
    children = []
    for key, class_id in kind.children.items():
        if class_id == Class.VOICES:
            children.append(_voices())
        elif class_id == Class.SLOT:
            children.append(_slot(key, next(unused_ids)))
        elif class_id == Class.GRID:
            children.append(Node(class_id, {Field.KEY: key, Field.MEMBERS: []}))
        else:
            children.append(child(key, class_id, kind.defaults.get(key)))
    page_choice: dict[int, FieldValue] = {0x1B72: "", 0x1B73: 0, 0x1B74: False, 0x37BA: -1}
    return Node(
        Class.DEVICE,
        {
            **_head(kind.name, "The Grid"),
            Field.DEVICE_ROLE: kind.role,
            0x137E: True,
            Field.MODULATORS: modulator_list(),
            Field.REMOTES: remote_pages(),
            0x1B75: Node(Class.PAGE_CHOICE, page_choice),
            0x3A3C: [],
            Field.PANEL_STATE: None,
            0x1945: [],
            0x1A8C: True,
            0x1A8D: False,
            0x1AA9: True,
            0xCFE: "",
            Field.DEVICE_PACKAGE: packed_uuid(kind.package_id),
            Field.DEVICE_CONTENTS: _contents(children),
        },
    )


def modulator_list() -> Node:
    return Node(Class.MODULATOR_LIST, {Field.KEY: "MODULATORS", Field.MEMBERS: []})


def remote_pages() -> Node:
    return Node(Class.REMOTE_PAGES, {Field.PAGES: []})


def module(package_id: str, name: str, form: Form, writer_version: int) -> Node:
    fields = _member(package_id, name, form)
    if writer_version <= _LAST_VERSION_WITH_MODULE_VOICE_FLAG:
        fields[Field.PER_VOICE] = False
    fields |= dict.fromkeys((Field.X, Field.Y, Field.COLOUR, Field.WIDTH, Field.HEIGHT), 0)
    return for_version(Node(Class.MODULE, fields), writer_version)


def modulator(package_id: str, form: Form, place: tuple[int, int], writer_version: int) -> Node:
    fields = _member(package_id, form.name, form)
    if writer_version <= _LAST_VERSION_WITH_MODULE_VOICE_FLAG:
        fields[Field.PER_VOICE] = False
    fields |= {Field.X: place[0], Field.Y: place[1], Field.COLOUR: 0, 0x1AAF: False}
    fields[Field.PER_VOICE] = False
    return for_version(Node(Class.MODULATOR, fields), writer_version)


def child(key: str, class_id: int, value: FieldValue = None) -> Node:
    """A port, source, sidechain, parameter, text or step array."""
    fields: dict[int, FieldValue] = {Field.KEY: key}
    if class_id == Class.INPUT:
        fields[Field.CABLE_SOURCE] = ""
    elif class_id == Class.SOURCE:
        fields[Field.ROUTES] = []
    else:
        fields[content_field(class_id)] = value
    if class_id == Class.OPTION:
        fields[0x7D3] = False
    return Node(class_id, fields)


def content_field(class_id: int) -> int:
    others = {
        Class.TEXT: Field.TEXT,
        Class.STEPS: Field.STEPS,
        Class.SIDECHAIN: Field.SIDECHAIN_SOURCE,
    }
    return VALUE_FIELDS.get(class_id) or others[class_id]


def route(target_range: Node) -> Node:
    return Node(
        Class.ROUTE,
        {
            Field.KEY: "",
            Field.ROUTE_TARGET: "",
            Field.ROUTE_RANGE: target_range,
            Field.ROUTE_AMOUNT: 0.0,
            Field.ROUTE_ENABLED: True,
            Field.ROUTE_TRANSFER: 0,
            Field.ROUTE_SCALER: "",
        },
    )


def page(name: str) -> Node:
    return Node(Class.REMOTE_PAGE, {Field.PAGE_NAME: name, 0x1B79: "", Field.KNOBS: []})


def knob(name: str, target: str, target_range: Node, slot: int) -> Node:
    return Node(
        Class.REMOTE_KNOB,
        {
            Field.KNOB_NAME: name,
            Field.KNOB_TARGET: target,
            Field.KNOB_RANGE: target_range,
            Field.KNOB_SLOT: slot,
        },
    )


def value_range(
    class_id: int, seen: Sequence[float] | None, known: ParameterType | None, value: Native
) -> Node:
    """The range beside a route or knob: as real files have it, or else from the catalogue.

    Bitwig is reported to replace this record when it loads a preset.
    """
    if class_id in (Class.BOOLEAN, Class.PANEL_FLAG):
        return Node(Class.BOOLEAN_RANGE, {0x1293: "", 0x1B2D: bool(known and known.default)})
    default = value if known is None or known.default is None else known.default
    if class_id == Class.OPTION:
        options = known.options.items() if known else ()
        labels = {number: label for label, number in options if number is not None}
        labels.setdefault(int(value), str(value))
        items = [
            Node(Class.OPTION_LABEL, {0x28A: n, 0x28B: text, 0x265F: "", 0x2660: "", 0x2A2B: False})
            for n, text in labels.items()
        ]
        return Node(Class.OPTION_RANGE, {0x189: items, 0x1B2E: int(default), 0x411B: False})
    low, high = (known.minimum, known.maximum) if known else (min(value, 0), max(value, 1))
    if class_id == Class.INTEGER:
        low, high, default, unit = map(int, seen or (low, high, default, 0))
        bounds: dict[int, FieldValue] = {0x411A: False, 0x159: low, 0x15A: high, 0x1B2C: default}
        return Node(
            Class.INTEGER_RANGE, bounds | {0x333: "", 0x334: "", 0x1273: unit, 0x1274: -1.0}
        )
    scaling, unit = _SCALING_AND_UNIT.get(known.scale.id if known and known.scale else "", (0, 0))
    low, high, default, *codes, step, shown, wraps = seen or (
        (low, high, default, scaling, 0, 0, -1, unit, False)
    )
    return Node(
        Class.FLOAT_RANGE,
        {
            0x411A: bool(wraps),
            Field.RANGE_MINIMUM: float(low),
            Field.RANGE_MAXIMUM: float(high),
            0x37B: float(default),
            **dict(zip((0x126, 0x127, 0xBC6), map(int, codes), strict=True)),
            0x7C4: float(step),
            0x128: int(shown),
            0x1151: True,
            0x1152: True,
        },
    )


def _head(title: str, category: str) -> dict[int, FieldValue]:
    return {
        Field.KEY: "",
        Field.PRESET_NAME: "",
        Field.TITLE: title,
        Field.LABEL: "",
        0x9B: "Bitwig",
        Field.CATEGORY: category,
        Field.CREATOR: "",
        Field.COMMENT: "",
        Field.PRESET_CATEGORY: "",
        Field.TAGS: "",
        Field.ENABLED: True,
        0x3550: 1,
    }


def _member(package_id: str, name: str, form: Form) -> dict[int, FieldValue]:
    return {
        **_head(name, form.category),
        Field.PACKAGE: packed_uuid(package_id),
        Field.CONTENTS: _contents([]),
    }


def _contents(children: list[Node]) -> Node:
    fields: dict[int, FieldValue] = {Field.KEY: "CONTENTS", Field.CHILDREN: children}
    return Node(Class.CONTENTS, fields | {0x2BAE: 0, 0x2BAF: 11, 0x2BB0: 1})


def _voices() -> Node:
    return Node(
        Class.VOICES,
        {
            Field.KEY: "POLY",
            Field.VOICES: 1,
            Field.STACKING: 1,
            Field.ALTERNATE_VOICES: False,
            Field.GLIDE: child("GLIDE_TIME", Class.FLOAT, 0.0),
            Field.LEGATO_GLIDE: False,
            Field.STEAL_SAME_KEY: False,
            Field.STEAL_FADE_MS: 10,
            Field.RETRIGGER: 2,
            Field.STACK_SPREAD: child("STACK_SPREAD", Class.SOURCE),
            Field.PRIORITY: 0,
        },
    )


def _slot(key: str, chain_id: str) -> Node:
    chain = Node(
        Class.CHAIN,
        {
            Field.KEY: "Chain",
            Field.CHAIN_ID: packed_uuid(chain_id),
            0x8DF: "",
            Field.CHAIN_DEVICES: Node(Class.DEVICE_LIST, {Field.KEY: "", Field.DEVICES: []}),
            0x825: None,
            0x1381: True,
            0x1505: Packed(COLOUR_TYPE, bytes(16)),
            0x353F: "",
            0x26DA: -1,
            0x26DB: -1,
            0x3A33: 69,
        },
    )
    return Node(Class.SLOT, {Field.KEY: key, Field.SLOT_CHAIN: chain})
