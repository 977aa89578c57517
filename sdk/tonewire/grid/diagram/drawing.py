"""A patch as a drawing: signals run left to right, and no cable passes behind a module."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from tonewire.grid.analysis.outline import route_depth
from tonewire.grid.analysis.report import summary
from tonewire.grid.analysis.wiring import Wiring
from tonewire.grid.diagram.cards import FAINT, TEXT, Card, cards_for, shortened, spoken
from tonewire.grid.diagram.placement import CardLink, LayoutNode, place
from tonewire.grid.diagram.shapes import Coordinates, Drawing, Label, RoundedBox, Wire
from tonewire_protocol.models.patch import Patch

_BACKGROUND = "#15181d"
_MARGIN, _TOP, _GAP, _MIN_WIDTH = 32, 100, 44, 640


class _Style(NamedTuple):
    legend: str
    colour: str
    thickness: float
    dashed: bool = False


_STYLES = {
    "signal": _Style("audio", "#ffab4d", 2.6),
    "control": _Style("control", "#5cb8ff", 1.5),
    "unknown": _Style("unknown", "#8b949e", 1.5),
    "route": _Style("modulation route", "#c99cff", 1.3, dashed=True),
    "loop": _Style("feedback", "#ff6b6b", 1.8),
}


class _Connection(NamedTuple):
    source: str
    output: str
    target: str
    input: str
    style: str


def draw(patch: Patch) -> Drawing:
    wiring = Wiring(patch)
    cards = cards_for(wiring)
    connections = [c for c in _connections(wiring) if c.source in cards and c.target in cards]
    links = [_plug(connection, cards) for connection in connections]
    linked = {id for link in links for id in (link.source, link.target)}
    placement = place({id: cards[id].height for id in cards if id in linked}, links)

    widths = [0.0] * (max((slot.column for slot in placement.cards.values()), default=-1) + 1)
    for id, slot in placement.cards.items():
        widths[slot.column] = max(widths[slot.column], cards[id].width)
    # A taller patch has steeper cables, which need more room to be told apart.
    gap = _GAP + min(placement.height / 40, 80)
    lefts = list(accumulate((width + gap for width in widths), initial=_MARGIN))
    spans = [(left, left + width) for left, width in zip(lefts, widths, strict=False)]
    width = max(lefts[-1] - gap + _MARGIN, _MIN_WIDTH)

    styles, wires, shapes = [], [], list[RoundedBox | Label]()
    for id, slot in placement.cards.items():
        shapes += cards[id].shapes(lefts[slot.column], _TOP + slot.y, widths[slot.column])
    for connection, link, track in zip(connections, links, placement.tracks, strict=True):
        source, target = placement.cards[link.source], placement.cards[link.target]
        loops = target.column <= source.column
        style = _STYLES["loop" if loops and connection.style != "route" else connection.style]
        start = (spans[source.column][1], _TOP + source.y + link.source_offset)
        end = (spans[target.column][0], _TOP + target.y + link.target_offset)
        styles.append(style)
        wires.append(Wire(_course(start, track, end, spans, loops), *style[1:]))
        shapes += (RoundedBox(x - 3, y - 3, 6, 6, style.colour, 3) for x, y in (start, end))

    loose = [card for id, card in cards.items() if id not in linked]
    shelved, bottom = _shelve(loose, _TOP + placement.height, width)
    title = shortened(patch.name, 56) or "Untitled patch"
    height = bottom + _MARGIN
    return Drawing(
        title,
        width,
        height,
        (
            RoundedBox(0, 0, width, height, _BACKGROUND, 0),
            Label(_MARGIN, 30, title, TEXT, size=20),
            Label(_MARGIN, 54, summary(patch), FAINT, size=12),
            *_legend([style for style in _STYLES.values() if style in styles]),
            *sorted(wires, key=lambda wire: wire.thickness),
            *shapes,
            *shelved,
        ),
    )


def _connections(wiring: Wiring) -> Iterator[_Connection]:
    for cable in sorted(wiring.cables, key=lambda c: (len(c.target_port), c.target_port)):
        source = cable.source_module_id, spoken(cable.source_port)
        target = cable.target_module_id, spoken(cable.target_port)
        yield _Connection(*source, *target, wiring.lane(cable))
    for route in wiring.routes:
        row = f"{spoken(route.target_parameter)} {route_depth(wiring.patch, route)}"
        yield _Connection(
            route.source_id, spoken(route.source_output), route.target_id, row, "route"
        )


def _plug(connection: _Connection, cards: Mapping[str, Card]) -> CardLink:
    """Give both ends a row on their cards."""
    source, target = cards[connection.source], cards[connection.target]
    if connection.output not in source.outputs:
        source.outputs.append(connection.output)
    target.inputs.append(connection.input)
    return CardLink(
        connection.source,
        source.row_y(source.outputs.index(connection.output)),
        connection.target,
        target.row_y(len(target.inputs) - 1),
        weight={"signal": 4, "route": 0.5}.get(connection.style, 1),
    )


def _course(
    start: Coordinates,
    track: Sequence[LayoutNode],
    end: Coordinates,
    spans: Sequence[Coordinates],
    loops: bool,
) -> tuple[Coordinates, ...]:
    """Curves that leave and reach every stop level. A loop turns back at both ends."""
    step = -1 if loops else 1
    stops = [(start, 1)]
    for slot in track:
        stops += [((x, _TOP + slot.y), step) for x in spans[slot.column][::step]]
    stops.append((end, 1))
    points = [start]
    for ((x0, y0), leaving), ((x1, y1), arriving) in pairwise(stops):
        reach = abs(x1 - x0) / 2 or _GAP * 0.7
        points += [(x0 + leaving * reach, y0), (x1 - arriving * reach, y1), (x1, y1)]
    return tuple(points)


def _shelve(
    cards: Sequence[Card], top: float, width: float
) -> tuple[list[RoundedBox | Label], float]:
    """Set out in rows the cards that nothing is connected to. Gives their lower edge too."""
    if not cards:
        return [], top
    shapes: list[RoundedBox | Label] = [Label(_MARGIN, top + 30, "Not connected", FAINT, size=12)]
    x, y, bottom = float(_MARGIN), top + 46, top
    for card in cards:
        if x + card.width > width - _MARGIN:
            x, y = _MARGIN, bottom + 14
        shapes += card.shapes(x, y, card.width)
        x, bottom = x + card.width + 14, max(bottom, y + card.height)
    return shapes, bottom


def _legend(styles: Sequence[_Style]) -> Iterator[Label | Wire]:
    x = _MARGIN
    for style in styles:
        yield Wire(tuple((x + step * 8, 75) for step in range(4)), *style[1:])
        yield Label(x + 30, 75, style.legend, FAINT)
        x += 50 + 6 * len(style.legend)
