"""Painting a drawing with Pillow."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from tonewire.grid.diagram.shapes import Coordinates, Drawing, Label, RoundedBox, Wire

_MAX_PIXELS, _MAX_SIDE = 9e6, 7800
# Pillow draws lines with hard edges, so shapes are painted larger and then reduced.
_OVERSAMPLING = 2
_STEP_PIXELS = 4.5
# Pillow's own font has little beyond ASCII.
_SPELLED = str.maketrans(
    {"Ø": "Phase", "→": "to", "↗": "up", "↘": "down", "↑": "up", "↓": "down", "↕": "both"}
    | {"≥": ">=", "≤": "<=", "≠": "!=", "♯": "#", "♭": "b", "–": "-", "—": "-", "’": "'"}
)


def paint(drawing: Drawing) -> Image.Image:
    """The picture, at a size that image viewers and models accept."""
    area, side = drawing.width * drawing.height, max(drawing.width, drawing.height)
    zoom = min(1.25, math.sqrt(_MAX_PIXELS / area), _MAX_SIDE / side)
    size = math.ceil(drawing.width * zoom), math.ceil(drawing.height * zoom)
    large = Image.new("RGB", (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING))
    pen = ImageDraw.Draw(large)
    for shape in drawing.shapes:
        if isinstance(shape, RoundedBox):
            _paint_panel(pen, shape, zoom * _OVERSAMPLING)
        elif isinstance(shape, Wire):
            _paint_wire(pen, shape, zoom * _OVERSAMPLING)
    image = large.reduce(_OVERSAMPLING)
    for shape in drawing.shapes:
        if isinstance(shape, Label):
            mask, left, top = _lettering(shape.text, max(shape.size * zoom, 2), shape.anchor)
            place = round(shape.x * zoom) + left, round(shape.y * zoom) + top
            image.paste(shape.colour, place, mask)
    return image


def _paint_panel(pen: ImageDraw.ImageDraw, panel: RoundedBox, zoom: float) -> None:
    corners = panel.x, panel.y, panel.x + panel.width, panel.y + panel.height
    pen.rounded_rectangle([round(c * zoom) for c in corners], int(panel.radius * zoom), panel.fill)


def _paint_wire(pen: ImageDraw.ImageDraw, wire: Wire, zoom: float) -> None:
    points = [(x * zoom, y * zoom) for x, y in _flattened(wire)]
    strokes = [points[at : at + 2] for at in range(0, len(points), 2)] if wire.dashed else [points]
    for stroke in strokes:
        pen.line(stroke, wire.colour, max(1, round(wire.thickness * zoom)))


def _flattened(wire: Wire) -> Iterator[Coordinates]:
    yield wire.points[0]
    for at in range(0, len(wire.points) - 1, 3):
        a, b, c, d = (complex(*point) for point in wire.points[at : at + 4])
        steps = math.ceil(max(abs(d - a), 2 * abs(b - a)) / _STEP_PIXELS)
        if not wire.dashed:
            steps = 1 if a.imag == d.imag else min(steps, 24)
        for step in range(1, steps + 1):
            t = step / steps
            point = (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
            yield point.real, point.imag


@lru_cache(maxsize=1024)
def _lettering(text: str, size: float, anchor: str) -> tuple[Image.Image, int, int]:
    """A line's mask and offset. Port names repeat, and setting type is the slow part."""
    letters = unicodedata.normalize("NFKD", text.translate(_SPELLED))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    font, alignment = _font(size), "lm" if anchor == "start" else "rm"
    left, top, right, bottom = map(int, font.getbbox(plain, anchor=alignment))
    mask = Image.new("L", (right - left + 1, bottom - top + 1))
    ImageDraw.Draw(mask).text((-left, -top), plain, 255, font, alignment)
    return mask, left, top


@lru_cache(maxsize=8)
def _font(size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
