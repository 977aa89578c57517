"""Pictures for a chat, small enough that no client refuses the reply."""

import base64
import io
import math
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mcp import types

PICTURES_BYTES = 240_000
"""For all of a reply's pictures. Base64 makes this 320 KB."""
PICTURES_TOKENS = 3_000
_PIXELS_PER_TOKEN = 750


class Picture(NamedTuple):
    block: types.ImageContent
    tokens: int


def attached(paths: Iterable[Path]) -> list[Picture]:
    found = [path for path in paths if path.suffix.lower() == ".png"]
    pictures = []
    for path in found:
        # The work is done, and its result must not be lost for the sake of a picture.
        with suppress(OSError):
            pictures.append(_reduced(path.read_bytes(), 1 / len(found)))
    return pictures


def _reduced(data: bytes, share: float) -> Picture:
    """Colours go before more pixels do, so that labels stay legible. The file keeps both."""
    from PIL import Image

    picture: Image.Image = Image.open(io.BytesIO(data))
    most_pixels = share * PICTURES_TOKENS * _PIXELS_PER_TOKEN
    scale = min(1, math.sqrt(most_pixels / math.prod(picture.size)))
    while scale < 1 or len(data) > share * PICTURES_BYTES:
        picture = picture.convert("RGB")
        picture.thumbnail((picture.width * scale, picture.height * scale))
        smaller = io.BytesIO()
        picture.quantize(128, Image.Quantize.FASTOCTREE).save(smaller, "PNG")
        data = smaller.getvalue()
        scale = 0.85 if len(data) > share * PICTURES_BYTES else 1
    block = types.ImageContent(data=base64.b64encode(data).decode(), mime_type="image/png")
    return Picture(block, math.prod(picture.size) // _PIXELS_PER_TOKEN)
