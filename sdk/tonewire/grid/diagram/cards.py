"""What each box of a diagram says."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

from tonewire.grid.analysis.outline import changed_values
from tonewire.grid.analysis.precords import precords
from tonewire.grid.analysis.wiring import Wiring
from tonewire.grid.catalogue import DEVICE_ID
from tonewire.grid.diagram.shapes import Label, RoundedBox
from tonewire_protocol.models.patch import PatchModule

TEXT, FAINT, _BODY, _PRECORD, _IDLE = "#e8eaed", "#9aa3ad", "#262b33", "#7fd1b9", "#454b54"
_HEADER_COLOURS = {
    "Oscillator": "#9c4a1a",
    "Filter": "#8a2f45",
    "Shaper": "#7d3570",
    "Delay/FX": "#5b3f94",
    "Envelope": "#1f6390",
    "LFO": "#17707a",
    "Random": "#17707a",
    "Data": "#2c6e49",
    "Phase": "#4a4a9c",
    "Pitch": "#7a6414",
    "Logic": "#5f6b1f",
    "I/O": "#3a6b35",
    "Modulator": "#6b4a9c",
}
_HEADER, _ROW, _PADDING = 22, 14, 8
_CHARACTER_WIDTH = 6.1
_MAX_CHARACTERS, _MAX_VALUES = 30, 8


@dataclass
class Card:
    """A title, the ports in use, and lines of text below them."""

    title: str
    category: str
    idle: bool = False
    lines: list[tuple[str, str]] = field(default_factory=list)
    """Each with its colour."""
    inputs: list[str] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)

    @property
    def height(self) -> float:
        return _HEADER + _ROW * (self._port_rows + len(self.lines)) + _PADDING

    @property
    def width(self) -> float:
        ports = sum(max(map(len, side), default=0) for side in (self.inputs, self.outputs)) + 2
        longest = max(len(self.title) * 1.2, ports, *(len(text) for text, _ in self.lines))
        return longest * _CHARACTER_WIDTH + 2 * _PADDING

    @property
    def _port_rows(self) -> int:
        return max(len(self.inputs), len(self.outputs))

    def row_y(self, row: int) -> float:
        return _HEADER + _PADDING / 2 + _ROW * (row + 0.5)

    def shapes(self, x: float, y: float, width: float) -> Iterator[RoundedBox | Label]:
        header = _IDLE if self.idle else _HEADER_COLOURS.get(self.category, "#4b5a6b")
        ink = FAINT if self.idle else TEXT
        yield RoundedBox(x, y, width, self.height, _BODY)
        yield RoundedBox(x, y, width, _HEADER, header)
        yield Label(x + _PADDING, y + _HEADER / 2, self.title, ink, size=13)
        for row, port in enumerate(self.inputs):
            yield Label(x + _PADDING, y + self.row_y(row), port, FAINT)
        for row, port in enumerate(self.outputs):
            yield Label(x + width - _PADDING, y + self.row_y(row), port, FAINT, anchor="end")
        for row, (text, colour) in enumerate(self.lines, self._port_rows):
            yield Label(x + _PADDING, y + self.row_y(row), text, FAINT if self.idle else colour)


def spoken(port_or_parameter: str) -> str:
    return shortened(port_or_parameter.replace("_", " ").lower())


def shortened(text: str, characters: int = _MAX_CHARACTERS) -> str:
    """One printable line."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return line if len(line) <= characters else f"{line[: characters - 3]}..."


def cards_for(wiring: Wiring) -> dict[str, Card]:
    """A card for each module and modulator, and for the device if a route touches it."""
    patch = wiring.patch
    orphans = set(wiring.orphans) if wiring.outputs else set()
    cards = {m.id: _module_card(m, wiring.category(m.id), m.id in orphans) for m in patch.modules}
    brought: dict[str, dict[str, None]] = {}
    for precord in precords(wiring):
        for id in precord.module_ids:
            brought.setdefault(id, {})[precord.source] = None
    for id, sources in brought.items():
        cards[id].lines.append((f"pre-cord: {', '.join(sources)}", _PRECORD))
    for modulator in patch.modulators:
        title = shortened(modulator.label or modulator.name)
        cards[modulator.id] = Card(title, "Modulator", not modulator.enabled)
    if any(DEVICE_ID in (route.source_id, route.target_id) for route in wiring.routes):
        cards[DEVICE_ID] = Card("Device", "Modulator")
    return cards


def _module_card(module: PatchModule, category: str, orphan: bool) -> Card:
    label = shortened(module.label or "")
    if not label and not module.id.isdecimal():
        label = shortened(module.id)
    named = label and label.replace("_", " ").casefold() != module.name.casefold()
    title = f"{label} · {module.name}" if named else module.name
    # A preset's ids are numbers, and edits and warnings go by them.
    title = f"{module.id} {title}" if module.id.isdecimal() else title
    card = Card(shortened(title, 40), category, orphan or not module.enabled)
    settings = [shortened(f"{spoken(id)}: {text}") for id, text in changed_values(module).items()]
    if len(settings) > _MAX_VALUES:
        settings[_MAX_VALUES - 1 :] = [f"and {len(settings) - _MAX_VALUES + 1} more"]
    comment = shortened(module.texts.get("TEXT", ""), 8 * _MAX_CHARACTERS)
    card.lines = [(text, TEXT) for text in (*settings, *textwrap.wrap(comment, _MAX_CHARACTERS))]
    return card
