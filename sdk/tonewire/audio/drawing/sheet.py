"""A dark page with a header, and panels stacked on one time axis."""

from __future__ import annotations

import functools
import struct
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from tonewire.audio.blocks import Floats
from tonewire.system.wording import clock

Colour: TypeAlias = tuple[int, ...]
Font: TypeAlias = ImageFont.FreeTypeFont | ImageFont.ImageFont

PAGE = (14, 16, 22)
PANEL = (23, 26, 35)
RULE = (43, 48, 62)
TEXT = (236, 239, 245)
MUTED = (146, 154, 173)
ACCENT = (94, 214, 200)
ALERT = (255, 92, 92)

WIDTH = 1600
LEFT, RIGHT = 144, WIDTH - 32
PLOT_WIDTH = RIGHT - LEFT
GAP = 14
_HEADER_HEIGHT, _AXIS_HEIGHT = 100, 40
_TICK_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21600)
_DIFFERENCE_FROM_ABOVE = 2
_WIDE_FONTS = ("DejaVuSans.ttf", "Arial Unicode.ttf", "segoeui.ttf", "NotoSans-Regular.ttf")


class Panel(NamedTuple):
    top: int
    height: int

    @property
    def bottom(self) -> int:
        return self.top + self.height


class Sheet:
    def __init__(self, seconds: float, panels_height: int) -> None:
        """`panels_height` is that of all the panels to come, with their gaps."""
        self.seconds = max(seconds, 1e-6)
        self.dividers_seconds: Sequence[float] = ()
        self._image = Image.new("RGB", (WIDTH, _HEADER_HEIGHT + panels_height + _AXIS_HEIGHT), PAGE)
        self.draw = ImageDraw.Draw(self._image, "RGBA")
        self._next_top = _HEADER_HEIGHT

    @property
    def column_edges_seconds(self) -> Floats:
        return np.linspace(0, self.seconds, PLOT_WIDTH + 1)

    def x(self, seconds: float) -> int:
        return LEFT + round(min(seconds / self.seconds, 1) * PLOT_WIDTH)

    def header(
        self, title: str, facts: Sequence[str], figures: Sequence[tuple[str, str, Colour]]
    ) -> None:
        """Empty facts are left out. Each figure is a value, its caption and its colour."""
        room = RIGHT - 32 - 132 * len(figures)
        self.text(32, 38, title, 29, TEXT, room=room)
        self.text(32, 72, "  ·  ".join(filter(None, facts)), 16, MUTED, room=room)
        for index, (value, caption, colour) in enumerate(reversed(figures)):
            self.text(RIGHT - 132 * index, 40, value, 25, colour, "rm")
            self.text(RIGHT - 132 * index, 72, caption, 14, MUTED, "rm")

    def panel(self, height: int, gap: int = GAP, fill: Colour = PANEL) -> Panel:
        panel = Panel(self._next_top, height)
        self._next_top += height + gap
        self._image.paste(fill, (LEFT, panel.top, RIGHT, panel.bottom))
        return panel

    def paint(self, panel: Panel, colour: Colour, opacity: NDArray[np.floating]) -> None:
        """Lay a colour over a panel, with an opacity for each pixel."""
        mask = Image.fromarray((opacity.clip(0, 1) * 255).astype(np.uint8))
        self._image.paste(colour, (LEFT, panel.top), mask)

    def paste(self, panel: Panel, image: Image.Image) -> None:
        self._image.paste(image, (LEFT, panel.top))

    def rule(self, y: int, label: str, colour: Colour = RULE) -> None:
        self.draw.line((LEFT, y, RIGHT - 1, y), colour)
        self.text(LEFT - 10, y, label, 13, MUTED, "rm")

    def divide(self, panel: Panel) -> None:
        for seconds in self.dividers_seconds:
            if LEFT < (x := self.x(seconds)) < RIGHT:
                self.draw.line((x, panel.top, x, panel.bottom - 1), (255, 255, 255, 46))

    def text(
        self,
        x: int,
        y: int,
        text: str,
        size: int,
        colour: Colour,
        anchor: str = "lm",
        room: int = WIDTH,
    ) -> None:
        """One line, shortened to fit `room` pixels."""
        text = " ".join(text.split())[:300].replace(" · ", "   ·   ")
        font = _font(size, text.replace("·", "").isascii())
        if (length := font.getlength(text)) > room:
            text = text[: int(len(text) * room / length) + 1]
            while text and font.getlength(f"{text}...") > room:
                text = text[:-1]
            text = f"{text.rstrip()}..." if len(text) > 1 else ""
        self.draw.text((x, y), text, colour, font, anchor)

    def finish(self) -> bytes:
        """Add the time axis and return the PNG."""
        top = self._next_top - GAP
        if self.seconds >= 4:
            step = next((s for s in _TICK_SECONDS if self.seconds / s <= 16), self.seconds / 12)
        else:
            decade = 10 ** np.floor(np.log10(self.seconds / 16))
            step = next(decade * s for s in (1, 2, 5, 10) if self.seconds / (decade * s) <= 16)
        for seconds in np.arange(0, self.seconds * 1.00001, step):
            x = min(self.x(seconds), RIGHT - 1)
            self.draw.line((x, top + 2, x, top + 7), MUTED)
            self.text(
                x, top + 21, clock(seconds) if step >= 1 else f"{seconds:g} s", 14, MUTED, "mm"
            )
        return _png(np.asarray(self._image))


def between(upper: Floats, lower: Floats, height: int) -> NDArray[np.float32]:
    """How much of each pixel lies between two curves, given in pixels from the panel's top."""
    rows = np.arange(height, dtype=np.float32)[:, np.newaxis]
    inside = np.minimum(rows + 1, lower.astype(np.float32)) - np.maximum(
        rows, upper.astype(np.float32)
    )
    return np.asarray(inside.clip(0, 1))


def stroke(curve: Floats, height: int, width: float) -> NDArray[np.float32]:
    """A smooth line through a curve, which Pillow cannot draw."""
    padded = np.pad(curve, 1, "edge")
    reach = np.stack(((padded[:-2] + curve) / 2, curve, (padded[2:] + curve) / 2))
    return between(reach.min(axis=0) - width / 2, reach.max(axis=0) + width / 2, height)


def _png(pixels: NDArray[np.uint8]) -> bytes:
    """Pillow's own encoder takes longer than all the drawing."""
    height, width, _ = pixels.shape
    rows = np.full((height, 1 + 3 * width), _DIFFERENCE_FROM_ABOVE, dtype=np.uint8)
    flat = pixels.reshape(height, -1)
    rows[0, 1:] = flat[0]
    np.subtract(flat[1:], flat[:-1], out=rows[1:, 1:])
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"IDAT" + isal_zlib.compress(rows.data, 1),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(each) - 4).to_bytes(4) + each + isal_zlib.crc32(each).to_bytes(4) for each in chunks
    )


@functools.cache
def _font(size: int, plain: bool) -> Font:
    """Pillow's own font is the same everywhere, but has little beyond ASCII."""
    for name in () if plain else _WIDE_FONTS:
        with suppress(OSError):
            return ImageFont.truetype(name, size - 1)
    return ImageFont.load_default(size)
